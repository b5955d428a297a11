//! The strict rules of `colors`: no two tiles of one letter touch, even at a corner.

use super::rules::{Rules, expect_mark};
use crate::messages::Cause;
use crate::model::{Board, Cell, Label, Legend};

pub(crate) struct ColorRules {
    /// The mark that the hole must bear.
    pub hole: Label,
}

impl Rules for ColorRules {
    fn legend(&self, board: Board) -> Legend {
        Legend::new(board.hole())
    }

    fn hole(&mut self, label: Label, names: &[String]) -> Result<(), Cause> {
        expect_mark(label, self.hole, names)
    }

    #[inline(always)]
    fn admit(&mut self, label: Label, _: Cell) -> bool {
        !label.is_bare()
    }

    /// Equal cells on a diagonal are one tile only if a third cell of their 2×2 box joins them.
    ///
    /// ```text
    /// a a             a b
    /// b a  one tile   c a  two tiles that touch
    /// ```
    #[inline(always)]
    fn contact(&self, row: &[Label], below: &[Label]) -> Option<(usize, usize)> {
        row.windows(2).zip(below.windows(2)).enumerate().find_map(|(column, (upper, lower))| {
            let apart = |own: usize| {
                let label = upper[own];
                (label == lower[1 - own])
                    & (label != upper[1 - own])
                    & (label != lower[own])
                    & !label.is_mark()
            };
            (apart(0) | apart(1)).then(|| if apart(0) { (column, column + 1) } else { (column + 1, column) })
        })
    }
}
