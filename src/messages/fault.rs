//! What a check found, as data. The words come later, in `verdict`.

use crate::model::{Cell, Grid, Shape};

/// Why a tile cannot have the cell that its shape needs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Edge,
    Hole,
    /// The cell shows something else.
    Shows(Cell, String),
    /// The cell belongs to another tile.
    Taken(Cell),
}

/// Labels are the cells' own text. Tokens and lines are already quoted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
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
    ListedOffTheBoard {
        tile: u64,
        line: String,
    },
    ListedNotAnL {
        tile: u64,
        line: String,
    },
    ListedOnTheHole {
        tile: u64,
        line: String,
    },
    ListedOverlap {
        tile: u64,
        line: String,
    },
    /// Valid, but not labelled as the same program labelled another board.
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
        found: String,
        expected: String,
    },
    /// Not the solver's text, in a format that cannot be read as tokens.
    DifferentText {
        line: u64,
        found: String,
        expected: String,
    },

    Foreign {
        token: String,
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
        token: String,
    },
    Header {
        expected: String,
        found: Option<String>,
    },
    NoBoard {
        side: Option<u32>,
    },
    BoardCount {
        found: usize,
        wanted: u64,
    },
    BoardSize {
        found: u32,
        wanted: u32,
    },
}

impl Cause {
    /// Whether no board of the right size could be read at all.
    pub fn is_unreadable(&self) -> bool {
        matches!(
            self,
            Self::Foreign { .. }
                | Self::EndlessWhitespace
                | Self::EndsEarly
                | Self::ListEndsEarly { .. }
                | Self::ShortRow
                | Self::LongRow
                | Self::Extra { .. }
                | Self::Header { .. }
                | Self::NoBoard { .. }
                | Self::BoardCount { .. }
                | Self::BoardSize { .. }
        )
    }

    #[cold]
    pub fn at(self, cell: Cell) -> Box<Flaw> {
        Box::new(Flaw { cause: self, cell: Some(cell), faulty: vec![cell], excerpt: None })
    }

    #[cold]
    pub fn nowhere(self) -> Box<Flaw> {
        Box::new(Flaw { cause: self, cell: None, faulty: vec![], excerpt: None })
    }
}

/// The few cells around a flaw.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Excerpt {
    pub origin: Cell,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flaw {
    pub cause: Cause,
    pub cell: Option<Cell>,
    /// The cells to point at in a picture.
    pub faulty: Vec<Cell>,
    pub excerpt: Option<Excerpt>,
}

impl Flaw {
    pub fn spanning(mut self: Box<Self>, cells: impl IntoIterator<Item = Cell>) -> Box<Self> {
        self.faulty = cells.into_iter().collect();
        self
    }

    /// Adds the cells around it, as far as `grid` has them.
    pub fn shown_in(mut self: Box<Self>, grid: &Grid) -> Box<Self> {
        if let Some(cell) = self.cell.filter(|cell| grid.rows().contains(&cell.row)) {
            let rows = cell.row.saturating_sub(1).max(grid.top)..(cell.row + 3).min(grid.rows().end);
            let columns = cell.column.saturating_sub(2)..(cell.column + 4).min(grid.columns);
            let origin = Cell::new(rows.start, columns.start);
            let rows =
                rows.map(|row| columns.clone().map(|column| grid.text(Cell::new(row, column))).collect());
            self.excerpt = Some(Excerpt { origin, rows: rows.collect() });
        }
        self
    }
}
