//! How a row holds its cells for the regions check: a label each, or one byte for each letter.

use super::rules::Rules;
use crate::board::{Grid, Label};
use crate::verify::labelling::{Alphabet, Numerals};
use crate::verify::simd::{BLOCK, ByteSet, Lanes};

/// One cell as a row stores it: a [`Label`], or a byte that stands for a letter.
pub(crate) trait Code: Copy + Default {
    /// Bit `i` says that `left[i]` is `right[i]`. Bits from `count` on may be anything.
    fn same(lanes: impl Lanes, left: &[Self; BLOCK], right: &[Self; BLOCK], count: usize) -> u64;

    /// A shortcut that accepts in bulk the tiles which need no call to [`Rules::admit`]. `elbows`
    /// has a bit for each tile, and the result has the bits of those that still need the call.
    fn admit_usual(
        lanes: impl Lanes,
        rules: &mut impl Rules,
        settled: &ByteSet,
        block: &[Self; BLOCK],
        elbows: u64,
    ) -> u64;

    /// Records that further tiles with this code need not be shown to the rules.
    fn settle(self, _settled: &mut ByteSet) {}
}

impl Code for Label {
    #[inline(always)]
    fn same(lanes: impl Lanes, left: &[Self; BLOCK], right: &[Self; BLOCK], count: usize) -> u64 {
        let (left, right) = (left.as_chunks().0, right.as_chunks().0);
        let second = if count > BLOCK / 2 {
            lanes.same_labels(&left[1], &right[1])
        } else {
            0
        };
        u64::from(lanes.same_labels(&left[0], &right[0])) | u64::from(second) << 32
    }

    #[inline(always)]
    fn admit_usual(
        _: impl Lanes,
        rules: &mut impl Rules,
        _: &ByteSet,
        block: &[Self; BLOCK],
        elbows: u64,
    ) -> u64 {
        rules.admit_new_numbers(block, elbows)
    }
}

impl Code for u8 {
    #[inline(always)]
    fn same(lanes: impl Lanes, left: &[Self; BLOCK], right: &[Self; BLOCK], _: usize) -> u64 {
        lanes.same_bytes(left, right)
    }

    #[inline(always)]
    fn admit_usual(
        lanes: impl Lanes,
        _: &mut impl Rules,
        settled: &ByteSet,
        block: &[Self; BLOCK],
        elbows: u64,
    ) -> u64 {
        elbows & !lanes.within(block, settled)
    }

    fn settle(self, settled: &mut ByteSet) {
        settled.insert(self);
    }
}

/// What the codes of a row stand for.
pub(crate) trait Coding {
    type Code: Code;

    fn decode(&self, code: Self::Code) -> Label;

    /// The texts that its labels refer to.
    fn names(&self) -> &[String];
}

impl Coding for Alphabet {
    type Code = u8;

    fn decode(&self, code: u8) -> Label {
        self.label(code)
    }

    fn names(&self) -> &[String] {
        &self.names
    }
}

impl Coding for Numerals {
    type Code = Label;

    fn decode(&self, label: Label) -> Label {
        label
    }

    fn names(&self) -> &[String] {
        &self.names
    }
}

impl Coding for Grid {
    type Code = Label;

    fn decode(&self, label: Label) -> Label {
        label
    }

    fn names(&self) -> &[String] {
        &self.names
    }
}
