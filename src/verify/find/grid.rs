//! The lines of a located board, turned into labels.

use super::flat;
use super::located::{Arrangement, Located};
use super::page::Page;
use super::row_form::RowForm;
use super::split::{Match, Split};
use crate::messages::Notes;
use crate::model::Grid;
use crate::verify::labelling::Lexicon;

impl Page {
    pub fn grid(&self, board: &Located, notes: &mut Notes) -> Grid {
        let mut lexicon = Lexicon::new(board.side);
        let (split, cells, rows) = self.rows(board, notes);
        if split == Split::FixedWidth {
            notes.add("numbers that run together were parted at a fixed width");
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
            notes.add("numbers written like `07` or `7.0` were read as whole numbers");
        }
        if split == Split::Characters
            && lexicon.grid.labels.iter().filter(|label| label.is_number()).count() > 1
        {
            notes.add("each digit was read as one cell");
        }
        lexicon.grid
    }

    /// How the board's lines are split, how many cells each holds, and those lines without what is no cell.
    fn rows(&self, board: &Located, notes: &mut Notes) -> (Split, usize, Vec<&str>) {
        const PROMPT: &str = "a prompt before the first row was left out";
        let side = board.side as usize;
        let (split, cells) = match board.arrangement {
            Arrangement::Rows { split, .. } => (split, side),
            Arrangement::OneLine(split) => (split, side * side),
            Arrangement::CellPerLine => (Split::Separated, 1),
        };
        let row = |index: usize| {
            let (row, note) = match board.arrangement {
                Arrangement::Rows { split, margin } => {
                    let form = RowForm { side, split, margin };
                    let matches = form.matches(self, index);
                    let prompted = || {
                        form.after_prompt(self, index)
                            .filter(|_| index == board.lines.start || matches == Match::Doubtful)
                    };
                    match (matches, (matches != Match::Full).then(prompted).flatten()) {
                        (_, Some(row)) => (Some(row), Some(PROMPT)),
                        (Match::No, None) => {
                            (form.before_remark(self, index), Some("text after the last row was left out"))
                        }
                        _ => (form.body(self, index), margin.note()),
                    }
                }
                Arrangement::OneLine(_) => (
                    flat::cells_of(self, index, split, cells),
                    Some("the board is on one line, and was cut into rows"),
                ),
                Arrangement::CellPerLine => (
                    flat::cells_of(self, index, split, cells),
                    Some("each cell is on a line of its own; they were put into rows"),
                ),
            };
            note.into_iter().for_each(|note| notes.add(note));
            row.expect("the board was located by these same tests")
        };
        (split, cells, board.lines.clone().map(row).collect())
    }
}
