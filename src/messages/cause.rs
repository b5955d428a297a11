//! Every way in which an output can be wrong.

use super::worded::Verdict;
use crate::model::{Cell, Shape};

/// Why a tile cannot have a cell that its shape needs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Edge,
    Hole,
    /// The cell shows this other text.
    Shows(Cell, String),
    /// The cell belongs to another tile.
    Taken(Cell),
}

/// What is wrong with one line of a tile list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Misplacement {
    OffTheBoard,
    NotAnL,
    OnTheHole,
    Overlap,
}

/// The smallest part in which a valid tiling differs from the solver's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Part {
    Symbol(String),
    Label(String),
    /// Of a tile list.
    Line(String),
}

/// A `label` or a `mark` is a cell's text. A `token` is bytes of the output.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    // A board was read, and it is wrong.
    Uncovered {
        mark: String,
    },
    HoleCovered {
        label: String,
    },
    HoleUnmarked {
        found: String,
        wanted: String,
    },
    /// The hole's mark is also on cells that cannot be one more tile.
    MarkRepeated {
        mark: String,
    },
    /// With no input, and no cell that stands alone.
    NoHole,
    /// `at_least` says that the region was not followed to its end.
    NotAnL {
        label: String,
        cells: usize,
        at_least: bool,
    },
    Incomplete {
        symbol: String,
        shape: Shape,
        obstacle: Obstacle,
    },
    NotASymbol {
        label: String,
    },
    Reused {
        number: u64,
    },
    OutOfRange {
        number: u64,
        first: u64,
        last: u64,
    },
    CornersTouch {
        color: String,
        other: Cell,
    },
    /// `tile` counts the list's lines from 1.
    Listed {
        tile: u64,
        line: String,
        how: Misplacement,
    },
    /// A list goes on after its board is covered.
    TooManyTiles {
        listed: u64,
        wanted: u64,
    },
    /// Valid, but not numbered as the same program numbered another board.
    FirstNumberChanged {
        found: u64,
        learned: u64,
    },
    HoleMarkChanged {
        found: String,
        learned: String,
    },
    /// Valid, but not the solver's.
    Different {
        found: Part,
        expected: Part,
    },
    /// Not the solver's text, in a format that cannot be read as tokens.
    DifferentText {
        line: u64,
        found: Vec<u8>,
        expected: Vec<u8>,
    },

    // No board of the right size could be read.
    Foreign {
        token: Vec<u8>,
    },
    EndlessWhitespace,
    EndsEarly,
    ListEndsEarly {
        tiles: u64,
        wanted: u64,
    },
    ShortRow,
    LongRow,
    Extra {
        token: Vec<u8>,
    },
    /// Nothing is found at the end of the output.
    Header {
        expected: String,
        found: Option<Vec<u8>>,
    },
    /// With no input there is no side to ask for.
    NoBoard {
        side: Option<u32>,
    },
    BoardCount {
        found: usize,
        wanted: u64,
    },
    /// A line, counted from 1, looks like a row or a tile but belongs to no whole board.
    LeftOver {
        line: u64,
        text: String,
    },
    /// A line is one row too many in a block of `rows`.
    ExtraRow {
        line: u64,
        rows: usize,
        wanted: usize,
    },
    /// With the path, ready to show, at which a folder of tests has no output.
    NoFile(String),
    BoardSize {
        found: u32,
        wanted: u32,
    },
}

impl Cause {
    /// The stable name that JSON gives it, and the verdict that it leads to.
    pub fn kind(&self) -> (&'static str, Verdict) {
        use Misplacement::{NotAnL, OffTheBoard, OnTheHole, Overlap};
        use Verdict::{Unreadable, WrongAnswer};
        match self {
            Self::Uncovered { .. } | Self::MarkRepeated { .. } => ("uncovered", WrongAnswer),
            Self::HoleCovered { .. } | Self::HoleUnmarked { .. } | Self::Listed { how: OnTheHole, .. } => {
                ("hole-covered", WrongAnswer)
            }
            Self::NoHole => ("no-hole", WrongAnswer),
            Self::NotAnL { .. } | Self::Listed { how: NotAnL, .. } => ("not-an-l", WrongAnswer),
            Self::Incomplete { .. } | Self::NotASymbol { .. } => ("broken-shape", WrongAnswer),
            Self::Reused { .. } => ("reused-number", WrongAnswer),
            Self::OutOfRange { .. } => ("number-out-of-range", WrongAnswer),
            Self::CornersTouch { .. } => ("colors-touch", WrongAnswer),
            Self::Listed { how: OffTheBoard, .. } => ("off-the-board", WrongAnswer),
            Self::Listed { how: Overlap, .. } | Self::TooManyTiles { .. } => ("overlap", WrongAnswer),
            Self::FirstNumberChanged { .. } | Self::HoleMarkChanged { .. } => ("inconsistent", WrongAnswer),
            Self::Different { .. } | Self::DifferentText { .. } => ("different", WrongAnswer),
            Self::Foreign { .. } | Self::EndlessWhitespace => ("foreign-token", Unreadable),
            Self::EndsEarly | Self::ListEndsEarly { .. } => ("ends-early", Unreadable),
            Self::ShortRow | Self::LongRow => ("row-length", Unreadable),
            Self::Extra { .. } => ("extra-output", Unreadable),
            Self::Header { .. } => ("header", Unreadable),
            Self::NoBoard { .. } | Self::NoFile(_) | Self::BoardSize { .. } => ("no-board", Unreadable),
            Self::BoardCount { .. } => ("board-count", Unreadable),
            Self::LeftOver { .. } | Self::ExtraRow { .. } => ("ambiguous", Unreadable),
        }
    }

    pub fn is_unreadable(&self) -> bool {
        self.kind().1 == Verdict::Unreadable
    }
}
