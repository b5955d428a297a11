//! The lines of a located board, turned into labels.

use super::flat;
use super::located::{Arrangement, Located};
use super::page::Page;
use super::row_form::RowForm;
use super::split::{Match, Split};
use crate::messages::{Leniency, Notes};
use crate::model::Grid;
use crate::verify::labelling::Lexicon;

impl Page {
    pub fn grid(&self, board: &Located, notes: &mut Notes) -> Grid {
        let mut lexicon = Lexicon::new(board.side);
        let (split, cells, rows) = self.rows(board, notes);
        if split == Split::FixedWidth {
            notes.allow(Leniency::FixedWidth);
        }
        // The first row may have lost its indent along with a prompt.
        let whole = rows
            .iter()
            .rev()
            .find(|row| split.matches(row, cells, &self.syntax) == Match::Full)
            .unwrap_or(&rows[0]);
        for row in &rows {
            split.cells(row, cells, whole, &self.syntax).into_iter().for_each(|cell| lexicon.push(cell));
        }
        if lexicon.saw_padding {
            notes.allow(Leniency::PaddedNumbers);
        }
        if split == Split::Characters
            && lexicon.grid.labels.iter().filter(|label| label.is_number()).count() > 1
        {
            notes.allow(Leniency::DigitsAsCells);
        }
        lexicon.grid
    }

    /// How the board's lines are split, how many cells each holds, and those lines without what is no cell.
    fn rows(&self, board: &Located, notes: &mut Notes) -> (Split, usize, Vec<&str>) {
        let side = board.side as usize;
        let (split, cells) = match board.arrangement {
            Arrangement::Rows { split, .. } => (split, side),
            Arrangement::WrongSize => unreachable!("a block of the wrong size is a flaw before it is read"),
            Arrangement::OneLine(split) => (split, side * side),
            Arrangement::CellPerLine => (Split::Separated, 1),
        };
        let row = |index: usize| {
            let (row, note) = match board.arrangement {
                Arrangement::Rows { split, margin } => RowForm { side, split, margin }
                    .row(self, index)
                    .map_or((None, None), |row| (Some(row.text), row.rule)),
                Arrangement::OneLine(_) => {
                    (flat::cells_of(self, index, split, cells), Some(Leniency::OneLine))
                }
                _ => (flat::cells_of(self, index, split, cells), Some(Leniency::CellPerLine)),
            };
            note.into_iter().for_each(|note| notes.allow(note));
            row.expect("the board was located by these same tests")
        };
        (split, cells, board.lines.clone().map(row).collect())
    }
}
