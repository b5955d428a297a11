//! The lines of a located board, turned into labels.

use std::collections::HashMap;

use super::flat;
use super::located::{Arrangement, Located};
use super::page::Page;
use super::row_form::RowForm;
use super::split::{Match, Split};
use super::token::{is_nothing, number};
use crate::format::digit_count;
use crate::messages::Notes;
use crate::model::{Grid, Label};

/// Gives each different text its label.
struct Labeller<'t> {
    grid: Grid,
    known: HashMap<&'t str, u64>,
    last: Option<(&'t str, u64)>,
    saw_padding: bool,
}

impl<'t> Labeller<'t> {
    fn push(&mut self, cell: &'t str) {
        let label = match self.last {
            Some((last, label)) if last == cell => label,
            _ => self.label(cell),
        };
        self.last = Some((cell, label));
        self.grid.labels.push(label);
    }

    fn label(&mut self, cell: &'t str) -> u64 {
        let value = number(cell);
        if let Some(Ok(value)) = value.map(u64::try_from) {
            self.saw_padding |= cell.len() != digit_count(value);
            return value;
        }
        *self.known.entry(cell).or_insert_with(|| {
            let index = self.grid.names.len();
            self.grid.names.push(value.map_or_else(|| cell.to_owned(), |negative| negative.to_string()));
            let is_a_mark = value.is_some() || cell.is_empty() || cell == "." || is_nothing(cell);
            if is_a_mark { Label::mark(index) } else { Label::name(index) }
        })
    }
}

impl Page {
    pub fn grid(&self, board: &Located, notes: &mut Notes) -> Grid {
        let side = board.side as usize;
        let grid = Grid { side: board.side, top: 0, labels: Vec::with_capacity(side * side), names: vec![] };
        let mut labeller = Labeller { grid, known: HashMap::new(), last: None, saw_padding: false };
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
            split.cells(row, cells, whole, &self.syntax).into_iter().for_each(|cell| labeller.push(cell));
        }
        if labeller.saw_padding {
            notes.add("numbers written like `07` or `7.0` were read as whole numbers");
        }
        if split == Split::Characters
            && labeller.grid.labels.iter().filter(|&&label| Label::is_number(label)).count() > 1
        {
            notes.add("each digit was read as one cell");
        }
        labeller.grid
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
