//! The strict rules of `colors`: no two tiles of one letter touch, even at a corner.

use super::rules::{Rules, expect_mark};
use crate::board::{Board, Cell, Label, Legend};
use crate::verify::report::FaultKind;

pub(crate) struct ColorRules {
    /// The mark that the hole must bear.
    pub hole: Label,
}

impl Rules for ColorRules {
    const FORBIDS_CONTACT: bool = true;
    fn legend(&self, board: Board) -> Legend {
        Legend::new(board.hole())
    }

    fn hole(&mut self, label: Label, names: &[String]) -> Result<(), FaultKind> {
        expect_mark(label, self.hole, names)
    }

    #[inline(always)]
    fn admit(&mut self, label: Label, _: [Cell; 3]) -> bool {
        !label.is_bare()
    }

    fn is_done_with_names(&self) -> bool {
        true
    }
}
