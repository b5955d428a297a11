//! Tells a board's outer row from a line of text that has the same length, such as `Done` under a
//! 4×4 board.

use itertools::Itertools;

use super::margin;
use super::reading::{Attempt, Layout, Reading};
use crate::verify::labelling::whole_number;
use crate::verify::row::{Labels, Split, means_uncovered};

impl Attempt<'_> {
    /// Whether a supposed board starts with ordinary text. If its layout has no rows, its end is
    /// tested too.
    pub(super) fn starts_in_text(&self, reading: &Reading<'_>) -> bool {
        let syntax = &self.page.syntax;
        if self.layout.has_rows() {
            return self.side > 1 && self.is_text(reading.rows[0], reading.rows[1]);
        }
        let cells = reading
            .rows
            .iter()
            .flat_map(|row| self.split.cells(row, syntax))
            .collect_vec();
        let rows = cells.chunks(self.side).collect_vec();
        let line = syntax.trim(reading.rows[0]);
        // A word is no board, and nor are the error code `2111` and the coordinates
        // `(1, 1) (1, 2)`.
        let is_something_else = match self.split {
            Split::Characters => {
                line.chars().all(char::is_alphabetic)
                    || self.side == 2 && line.parse::<f64>().is_ok()
            }
            _ => reading.rows[0].matches(')').count() == cells.len() / 2,
        };
        // Four short lines can easily be other text, so they count only with no prompt or remark.
        let has_text = !(reading.prompt.is_empty() && reading.remark.is_empty());
        let is_doubtful = self.layout == Layout::CellPerLine && self.side == 2 && has_text;
        is_something_else
            || is_doubtful
            || self.are_text(rows[0], rows[1])
            || self.are_text(rows[self.side - 1], rows[self.side - 2])
    }

    /// Whether a board's outer row is only a line of text, given the row next to it.
    pub(super) fn is_text(&self, outer: &str, inner: &str) -> bool {
        // Two rows are too few to show much, but one loop prints both with the same bars, commas or
        // tabs.
        let dividers = |row: &str| {
            ['|', ',', ']', '\t']
                .map(|sign| row.contains(sign) && self.page.syntax.is_separator(sign))
        };
        if self.side == 2 && dividers(outer) != dividers(inner) {
            return true;
        }
        let [outer, inner] =
            [outer, inner].map(|row| self.split.cells(row, &self.page.syntax).collect_vec());
        self.are_text(&outer, &inner)
    }

    /// Whether the cells of an outer row are only text, given those of the row next to it.
    ///
    /// A tile's cells lie side by side, so most cells of a row repeat a neighbour. The letters of
    /// `Done` do not. A row of separate numbers, or one in the format's own notation, is never text
    /// unless it numbers the columns.
    fn are_text(&self, outer: &[&str], inner: &[&str]) -> bool {
        let syntax = &self.page.syntax;
        if self.side > 2 && margin::are_indices(outer.iter().copied(), self.side, syntax) {
            return true;
        }
        let are_numbers_plain =
            self.split == Split::Separated || self.split != Split::Characters && syntax.width != 0;
        let is_a_number = |cell: &&str| are_numbers_plain && whole_number(cell).is_some();
        let inner_numbers = inner
            .iter()
            .copied()
            .filter(|cell| is_a_number(cell) || means_uncovered(cell))
            .count();
        let is_among_numbers = 2 * inner_numbers >= inner.len();
        let is_plain =
            |cell: &&str| syntax.is_in_the_notation(cell) || is_among_numbers && is_a_number(cell);
        let others = outer
            .iter()
            .positions(|cell| !is_plain(cell))
            .take(2)
            .collect_vec();
        // One character may be the hole, unless it is a letter that starts the line, as in
        // `k 2 1 2`.
        let may_be_the_hole = |column: usize| {
            self.side > 2
                && outer[column].chars().count() == 1
                && (column > 0 || !outer[0].contains(char::is_alphabetic))
        };
        let labels = Labels::of(inner.iter().copied(), syntax);
        let is_a_word = self.split == Split::Characters
            && labels.has_all_letters()
            && labels.is_a_word(&outer.concat());
        let is_plain_but_for_the_hole =
            others.is_empty() || others.len() == 1 && may_be_the_hole(others[0]);
        if !is_a_word && is_plain_but_for_the_hole {
            return false;
        }
        // A blank in either row moves the later cells of that row by one.
        let shift = usize::from(outer.len() != inner.len());
        let repeats = |column: usize| {
            let beside = [column.wrapping_sub(1), column + 1]
                .into_iter()
                .filter_map(|next| outer.get(next));
            let across =
                (column.saturating_sub(shift)..=column + shift).filter_map(|next| inner.get(next));
            beside
                .chain(across)
                .any(|neighbour| *neighbour == outer[column])
        };
        let lone = self.side - (0..outer.len()).filter(|&column| repeats(column)).count();
        // Where a row brings labels of a new kind, only the hole may stand alone.
        let is_of_another_kind = outer
            .iter()
            .filter(|cell| !labels.contains(cell, syntax))
            .count()
            > 1;
        let most_lone = if is_of_another_kind { 1 } else { self.side / 2 };
        lone > most_lone
    }
}
