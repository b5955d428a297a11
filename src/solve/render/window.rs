//! The part of each board that is printed.

use std::ops::Range;

use crate::board::Board;

/// Rows and columns, from 0 at the top left. What lies outside a board is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    /// The rows to print.
    pub rows: Range<u32>,
    /// The columns to print.
    pub columns: Range<u32>,
}

impl Window {
    /// All of every board.
    pub const WHOLE: Self = Self {
        rows: 0..u32::MAX,
        columns: 0..u32::MAX,
    };

    /// The part that lies on `board`, unless there is none.
    pub fn on(&self, board: Board) -> Option<Self> {
        let clip = |range: &Range<u32>| {
            Some(range.start..range.end.min(board.side())).filter(|range| !range.is_empty())
        };
        Some(Self {
            rows: clip(&self.rows)?,
            columns: clip(&self.columns)?,
        })
    }
}
