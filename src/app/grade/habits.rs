//! How one program labels its boards: learned from one board of k = 3, then demanded of all.
//!
//! A board of k = 1 cannot show whether `0` is a tile or `1` a shape. One of k = 3 can.

use crate::format::{Format, Notation};
use crate::messages::{Cause, Flaw};
use crate::model::{Board, Grid};
use crate::verify::check::check_grid;
use crate::verify::hints::symbols_that_fit;
use crate::verify::labelling::{corner_symbols, first_number, number_range};
use crate::verify::{Outcome, hints};

pub(super) struct Habits {
    /// What the program's output is read with.
    format: Format,
    hole_mark: Option<String>,
    first: Option<u64>,
}

impl Habits {
    /// Nothing learned: the format as it is.
    pub fn unknown(format: &Format) -> Self {
        Self { format: format.clone(), hole_mark: None, first: None }
    }

    /// `None` unless the grid is a valid tiling under some habits.
    pub fn of_valid(grid: &Grid, board: Board, format: &Format) -> Option<Self> {
        let mut habits = Self { hole_mark: Some(grid.text(board.hole())), ..Self::unknown(format) };
        if let Some(symbols) = symbols_that_fit(grid, board, format.symbols) {
            (habits.format.notation, habits.format.symbols) = (Notation::Shapes, symbols);
            return Some(habits);
        }
        habits.first = first_number(grid, board);
        (habits.format.notation, habits.format.first) =
            (Notation::Numbers, habits.first.unwrap_or(format.first).min(1 << 62));
        // Numbers that come round again, such as the last digit alone, include 0.
        if number_range(grid, board.hole()) == Some([0, 9]) && grid.text(board.hole()) != "0" {
            habits.format.first = 0;
        }
        check_grid(grid, board, &habits.format).ok().map(|_| habits)
    }

    /// The best guess from a board that is wrong, so that its true fault is the one reported.
    pub fn of_invalid(grid: &Grid, board: Board, format: &Format) -> Self {
        let mut habits = Self::unknown(format);
        let is_new = |symbols: &[char; 4]| !symbols.iter().all(|symbol| format.symbols.contains(symbol));
        let highest = grid.around(board.hole()).filter_map(|(_, label)| label.as_number()).max();
        if let Some(symbols) = corner_symbols(grid, board.hole()).filter(is_new) {
            (habits.format.notation, habits.format.symbols) = (Notation::Shapes, symbols);
        } else if highest == Some(board.tiles() - 1) {
            (habits.format.notation, habits.format.first) = (Notation::Numbers, 0);
        }
        habits
    }

    pub fn format(&self) -> &Format {
        &self.format
    }

    pub fn judge(&self, output: &[u8], boards: &[Board]) -> Outcome {
        hints::judge_and_add(output, boards, &self.format, &mut |board, grid| self.hold(board, grid))
    }

    fn hold(&self, board: Board, grid: &Grid) -> Result<(), Box<Flaw>> {
        let found = grid.text(board.hole());
        if let Some(learned) = self.hole_mark.clone().filter(|learned| *learned != found) {
            return Err(Cause::HoleMarkChanged { found, learned }.at(board.hole()).shown_in(grid));
        }
        let numbers = grid.around(board.hole()).filter_map(|(cell, label)| Some((label.as_number()?, cell)));
        match self.first.zip(numbers.min()) {
            Some((learned, (found, cell))) if found != learned => {
                Err(Cause::FirstNumberChanged { found, learned }.at(cell).shown_in(grid))
            }
            _ => Ok(()),
        }
    }
}
