//! Which lines of a page hold a board, and in what arrangement.

use std::ops::Range;

use super::margin::Margin;
use super::split::Split;

/// The lines of a page that hold one board.
#[derive(Clone, Debug)]
pub(crate) struct Located {
    pub side: u32,
    pub(super) lines: Range<usize>,
    pub(super) arrangement: Arrangement,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Arrangement {
    Rows {
        split: Split,
        margin: Margin,
    },
    OneLine(Split),
    CellPerLine,
    /// No board, but a block of rows of the right length that holds no whole number of boards.
    WrongSize,
}

impl Located {
    /// How many rows it has, if that is the wrong number.
    pub fn wrong_size(&self) -> Option<usize> {
        matches!(self.arrangement, Arrangement::WrongSize).then(|| self.lines.len())
    }
}

/// The boards found so far, and the lines that they took.
pub(super) struct Finds {
    pub(super) boards: Vec<Located>,
    pub(super) taken: Vec<bool>,
    /// No form looks for more boards than this, counting from the end.
    pub(super) most: usize,
    /// The current form looks at no line before this one.
    pub(super) floor: usize,
    /// There is no input, so only its outline tells a board from a table.
    pub(super) alone: bool,
    /// A block was left for a second try of the same form, since a row with a blank touches it.
    pub(super) put_off: bool,
}

impl Finds {
    pub(super) fn take(&mut self, board: Located) {
        self.taken[board.lines.clone()].fill(true);
        self.boards.push(board);
    }
}

/// The dearer forms look at this many lines from the end, or twice what the cases need, so that
/// megabytes of junk get a quick verdict.
pub(super) const TAIL_LINES: usize = 100_000;
