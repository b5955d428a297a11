//! A fault before it is worded: its cause, its place and the cells around it.

use super::cause::Cause;
use crate::model::{Board, Cell, Grid};

/// The few cells around a flaw, as text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Excerpt {
    pub origin: Cell,
    pub rows: Vec<Vec<String>>,
}

/// Always boxed, so that the `Result` of a hot loop stays one word wide.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flaw {
    pub cause: Cause,
    /// The cell that the message names.
    pub cell: Option<Cell>,
    /// The cells to point at in a picture.
    pub faulty: Vec<Cell>,
    pub excerpt: Option<Excerpt>,
    /// Its case's number from 1, and that case's board. Text after the last case belongs to none.
    pub case: Option<(u64, Board)>,
}

impl Cause {
    #[cold]
    pub fn at(self, cell: Cell) -> Box<Flaw> {
        Box::new(Flaw { cell: Some(cell), faulty: vec![cell], ..*self.nowhere() })
    }

    #[cold]
    pub fn nowhere(self) -> Box<Flaw> {
        Box::new(Flaw { cause: self, cell: None, faulty: vec![], excerpt: None, case: None })
    }
}

impl Flaw {
    pub fn spanning(mut self: Box<Self>, cells: impl IntoIterator<Item = Cell>) -> Box<Self> {
        self.faulty = cells.into_iter().collect();
        self
    }

    pub fn in_case(mut self: Box<Self>, case: impl Into<Option<(u64, Board)>>) -> Box<Self> {
        self.case = case.into();
        self
    }

    /// Adds up to four rows of six cells around it, as far as `grid` has them.
    pub fn shown_in(mut self: Box<Self>, grid: &Grid) -> Box<Self> {
        if let Some(cell) = self.cell.filter(|cell| grid.rows().contains(&cell.row)) {
            let rows = cell.row.saturating_sub(1).max(grid.top)..(cell.row + 3).min(grid.rows().end);
            let columns = cell.column.saturating_sub(2)..(cell.column + 4).min(grid.columns);
            let origin = Cell::new(rows.start, columns.start);
            let rows =
                rows.map(|row| columns.clone().map(|column| grid.text(Cell::new(row, column))).collect());
            self.excerpt = Some(Excerpt { origin, rows: rows.collect() });
        }
        self
    }
}
