//! With no input to give the size, a tiny board may only be a piece of some table.
//!
//! ```text
//! 2 2 3
//! 2 1      these two lines pass for a 2×2 board with a blank hole
//! 4
//! ```

use super::located::{Arrangement, Located};
use super::margin::Margin;
use super::page::Page;
use super::row_form::RowForm;
use super::split::Split;
use crate::messages::Leniency;

impl Page {
    /// Whether a board of one or two lines has more lines of cells around it. One alone may be an echo of
    /// the input, unless the board has a short row too.
    pub(super) fn is_part_of_a_table(&self, board: &Located) -> bool {
        let lines = &board.lines;
        if lines.len() > 2 {
            return false;
        }
        let has_a_short_row = matches!(board.arrangement, Arrangement::Rows { split, margin }
            if lines.clone().filter_map(|index| RowForm { side: 2, split, margin }.row(self, index)).any(|row| row.doubtful));
        let is_cells = |index: usize| match board.arrangement {
            Arrangement::Rows { split: Split::Characters, .. } | Arrangement::OneLine(Split::Characters) => {
                self.is_characters_beside(index, board, has_a_short_row)
            }
            _ => self.is_tokens_beside(index, board),
        };
        // Empty lines part a board from a table, unless it has one between its own rows too.
        let is_spaced = lines.len() == 2 && self.lines[lines.start + 1].after_a_gap;
        let joins = |lower: usize| is_spaced || !self.lines[lower].after_a_gap;
        let above = (0..lines.start).rev().take_while(|&index| joins(index + 1) && is_cells(index));
        let below = (lines.end..self.lines.len()).take_while(|&index| joins(index) && is_cells(index));
        above.take(2).chain(below.take(2)).count() + usize::from(has_a_short_row) > 1
    }

    /// A word shares few letters with a board, and is seldom as long as its rows or a triangle's next one.
    fn is_characters_beside(&self, index: usize, board: &Located, has_a_short_row: bool) -> bool {
        let (text, labels) = (self.line(index).trim(), self.text_of(board.lines.clone()));
        let shared = text.chars().take(8).filter(|&label| labels.contains(label)).count();
        let fits_the_outline = match (board.arrangement, text.chars().take(8).count()) {
            (Arrangement::OneLine(_), _) => text.len().abs_diff(labels.trim().len()) <= 1,
            (_, length) => length == 2 || length == 3 && has_a_short_row,
        };
        let is_unfilled = self.syntax.characters(text).all(|cell| self.syntax.is_bare(cell));
        self.lines[index].tokens == 1 && !is_unfilled && (shared > 1 || fits_the_outline)
            || self.is_a_prompted_row(index, board, Split::Characters)
                && text.chars().nth_back(2).is_some_and(|before| !before.is_alphanumeric())
    }

    fn is_tokens_beside(&self, index: usize, board: &Located) -> bool {
        // A board may be printed once before it is covered.
        let is_unfilled = self.syntax.tokens(self.line(index)).all(|token| self.syntax.is_bare(token));
        let line = self.lines[index];
        !is_unfilled
            && (line.tokens > 1 && line.wordiness == 0
                || self.is_a_prompted_row(index, board, Split::Separated))
    }

    fn is_a_prompted_row(&self, index: usize, board: &Located, split: Split) -> bool {
        let form = RowForm { side: 2, split, margin: Margin::None };
        index < board.lines.start
            && form.row(self, index).is_some_and(|row| row.rule == Some(Leniency::PromptOnFirstRow))
    }
}
