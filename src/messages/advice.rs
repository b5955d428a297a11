//! A hint before it is worded: a bug that a test has shown to fit the output.

use crate::model::{Cell, Corner};

/// A mix-up of conventions that moves the hole, or the tiles of a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slip {
    Swapped,
    /// In both directions.
    OneTooFar,
    OneTooEarly,
    OneCoordinateOff,
    /// Given together with `Swapped`.
    AlsoOneOff,
    RowsFlipped,
    /// No common one.
    Unknown,
}

/// The convention in which a valid tile list differs from the format.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ListChange {
    Axes,
    Base,
    Origin,
    SymbolOrder,
    Notation,
}

/// What a block of the wrong size points to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SizeClue {
    SideIsK,
    RowLoop,
    BothLoops,
    Unrelated,
}

/// A row or a column, from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Line {
    Row(u32),
    Column(u32),
}

/// One call of the recursion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Visit {
    /// The side and the top left cell of its square. `None` is the whole board.
    pub part: Option<(u32, Cell)>,
    /// The quadrant that holds the one cell which this call must leave out.
    pub gap_in: Corner,
    /// Whether that cell is the hole, and not part of a larger square's tile.
    pub gap_is_the_hole: bool,
}

/// `flags` are those with which the output is valid, such as `--symbols 4321`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Advice {
    // The tiling is valid under other conventions.
    OtherHole {
        hole: Cell,
        slip: Slip,
    },
    OtherList {
        change: ListChange,
        flags: String,
    },
    /// Each pair is a symbol that was printed, and the one that belongs there.
    SymbolsSwapped {
        swaps: Vec<(String, String)>,
        flags: String,
    },
    LabelsAreShapes {
        flags: String,
    },
    LettersAreColors,
    /// With the hole's mark and the first number that the format wants.
    OtherLabels {
        flags: String,
        hole: String,
        first: Option<u64>,
    },
    CounterNotReset,
    ExtraText,

    // A bug in how the board is kept, labelled or printed.
    NothingCovered,
    OnlyHoleMarks {
        cells: usize,
    },
    RowsIdentical,
    TilesNotToldApart {
        tiles: u64,
        labels: usize,
    },
    ShortRow {
        row: u32,
    },
    HolePaintedOver,

    // Where a board first leaves the recursion.
    StopsEarly {
        side: u32,
    },
    MostlyUncovered {
        uncovered: usize,
        cells: usize,
    },
    SquareLeftOut {
        square: Visit,
        quadrant: Corner,
    },
    CentreTileMissing(Visit),
    CentreTileMisnamed(Visit),
    /// With the corner that the printed tile lacks.
    CentreTileTurned(Visit, Corner),
    CentreTileSplit(Visit),
    /// The centre tile lacks only its cell in that quadrant, which is bare or has another label.
    CentreCellWrong {
        square: Visit,
        quadrant: Corner,
        is_bare: bool,
    },
    CentreTileBroken(Visit),

    // What stands in place of a board.
    NoOutput,
    CellsLeftOut,
    NumbersRunTogether,
    /// With no input there is no size to compare with, and so no clue.
    WrongSize {
        rows: usize,
        columns: usize,
        clue: Option<SizeClue>,
    },

    // What the holes of one size that a program fails on have in common.
    FailsInOneQuadrant {
        k: u8,
        quadrant: Corner,
    },
    PassesInOneQuadrant {
        k: u8,
        quadrant: Corner,
    },
    FailsAlongALine {
        k: u8,
        line: Line,
    },

    /// Seen on the same program's board of another size.
    AtSize(u8, Box<Advice>),
}

impl Advice {
    /// The stable name that JSON gives it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::OtherHole { slip: Slip::Swapped, .. }
            | Self::OtherList { change: ListChange::Axes, .. } => "row-column-swapped",
            Self::OtherHole { slip: Slip::RowsFlipped, .. }
            | Self::OtherList { change: ListChange::Origin, .. } => "rows-flipped",
            Self::OtherHole { slip: Slip::Unknown, .. } => "other-hole",
            Self::OtherHole { .. } | Self::OtherList { change: ListChange::Base, .. } => "off-by-one",
            Self::SymbolsSwapped { .. }
            | Self::CentreTileMisnamed(_)
            | Self::OtherList { change: ListChange::SymbolOrder, .. } => "symbols-swapped",
            Self::LabelsAreShapes { .. }
            | Self::LettersAreColors
            | Self::OtherLabels { .. }
            | Self::OtherList { change: ListChange::Notation, .. } => "other-symbols",
            Self::CounterNotReset => "counter-not-reset",
            Self::ExtraText => "extra-text",
            Self::NothingCovered | Self::OnlyHoleMarks { .. } => "nothing-covered",
            Self::RowsIdentical => "rows-identical",
            Self::TilesNotToldApart { .. } => "tiles-not-told-apart",
            Self::ShortRow { .. } => "short-row",
            Self::HolePaintedOver => "hole-painted-over",
            Self::StopsEarly { .. } => "stops-early",
            Self::MostlyUncovered { .. } | Self::SquareLeftOut { .. } => "square-left-out",
            Self::CentreTileMissing(_) => "centre-tile-missing",
            Self::CentreTileTurned(..) => "centre-tile-turned",
            Self::CentreTileSplit(_) => "centre-tile-split",
            Self::CentreTileBroken(_) | Self::CentreCellWrong { .. } => "centre-tile-broken",
            Self::NoOutput => "no-output",
            Self::CellsLeftOut => "cells-left-out",
            Self::NumbersRunTogether => "numbers-run-together",
            Self::WrongSize { .. } => "wrong-size",
            Self::FailsInOneQuadrant { .. } => "fails-in-one-quadrant",
            Self::PassesInOneQuadrant { .. } => "passes-in-one-quadrant",
            Self::FailsAlongALine { .. } => "fails-along-a-line",
            Self::AtSize(_, advice) => advice.kind(),
        }
    }
}
