//! Whether a board of some size, printed in a format, can be read back.

use std::ops::RangeInclusive;

use super::fields::{Count, Format, Notation, digit_count};
use super::validate::FormatError;
use crate::board::tile_count;

/// For a judge whose own limit is not known.
const USUAL_LARGEST_K: u8 = 8;

/// Why a board's text is not a stream of tokens that its judge would allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misfit {
    /// A cell is wider than its field.
    #[error("the cells of k = {k} outgrow --width {width}, and nothing parts them")]
    Width {
        /// The board's size.
        k: u8,
        /// The format's width.
        width: i8,
    },
    /// There are more tiles than numbers.
    #[error("the numbers of k = {k} outgrow --max-number {highest}")]
    MaxNumber {
        /// The board's size.
        k: u8,
        /// The format's highest number.
        highest: u64,
    },
    /// Nothing shows where a number ends.
    #[error("the numbers have neither a --width nor a --separator")]
    Unseparated,
    /// The hole is no token.
    #[error("the --hole mark is blank")]
    BlankHole,
}

/// How the cells of one size of board come out. Under `--width 2 --separator ''`, k = 2 is apart, k = 3 runs
/// together, and k = 5 needs three digits and is unreadable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    Apart,
    /// Some numbers fill their fields, so only the width tells where they end.
    RunTogether,
    Unreadable(Misfit),
}

impl Format {
    pub(crate) fn fit(&self, k: u8) -> Fit {
        let unseparated = self.cell_separator().is_empty();
        let outgrown = Fit::Unreadable(Misfit::Width { k, width: self.width });
        if self.notation.is_list() {
            let words = self.words.iter().flatten().filter(|_| self.notation == Notation::Elbows);
            let coordinate = digit_count(self.column_number((1 << k) - 1));
            let widest = words.map(|word| word.chars().count()).fold(coordinate, usize::max);
            return if unseparated && widest >= self.field_width() { outgrown } else { Fit::Apart };
        }
        if self.has_blank_hole() {
            return Fit::Unreadable(Misfit::BlankHole);
        }
        if self.notation != Notation::Numbers || k == 0 {
            return Fit::Apart;
        }
        let last = self.last_number(k);
        let widest = digit_count(last).max(self.hole_mark().chars().count());
        match self.max_number {
            Some(highest) if last > highest => Fit::Unreadable(Misfit::MaxNumber { k, highest }),
            _ if !unseparated || widest < self.field_width() => Fit::Apart,
            _ if self.width == 0 => Fit::Unreadable(Misfit::Unseparated),
            // Fields are read back by counting bytes.
            _ if widest == self.field_width() && self.hole_mark().is_ascii() => Fit::RunTogether,
            _ => outgrown,
        }
    }

    /// Why strict mode cannot read a board of this size, if it cannot.
    pub(crate) fn misfit(&self, k: u8) -> Option<Misfit> {
        if let Fit::Unreadable(misfit) = self.fit(k) { Some(misfit) } else { None }
    }

    /// From 1 to the judge's limit, or to 8, as far as the format's numbers go.
    pub(crate) fn judged_sizes(&self) -> RangeInclusive<u8> {
        let mut sizes = 1..=self.largest_k.unwrap_or(USUAL_LARGEST_K);
        1..=sizes.rfind(|&k| self.misfit(k).is_none()).unwrap_or(1)
    }

    /// Fails if cases of these sizes cannot be written.
    pub(crate) fn can_make(&self, sizes: &RangeInclusive<u8>) -> Result<(), FormatError> {
        match self.count == Count::UntilZero && sizes.contains(&0) {
            true => Err(FormatError::new(
                "with --count until-zero a size of 0 ends the input, so --k must start at 1",
            )),
            false => Ok(()),
        }
    }

    /// Fails if a judge could not be given cases of these sizes, or could not read their answers.
    pub(crate) fn can_judge(&self, sizes: &RangeInclusive<u8>) -> Result<(), FormatError> {
        let unreadable = |misfit| FormatError::new(format!("a judge could not read the answers: {misfit}"));
        sizes
            .clone()
            .find_map(|k| self.misfit(k))
            .map_or_else(|| self.can_make(sizes), |misfit| Err(unreadable(misfit)))
    }

    /// The number of the solver's last tile.
    pub(crate) fn last_number(&self, k: u8) -> u64 {
        (self.first + tile_count(k)).saturating_sub(1)
    }

    /// No fewer than the bytes of one board of this size, and close to them.
    pub(crate) fn size_bound(&self, k: u8) -> u64 {
        let field = |length: usize| (length.max(self.field_width()) + self.cell_separator().len()) as u64;
        let side = 1u64 << k;
        let coordinate = field(digit_count(side));
        let symbol = field(1) + self.longest_symbol() as u64 - 1;
        let (lines, line) = match self.notation {
            Notation::Shapes => (side, side * symbol),
            Notation::Colors => (side, side * field(1)),
            Notation::Numbers => (side, side * field(digit_count(self.last_number(k)))),
            Notation::Elbows => (tile_count(k), 2 * coordinate + symbol),
            Notation::Cells => (tile_count(k), 6 * coordinate),
        };
        let around = self.header_of(u64::MAX).map_or(0, |header| header.len()) + self.hole_mark().len() + 2;
        lines.saturating_mul(line + 1).saturating_add(around as u64)
    }
}
