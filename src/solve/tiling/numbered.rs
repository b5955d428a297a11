//! Rows of tile numbers in the order of the recursion.
//!
//! A leaf's tiles are numbered without a break, so each of its cells is the leaf's first number
//! plus an offset, and the offsets depend only on where the gap is.

use super::band::{Band, Span, for_each_leaf};
use super::copy::{Strided, copy_rows};
use super::square::Square;
use crate::board::{Board, Cell, Corner};
use crate::format::Order;

/// Leaves of 32×32 hold 341 tiles: few enough to share their leading digits almost always.
pub(crate) const NUMBERED_LEAF_K: u8 = 5;

/// A leaf's share of each row of a band. Tiles count from 0.
pub(crate) struct NumberedPiece {
    /// The number of the leaf's first tile.
    pub before: u64,
    /// The gap's row on the board and its place in the piece, if the piece has it.
    pub gap: Option<(u32, usize)>,
    /// The tile that covers the gap. `None` is the hole.
    pub owner: Option<u64>,
    /// Where its part of a stencil's first row starts.
    source: usize,
    length: usize,
}

pub(crate) struct NumberedRows {
    order: Order,
    /// For each `k` so far, five stencils back to back.
    stencils: Vec<Vec<u16>>,
    holed: Option<Square>,
    band: Band,
    pieces: Vec<NumberedPiece>,
}

impl NumberedRows {
    pub fn new(order: Order) -> Self {
        Self {
            order,
            stencils: vec![],
            holed: None,
            band: Band::default(),
            pieces: vec![],
        }
    }

    /// Makes `span` the one that [`Self::pieces`] is about. True if the pieces changed.
    pub fn move_to(&mut self, board: Board, span: &Span) -> bool {
        let leaf_k = board.k().min(NUMBERED_LEAF_K);
        if !self.band.moves_to(board, span, leaf_k) {
            return false;
        }
        let (order, area) = (self.order, 1 << (2 * leaf_k));
        while self.stencils.len() <= leaf_k.into() {
            let k = self.stencils.len() as u8;
            self.stencils.push(vec![0; 5 << (2 * k)]);
            Corner::ALL
                .into_iter()
                .for_each(|corner| self.draw(Square::with_gap_in(corner, k), corner as usize));
        }
        self.pieces.clear();
        for_each_leaf(board, order, leaf_k, span, |leaf| {
            if leaf.stencil() == 4 && self.holed.replace(leaf.square) != Some(leaf.square) {
                self.draw(leaf.square.alone(), 4);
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

    /// Gives each cell of a square its tile's number, in the stencil with that index. At each level, three
    /// quadrants have their gap at the centre, and are a smaller stencil plus their first number.
    fn draw(&mut self, mut square: Square, slot: usize) {
        let (smaller, own) = self.stencils.split_at_mut(square.k.into());
        let (canvas, stride) = (
            &mut own[0][slot << (2 * square.k)..],
            square.side() as usize,
        );
        let index = |cell: Cell| cell.row as usize * stride + cell.column as usize;
        while square.k > 0 {
            let (shape, half) = (square.centre().shape, square.side() as usize / 2);
            for corner in shape.corners() {
                let quadrant = square.quadrant(corner, self.order);
                let stencil =
                    &smaller[usize::from(quadrant.k)][corner.opposite() as usize * half * half..];
                let to = Strided {
                    cells: &mut canvas[index(quadrant.origin)..],
                    stride,
                };
                copy_rows(
                    Strided {
                        cells: stencil,
                        stride: half,
                    },
                    to,
                    half,
                    half,
                    |from, to| {
                        to.iter_mut()
                            .zip(from)
                            .for_each(|(to, offset)| *to = quadrant.before as u16 + offset);
                    },
                );
                canvas[index(quadrant.gap)] = square.before as u16;
            }
            square = square.quadrant(shape.lacks, self.order);
        }
    }

    /// Each piece of the band, with its offsets in `row`. The offset in a gap means nothing.
    pub fn pieces(&self, board: Board, row: u32) -> impl Iterator<Item = (&NumberedPiece, &[u16])> {
        let leaf_k = board.k().min(NUMBERED_LEAF_K);
        let stencils =
            &self.stencils[usize::from(leaf_k)][(row as usize % (1 << leaf_k)) << leaf_k..];
        self.pieces
            .iter()
            .map(move |piece| (piece, &stencils[piece.source..][..piece.length]))
    }

    /// Replaces `numbers` with each cell's tile, from 0. The hole's number means nothing.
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
            if let Some((_, at)) = piece.gap.filter(|&(row, _)| row == span.row) {
                numbers[start + at] = piece.owner.unwrap_or(0);
            }
        }
    }
}
