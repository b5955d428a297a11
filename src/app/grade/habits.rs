//! How one program labels its boards: learned from one board of k = 3, then demanded of all.
//!
//! A board of k = 1 cannot show whether `0` is a tile or `1` a shape. One of k = 3 can.

use itertools::Itertools;

use crate::format::{Format, Notation};
use crate::messages::{Cause, Flaw};
use crate::model::{Board, Cell, Grid, Label};
use crate::verify::check::check_grid;
use crate::verify::hints::symbols_that_fit;
use crate::verify::{Outcome, hints};

pub(super) struct Habits {
    /// What the program's output is read with.
    format: Format,
    hole_mark: Option<String>,
    first: Option<u64>,
}

fn tile_labels(grid: &Grid, board: Board) -> impl Iterator<Item = u64> {
    grid.cells().filter(move |&cell| cell != board.hole()).map(|cell| grid.label(cell))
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
        let (lowest, highest) = tile_labels(grid, board).minmax().into_option()?;
        habits.first =
            Some(lowest).filter(|_| Label::is_number(highest) && highest - lowest + 1 == board.tiles());
        (habits.format.notation, habits.format.first) =
            (Notation::Numbers, habits.first.unwrap_or(format.first).min(1 << 62));
        // Numbers that come round again, such as the last digit alone, include 0.
        if lowest == 0 && habits.first.is_none() && grid.text(board.hole()) != "0" && highest == 9 {
            habits.format.first = 0;
        }
        check_grid(grid, board, &habits.format).ok().map(|_| habits)
    }

    /// The best guess from a board that is wrong, so that its true fault is the one reported.
    pub fn of_invalid(grid: &Grid, board: Board, format: &Format) -> Self {
        let mut habits = Self::unknown(format);
        // The recursion puts the four shapes in the four corners.
        let last = grid.side - 1;
        let corners = [(0, 0), (0, last), (last, 0), (last, last)]
            .map(|(row, column)| grid.text(Cell::new(row, column)).chars().exactly_one().ok());
        let symbols = corners
            .into_iter()
            .flatten()
            .unique()
            .collect_array()
            .filter(|_| tile_labels(grid, board).unique().count() <= 5);
        if let Some(symbols) = symbols
            .filter(|symbols: &[char; 4]| !symbols.iter().all(|symbol| format.symbols.contains(symbol)))
        {
            (habits.format.notation, habits.format.symbols) = (Notation::Shapes, symbols);
        } else if tile_labels(grid, board).filter(|&label| Label::is_number(label)).max()
            == Some(board.tiles() - 1)
        {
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
        let lowest =
            || grid.cells().filter(|&cell| cell != board.hole()).min_by_key(|&cell| grid.label(cell));
        match self.first.and_then(|learned| Some((learned, lowest()?))) {
            Some((learned, cell)) if grid.label(cell) != learned && Label::is_number(grid.label(cell)) => {
                Err(Cause::FirstNumberChanged { found: grid.label(cell), learned }.at(cell).shown_in(grid))
            }
            _ => Ok(()),
        }
    }
}
