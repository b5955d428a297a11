//! The problem's nouns: a board, its cells, and the tiles that cover them.

use std::fmt;

/// A place on a board, counted from 0 at the top left.
///
/// Cells compare in reading order. They display as people count them, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows above this cell.
    pub row: u32,
    /// Columns left of this cell.
    pub column: u32,
}

impl Cell {
    /// The cell in that row and column, both from 0.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The cell that far down and right, if it is on a board of that side.
    pub(crate) fn step(self, down: i32, right: i32, side: u32) -> Option<Self> {
        let cell = Self::new(self.row.checked_add_signed(down)?, self.column.checked_add_signed(right)?);
        (cell.row < side && cell.column < side).then_some(cell)
    }

    /// The cells that share an edge with this one.
    pub(crate) fn neighbours(self, side: u32) -> impl Iterator<Item = Self> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(move |(down, right)| self.step(down, right, side))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", u64::from(self.row) + 1, u64::from(self.column) + 1)
    }
}

/// A 2^k × 2^k board with one cell missing. The hole is always on the board.
///
/// ```
/// use tromino::{Board, Cell};
///
/// let board = Board::new(3, Cell::new(0, 7)).unwrap();
/// assert_eq!((board.side(), board.tiles()), (8, 21));
/// assert_eq!(Board::new(3, Cell::new(0, 8)), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    k: u8,
    hole: Cell,
}

impl Board {
    /// The largest `k` of any board.
    pub const MAX_K: u8 = 30;

    /// `None` if `k` is above [`Board::MAX_K`] or the hole is off the board.
    pub const fn new(k: u8, hole: Cell) -> Option<Self> {
        if k <= Self::MAX_K && (hole.row | hole.column) >> k == 0 { Some(Self { k, hole }) } else { None }
    }

    /// The power of two that is the board's side.
    pub const fn k(self) -> u8 {
        self.k
    }

    /// The cell that no tile covers.
    pub const fn hole(self) -> Cell {
        self.hole
    }

    /// The number of rows, and of columns.
    pub const fn side(self) -> u32 {
        1 << self.k
    }

    /// Its place among all boards, by size and then by hole in reading order.
    pub(crate) const fn rank(self) -> usize {
        // There are as many smaller boards as this one has tiles.
        (self.tiles() + ((self.hole.row as u64) << self.k) + self.hole.column as u64) as usize
    }

    /// How many tiles cover it.
    pub const fn tiles(self) -> u64 {
        tile_count(self.k)
    }
}

/// How many tiles cover a board of this `k`.
pub(crate) const fn tile_count(k: u8) -> u64 {
    (1 << (2 * k)) / 3
}

/// A corner of a square, or the quadrant that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Corner {
    NorthWest,
    NorthEast,
    SouthWest,
    SouthEast,
}

impl Corner {
    /// In reading order.
    pub const ALL: [Self; 4] = [Self::NorthWest, Self::NorthEast, Self::SouthWest, Self::SouthEast];

    pub fn at(south: bool, east: bool) -> Self {
        Self::ALL[usize::from(south) * 2 + usize::from(east)]
    }

    /// This corner of the 2×2 box whose top left cell is `origin`.
    pub fn of_box(self, origin: Cell) -> Cell {
        Cell::new(origin.row + self.south(), origin.column + self.east())
    }

    pub fn south(self) -> u32 {
        self as u32 / 2
    }

    pub fn east(self) -> u32 {
        self as u32 % 2
    }

    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }
}

/// Which way a tile points.
///
/// ```text
///  0   1   2   3     the index, which is also the order of a format's symbols
/// aa  bb  c.  .d
/// a.  .b  cc  dd
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    /// The corner of its 2×2 box that the tile leaves out.
    pub lacks: Corner,
}

impl Shape {
    pub fn from_index(index: usize) -> Self {
        Self { lacks: Corner::ALL[3 - index] }
    }

    pub fn index(self) -> usize {
        3 - self.lacks as usize
    }
}

/// One L-tromino in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    /// The top left cell of its 2×2 box.
    pub origin: Cell,
    pub shape: Shape,
}

impl Tile {
    /// In reading order.
    pub fn cells(self) -> [Cell; 3] {
        let lacks = self.shape.lacks as usize;
        [0, 1, 2].map(|index| Corner::ALL[index + usize::from(index >= lacks)].of_box(self.origin))
    }

    /// The cell at the bend.
    pub fn elbow(self) -> Cell {
        self.shape.lacks.opposite().of_box(self.origin)
    }
}
