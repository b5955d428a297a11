//! Gives the tile numbers of a row in whichever order the format asks for.

use super::band::Span;
use super::numbered::NumberedRows;
use super::reading_order::ReadingOrderRows;
use crate::board::Board;
use crate::format::Order;

pub(crate) enum Numbering {
    Recursive(NumberedRows),
    Reading(ReadingOrderRows),
}

impl Numbering {
    pub fn new(order: Order) -> Self {
        if order == Order::Reading {
            Self::Reading(ReadingOrderRows::new())
        } else {
            Self::Recursive(NumberedRows::new(order))
        }
    }

    /// Replaces `numbers` with the number of the tile on each cell of `span`. Tiles count from 0,
    /// and the number on the hole is meaningless.
    pub fn fill(&mut self, board: Board, span: &Span, numbers: &mut Vec<u64>) {
        match self {
            Self::Recursive(rows) => rows.fill(board, span, numbers),
            Self::Reading(rows) => rows.fill(board, span, numbers),
        }
    }
}
