//! The recursion: lay one tile at the centre, and each quadrant is a smaller board with one gap.
//!
//! ```text
//! +-------+-------+
//! |  *    |       |    The quadrant with the hole `*` keeps it. The centre tile
//! |       |d      |    `d` gives each of the other three a gap in a corner.
//! +-------+-------+
//! |      d|d      |    So a square without the hole has one of only four
//! |       |       |    tilings for its size, and these can be reused.
//! +-------+-------+
//! ```

use crate::board::{Board, Cell, Corner, Shape, Tile, tile_count};
use crate::format::Order;

/// A sub-board that the recursion visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub k: u8,
    pub origin: Cell,
    /// The cell that this square's own tiles leave out: the hole, or part of a larger square's
    /// tile.
    pub gap: Cell,
    /// How many tiles the recursion lays before this square's.
    pub before: u64,
}

impl From<Board> for Square {
    fn from(board: Board) -> Self {
        Self {
            k: board.k(),
            origin: Cell::new(0, 0),
            gap: board.hole(),
            before: 0,
        }
    }
}

impl Square {
    /// Makes a square at the top left of a board, with its gap in `corner`.
    pub fn with_gap_in(corner: Corner, k: u8) -> Self {
        let last = (1 << k) - 1;
        Self {
            k,
            origin: Cell::new(0, 0),
            gap: Cell::new(corner.south() * last, corner.east() * last),
            before: 0,
        }
    }

    pub fn side(self) -> u32 {
        1 << self.k
    }

    /// The same square, moved to the top left and numbered from 0.
    pub fn alone(self) -> Self {
        let gap = Cell::new(
            self.gap.row - self.origin.row,
            self.gap.column - self.origin.column,
        );
        Self {
            k: self.k,
            origin: Cell::new(0, 0),
            gap,
            before: 0,
        }
    }

    /// The corner that the gap is in, if it is in one.
    pub fn gap_corner(self) -> Option<Corner> {
        let gap = self.alone().gap;
        let last = self.side() - 1;
        if (gap.row == 0 || gap.row == last) && (gap.column == 0 || gap.column == last) {
            Some(Corner::at(gap.row != 0, gap.column != 0))
        } else {
            None
        }
    }

    /// The tile at the centre. The square must be larger than one cell.
    pub fn centre(self) -> Tile {
        let half = self.side() / 2;
        let origin = Cell::new(self.origin.row + half - 1, self.origin.column + half - 1);
        Tile {
            origin,
            shape: Shape {
                lacks: Corner::at(self.gap.row > origin.row, self.gap.column > origin.column),
            },
        }
    }

    /// The quadrant in `corner`. `order` decides only how many tiles come before it.
    pub fn quadrant(self, corner: Corner, order: Order) -> Self {
        let centre = self.centre();
        let half = self.side() / 2;
        // `visits` maps a position in the visiting order to a corner. The Z order and the clockwise
        // order are their own inverses, so it also maps a corner to its position.
        let turn = visits(order)[corner as usize] as u64;
        Self {
            k: self.k - 1,
            origin: Cell::new(
                self.origin.row + corner.south() * half,
                self.origin.column + corner.east() * half,
            ),
            gap: if corner == centre.shape.lacks {
                self.gap
            } else {
                corner.of_box(centre.origin)
            },
            before: self.before + 1 + turn * tile_count(self.k - 1),
        }
    }

    pub fn quadrants(self, order: Order) -> [Self; 4] {
        visits(order).map(|corner| self.quadrant(corner, order))
    }

    /// Yields this square and all those inside it whose `k` is at least `smallest_k`, in the order
    /// of the recursion.
    pub fn descend(self, order: Order, smallest_k: u8) -> impl Iterator<Item = Self> {
        let mut waiting = if self.k >= smallest_k {
            vec![self]
        } else {
            vec![]
        };
        std::iter::from_fn(move || {
            let square = waiting.pop()?;
            if square.k > smallest_k {
                waiting.extend(square.quadrants(order).into_iter().rev());
            }
            Some(square)
        })
    }
}

/// The quadrants in the order in which the recursion takes them.
fn visits(order: Order) -> [Corner; 4] {
    use Corner::{NorthEast, NorthWest, SouthEast, SouthWest};
    if order == Order::Clockwise {
        [NorthWest, NorthEast, SouthEast, SouthWest]
    } else {
        Corner::ALL
    }
}
