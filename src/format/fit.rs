//! Whether a board of some size, printed in a format, can be read back.

use super::fields::{Format, Notation, digit_count};
use crate::board::tile_count;

/// Why a board's text is not a stream of tokens that its judge would allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FitError {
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
    Unreadable(FitError),
}

impl Format {
    pub(crate) fn fit(&self, k: u8) -> Fit {
        let unseparated = self.cell_separator().is_empty();
        let outgrown = Fit::Unreadable(FitError::Width {
            k,
            width: self.width,
        });
        if self.notation.is_list() {
            let words = self
                .symbols
                .iter()
                .filter(|_| self.notation == Notation::Elbows);
            let coordinate = digit_count(self.column_number((1 << k) - 1));
            let widest = words
                .map(|word| word.chars().count())
                .fold(coordinate, usize::max);
            return if unseparated && widest >= self.field_width() {
                outgrown
            } else {
                Fit::Apart
            };
        }
        if self.has_blank_hole() {
            return Fit::Unreadable(FitError::BlankHole);
        }
        if self.notation != Notation::Numbers || k == 0 {
            return Fit::Apart;
        }
        let last = self.last_number(k);
        let widest = digit_count(last).max(self.hole_symbol().chars().count());
        match self.max_number {
            Some(highest) if last > highest => Fit::Unreadable(FitError::MaxNumber { k, highest }),
            _ if !unseparated || widest < self.field_width() => Fit::Apart,
            _ if self.width == 0 => Fit::Unreadable(FitError::Unseparated),
            // Fields are read back by counting bytes.
            _ if widest == self.field_width() && self.hole_symbol().is_ascii() => Fit::RunTogether,
            _ => outgrown,
        }
    }

    /// The number of the solver's last tile.
    pub(crate) fn last_number(&self, k: u8) -> u64 {
        (self.first + tile_count(k)).saturating_sub(1)
    }
}
