//! The `numbers` notation as a judge reads it: each number of a range on at most one tile.

use super::bit_set::BitSet;
use super::regions::Rules;
use crate::format::Format;
use crate::messages::Cause;
use crate::model::{Board, Cell, Label};

pub(crate) struct NumberRules<'a> {
    format: &'a Format,
    hole: u64,
    last: u64,
    used: BitSet,
}

impl<'a> NumberRules<'a> {
    pub fn new(format: &'a Format, hole: u64) -> Self {
        Self { format, hole, last: 0, used: BitSet::default() }
    }

    #[inline(always)]
    fn in_range(&self, label: u64) -> bool {
        (self.format.first..=self.last).contains(&label)
    }
}

/// The hole must bear exactly the format's mark.
pub(super) fn expect_mark(label: u64, mark: u64, names: &[String]) -> Result<(), Cause> {
    if label == mark {
        return Ok(());
    }
    Err(Cause::HoleUnmarked { found: Label::text(label, names), wanted: Label::text(mark, names) })
}

impl Rules for NumberRules<'_> {
    #[inline]
    fn start(&mut self, board: Board) {
        self.last = self.format.max_number.unwrap_or(self.format.last_number(board.k())).min(i64::MAX as u64);
        // A generous --max-number must not cost memory on every small board.
        let expected = (self.last + 1).saturating_sub(self.format.first).min(4 * board.tiles());
        self.used.reset(self.format.first, expected);
    }

    fn hole(&mut self, label: u64, names: &[String]) -> Result<(), Cause> {
        expect_mark(label, self.hole, names)
    }

    fn sets_hole_apart(&self, _: u64) -> bool {
        true
    }

    fn is_uncovered(&self, label: u64) -> bool {
        (label == self.hole || label == 0) && !self.in_range(label)
    }

    #[inline(always)]
    fn admit(&mut self, label: u64, _: Cell) -> bool {
        self.in_range(label) && self.used.insert(label)
    }

    fn objection(&self, number: u64) -> Cause {
        if self.in_range(number) {
            Cause::Reused { number }
        } else {
            Cause::OutOfRange { number, first: self.format.first, last: self.last }
        }
    }
}
