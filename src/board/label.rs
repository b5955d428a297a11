//! What a cell shows, and what that means: the hole, no tile, or a tile.

use std::ops::RangeInclusive;

use super::cell::Cell;

/// The text of one cell, packed into 64 bits so that a vector instruction can compare several cells
/// at once.
///
/// | the top two bits | it is a | the other bits | examples |
/// |---|---|---|---|
/// | `00`, `01` | number | its value | `7`, `0` |
/// | `10` | name, which may label a tile | the index of its text | `a`, `T7` |
/// | `11` | mark, which labels no tile | the index of its text | `*`, `-1`, `None`, a blank |
///
/// A mark is a symbol that stands for the hole or for an empty cell. The texts of names and marks
/// are kept in a separate list called `names`. Only `verify::labelling` makes labels from text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub(crate) struct Label(u64);

impl Label {
    const NAME: u64 = 0b10 << 62;
    const MARK: u64 = 0b11 << 62;

    pub const ZERO: Self = Self(0);
    pub const FIRST_NAME: Self = Self::name(0);
    /// This label stands for a text that no cell shows, so it equals no cell's label.
    pub const ABSENT: Self = Self(u64::MAX);

    /// `number` must be below 2^63.
    pub const fn number(number: u64) -> Self {
        Self(number)
    }

    pub const fn name(index: usize) -> Self {
        Self(Self::NAME | index as u64)
    }

    pub const fn mark(index: usize) -> Self {
        Self(Self::MARK | index as u64)
    }

    /// Turns a name into the mark with the same text.
    pub const fn into_mark(self) -> Self {
        Self(self.0 | Self::MARK)
    }

    #[inline(always)]
    pub fn as_number(self) -> Option<u64> {
        self.is_number().then_some(self.0)
    }

    pub const fn is_number(self) -> bool {
        self.0 < Self::NAME
    }

    pub const fn is_mark(self) -> bool {
        self.0 >= Self::MARK
    }

    /// Whether this label usually means that no tile was laid. That holds for a mark, and for the 0
    /// that a new array is filled with.
    pub const fn is_bare(self) -> bool {
        self.0 == 0 || self.is_mark()
    }

    /// A number that is unique to this label, so that labels can be kept in a set of numbers. The
    /// key of a number is its value.
    pub const fn key(self) -> u64 {
        self.0
    }

    pub fn text(self, names: &[String]) -> String {
        if self.is_number() {
            self.0.to_string()
        } else {
            names[(self.0 & !Self::MARK) as usize].clone()
        }
    }
}

/// What a cell of a printed board stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Meaning {
    Hole,
    Uncovered,
    Tile,
}

/// Gives the labels of one board their meaning.
///
/// Outside the hole, a [bare](Label::is_bare) label or the hole's symbol means that the cell is
/// uncovered, unless the notation gives that label to a tile. So `0` is normally an uncovered cell,
/// but is a tile under `--first 0`.
#[derive(Clone, Debug)]
pub(crate) struct Legend {
    hole: Cell,
    hole_symbol: Label,
    tile_numbers: Option<RangeInclusive<u64>>,
    symbols: Option<[Label; 4]>,
}

impl Legend {
    /// Makes a legend in which only bare labels mean uncovered.
    pub fn new(hole: Cell) -> Self {
        Self {
            hole,
            hole_symbol: Label::ABSENT,
            tile_numbers: None,
            symbols: None,
        }
    }

    pub fn with_hole_symbol(self, hole_symbol: Label) -> Self {
        Self {
            hole_symbol,
            ..self
        }
    }

    pub fn with_tile_numbers(self, numbers: RangeInclusive<u64>) -> Self {
        Self {
            tile_numbers: Some(numbers),
            ..self
        }
    }

    pub fn with_symbols(self, symbols: Option<[Label; 4]>) -> Self {
        Self { symbols, ..self }
    }

    /// Whether a cell that shows this label has no tile on it.
    #[inline]
    pub fn is_untiled(&self, label: Label) -> bool {
        (label.is_bare() || label == self.hole_symbol)
            && !self
                .tile_numbers
                .as_ref()
                .is_some_and(|numbers| numbers.contains(&label.0))
            && !self.symbols.is_some_and(|symbols| symbols.contains(&label))
    }

    #[inline]
    pub fn meaning(&self, cell: Cell, label: Label) -> Meaning {
        if cell == self.hole {
            Meaning::Hole
        } else if self.is_untiled(label) {
            Meaning::Uncovered
        } else {
            Meaning::Tile
        }
    }
}
