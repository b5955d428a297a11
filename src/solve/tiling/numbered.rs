//! Rows of tile numbers in the order of the recursion.
//!
//! A leaf's tiles have consecutive numbers. So the number on each cell is the leaf's first number
//! plus an offset, and the offsets depend only on where the gap is.

use super::band::{Band, HOLE_STENCIL, Span, for_each_leaf};
use super::copy::{Strided, copy_rows};
use super::square::Square;
use crate::board::{Board, Cell, Corner};
use crate::format::Order;

/// A leaf of 32×32 holds 341 tiles. That is so few that their numbers nearly always have the same
/// leading digits.
pub(crate) const NUMBERED_LEAF_K: u8 = 5;

/// The part of each row of a band that one leaf supplies. Tiles count from 0.
pub(crate) struct NumberedPiece {
    /// The number of the leaf's first tile.
    pub before: u64,
    /// The gap's row on the board and its index within the piece, if it lies in the piece's
    /// columns.
    pub gap: Option<(u32, usize)>,
    /// The number of the tile that covers the gap, or `None` if the gap is the hole.
    pub owner: Option<u64>,
    /// The index in the stencils at which the piece starts, for the band's first row.
    source: usize,
    length: usize,
}

pub(crate) struct NumberedRows {
    order: Order,
    /// Entry `k` holds the five stencils of that size, one after another.
    stencils: Vec<Vec<u16>>,
    /// The leaf that was last drawn into a [`HOLE_STENCIL`].
    hole_leaf: Option<Square>,
    band: Band,
    pieces: Vec<NumberedPiece>,
}

impl NumberedRows {
    pub fn new(order: Order) -> Self {
        Self {
            order,
            stencils: vec![],
            hole_leaf: None,
            band: Band::default(),
            pieces: vec![],
        }
    }

    /// Prepares [`Self::pieces`] for `span`, and returns whether the pieces changed.
    pub fn move_to(&mut self, board: Board, span: &Span) -> bool {
        let leaf_k = board.k().min(NUMBERED_LEAF_K);
        if !self.band.moves_to(board, span, leaf_k) {
            return false;
        }
        let order = self.order;
        let area = 1 << (2 * leaf_k);
        while self.stencils.len() <= leaf_k.into() {
            let k = self.stencils.len() as u8;
            self.stencils.push(vec![0; 5 << (2 * k)]);
            for corner in Corner::ALL {
                self.draw(Square::with_gap_in(corner, k), corner as usize);
            }
        }
        self.pieces.clear();
        for_each_leaf(board, order, leaf_k, span, |leaf| {
            if leaf.stencil() == HOLE_STENCIL && self.hole_leaf != Some(leaf.square) {
                self.hole_leaf = Some(leaf.square);
                self.draw(leaf.square.alone(), HOLE_STENCIL);
            }
            self.pieces.push(NumberedPiece {
                before: leaf.square.before,
                gap: leaf.gap(),
                owner: leaf.owner.map(|owner| owner.before),
                source: leaf.stencil() * area + leaf.columns.start,
                length: leaf.columns.len(),
            });
        });
        true
    }

    /// Writes the tile number of each cell of `square` into the stencil that has the index `slot`.
    ///
    /// At each level, three quadrants have their gap at the centre. Each of those is a copy of a
    /// smaller stencil, with the quadrant's first number added to every cell.
    fn draw(&mut self, mut square: Square, slot: usize) {
        let (smaller, own) = self.stencils.split_at_mut(square.k.into());
        let canvas = &mut own[0][slot << (2 * square.k)..];
        let stride = square.side() as usize;
        let index = |cell: Cell| cell.row as usize * stride + cell.column as usize;
        while square.k > 0 {
            let shape = square.centre().shape;
            let half = square.side() as usize / 2;
            for corner in shape.corners() {
                let quadrant = square.quadrant(corner, self.order);
                let stencil =
                    &smaller[usize::from(quadrant.k)][corner.opposite() as usize * half * half..];
                let to = Strided {
                    cells: &mut canvas[index(quadrant.origin)..],
                    stride,
                };
                let from = Strided {
                    cells: stencil,
                    stride: half,
                };
                copy_rows(from, to, half, half, |from, to| {
                    to.iter_mut()
                        .zip(from)
                        .for_each(|(to, offset)| *to = quadrant.before as u16 + offset);
                });
                canvas[index(quadrant.gap)] = square.before as u16;
            }
            square = square.quadrant(shape.lacks, self.order);
        }
    }

    /// Yields each piece of the band with the offsets of its cells in `row`. The offset on a gap is
    /// meaningless.
    pub fn pieces(&self, board: Board, row: u32) -> impl Iterator<Item = (&NumberedPiece, &[u16])> {
        let leaf_k = board.k().min(NUMBERED_LEAF_K);
        let stencils =
            &self.stencils[usize::from(leaf_k)][(row as usize % (1 << leaf_k)) << leaf_k..];
        self.pieces
            .iter()
            .map(move |piece| (piece, &stencils[piece.source..][..piece.length]))
    }

    /// Replaces `numbers` with the number of the tile on each cell of `span`. Tiles count from 0,
    /// and the number on the hole is meaningless.
    pub fn fill(&mut self, board: Board, span: &Span, numbers: &mut Vec<u64>) {
        self.move_to(board, span);
        numbers.clear();
        for (piece, offsets) in self.pieces(board, span.row) {
            let start = numbers.len();
            numbers.extend(
                offsets
                    .iter()
                    .map(|&offset| piece.before + u64::from(offset)),
            );
            if let Some((row, at)) = piece.gap
                && row == span.row
            {
                numbers[start + at] = piece.owner.unwrap_or(0);
            }
        }
    }
}
