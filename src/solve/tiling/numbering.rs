//! Tile numbers in any order, for callers that only want the values.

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

    /// Replaces `numbers` with each cell's tile, from 0. The hole's number means nothing.
    pub fn fill(&mut self, board: Board, span: &Span, numbers: &mut Vec<u64>) {
        match self {
            Self::Recursive(rows) => rows.fill(board, span, numbers),
            Self::Reading(rows) => rows.fill(board, span, numbers),
        }
    }
}
