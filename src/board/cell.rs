//! A place on a board.

use std::fmt;

/// A place on a board, counted from 0 at the top left.
///
/// Cells compare in reading order. They display as people count them, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows above this cell.
    pub row: u32,
    /// Columns left of this cell.
    pub column: u32,
}

impl Cell {
    /// The cell in that row and column, both from 0.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The cell that far down and right, if it is on a board of that side.
    pub(crate) fn step(self, down: i32, right: i32, side: u32) -> Option<Self> {
        let cell = Self::new(
            self.row.checked_add_signed(down)?,
            self.column.checked_add_signed(right)?,
        );
        (cell.row < side && cell.column < side).then_some(cell)
    }

    /// The cells that share an edge with this one, on a board with no right or bottom edge.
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
