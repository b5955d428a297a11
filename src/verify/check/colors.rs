//! The `colors` notation as a judge reads it: no two tiles of one letter touch, even at a corner.

use super::numbers::expect_mark;
use super::regions::Rules;
use crate::messages::Cause;
use crate::model::{Board, Cell, Label};

pub(crate) struct ColorRules {
    pub hole: u64,
}

impl Rules for ColorRules {
    fn start(&mut self, _: Board) {}

    fn hole(&mut self, label: u64, names: &[String]) -> Result<(), Cause> {
        expect_mark(label, self.hole, names)
    }

    fn sets_hole_apart(&self, _: u64) -> bool {
        true
    }

    fn is_uncovered(&self, label: u64) -> bool {
        Label::is_mark(label)
    }

    #[inline(always)]
    fn admit(&mut self, label: u64, _: Cell) -> bool {
        !Label::is_mark(label)
    }

    fn objection(&self, _: u64) -> Cause {
        unreachable!("only labels that mean uncovered are refused")
    }

    /// Equal cells on a diagonal are one tile only if a third cell of their box joins them.
    #[inline(always)]
    fn contact(&self, row: &[u64], below: &[u64]) -> Option<(usize, usize)> {
        row.windows(2).zip(below.windows(2)).enumerate().find_map(|(column, (upper, lower))| {
            let apart = |own: usize| {
                let label = upper[own];
                (label == lower[1 - own])
                    & (label != upper[1 - own])
                    & (label != lower[own])
                    & !Label::is_mark(label)
            };
            (apart(0) | apart(1)).then(|| if apart(0) { (column, column + 1) } else { (column + 1, column) })
        })
    }
}
