//! A place on a board.

use std::fmt;

/// A place on a board, counted from 0 at the top left.
///
/// Cells compare in reading order. They display as people count them, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, counted from 0 at the top.
    pub row: u32,
    /// The column, counted from 0 at the left.
    pub column: u32,
}

impl Cell {
    /// The cell in that row and column, both from 0.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Moves `down` rows and `right` columns. Returns `None` if that leaves a board of this `side`.
    pub(crate) fn step(self, down: i32, right: i32, side: u32) -> Option<Self> {
        let cell = Self::new(
            self.row.checked_add_signed(down)?,
            self.column.checked_add_signed(right)?,
        );
        (cell.row < side && cell.column < side).then_some(cell)
    }

    /// The cells that share an edge with this one. The caller must drop those beyond the board's
    /// right or bottom edge, since a cell does not know the board's size.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        steps
            .into_iter()
            .filter_map(move |(down, right)| self.step(down, right, u32::MAX))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "row {}, column {}",
            u64::from(self.row) + 1,
            u64::from(self.column) + 1
        )
    }
}
