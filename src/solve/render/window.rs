//! The part of each board that is printed.

use std::ops::Range;

use crate::board::Board;

/// Ranges of rows and columns, counted from 0 at the top left. They may reach beyond a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    /// The rows to print.
    pub rows: Range<u32>,
    /// The columns to print.
    pub columns: Range<u32>,
}

impl Window {
    /// The window that shows all of any board.
    pub const WHOLE: Self = Self {
        rows: 0..u32::MAX,
        columns: 0..u32::MAX,
    };

    /// Clips the window to `board`. Returns `None` if nothing is left.
    pub fn on(&self, board: Board) -> Option<Self> {
        let clip = |range: &Range<u32>| range.start..range.end.min(board.side());
        let rows = clip(&self.rows);
        let columns = clip(&self.columns);
        if rows.is_empty() || columns.is_empty() {
            return None;
        }
        Some(Self { rows, columns })
    }
}
