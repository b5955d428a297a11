//! What the stream asks about the text that it meets between boards, so that both skip the same text.

use itertools::{Itertools, iproduct};

use super::likeness::Sample;
use super::located::{Arrangement, Located};
use super::margin::Margin;
use super::page::Page;
use super::prompt::{self, Below};
use super::row_form::RowForm;
use super::split::{Match, Split};
use crate::format::Format;
use crate::messages::Leniency;

/// What the cells of a stream's rows look like.
#[derive(Default)]
pub(crate) struct CellLook {
    /// Some labels that it takes.
    pub labels: Vec<String>,
    /// Whether they need nothing between them.
    pub are_letters: bool,
}

impl Page {
    fn forms(&self, side: u32, cells: &CellLook) -> impl Iterator<Item = RowForm> {
        let unparted = if cells.are_letters { Split::Characters } else { Split::FixedWidth };
        let splits = [Split::Separated, unparted]
            .into_iter()
            .take(1 + usize::from(cells.are_letters || self.prefers_fixed_widths));
        splits.map(move |split| RowForm { side: side as usize, split, margin: Margin::None })
    }

    /// For a page of a prompt's line and the next one: how many bytes the cells of a row after the prompt
    /// would have, in each way of splitting them.
    pub fn rows_after_prompt(&self, side: u32, cells: &CellLook, format: &Format) -> Vec<usize> {
        let bytes = |row: &str| self.syntax.tokens(row).map(str::len).sum();
        if format.notation.is_list() {
            return Vec::from_iter(
                (0..self.lines.len())
                    .next()
                    .and_then(|first| self.tile_on(first, format))
                    .map(|(_, tile)| bytes(tile)),
            );
        }
        let rows =
            self.forms(side, cells).filter_map(|form| form.row(self, self.lines.len().checked_sub(2)?));
        rows.filter(|row| row.rule == Some(Leniency::PromptOnFirstRow)).map(|row| bytes(row.text)).collect()
    }

    /// Whether some line might belong to a board of one of these sides.
    pub fn may_have_a_row(&self, sides: &[u32], cells: &CellLook, format: &Format) -> bool {
        if format.notation.is_list() {
            return (0..self.lines.len()).any(|index| {
                self.tile_on(index, format).is_some_and(|(prefix, _)| {
                    prefix.is_empty() || prefix.contains(|digit: char| digit.is_ascii_digit())
                })
            });
        }
        let forms = sides.iter().flat_map(|&side| self.forms(side, cells)).collect_vec();
        iproduct!(forms, 0..self.lines.len()).any(|(form, index)| {
            let (line, syntax) = (self.line(index), &self.syntax);
            let row = match form.matches(self, index) {
                Match::Full => Some(line),
                _ => prompt::row_after_prompt(
                    line,
                    form.split,
                    form.side,
                    Below { next: line, rows: "" },
                    syntax,
                ),
            };
            row.is_some_and(|row| {
                let sample = Sample::new(cells.labels.iter().flat_map(|label| [label.as_str(); 2]), syntax);
                let cells = form.split.cells(row, form.side, row, syntax);
                !sample.finds_foreign(&cells) && !sample.finds_spelling(&cells)
            })
        })
    }

    /// The sides of the boards that it holds in any form, as a set of bits.
    pub fn sides_of_boards(&self) -> u32 {
        let sides = (1..31).map(|k| 1 << k).take_while(|&side| side as usize <= self.lines.len());
        let has_rows = |board: &Located| {
            !matches!(board.arrangement, Arrangement::OneLine(_) | Arrangement::CellPerLine)
        };
        sides.filter(|&side| self.boards(&[side], 1).iter().any(has_rows)).sum()
    }
}
