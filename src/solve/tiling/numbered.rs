//! Rows of tile numbers in the order of the recursion.
//!
//! A leaf's tiles are numbered without a break, so each of its cells is the leaf's first number
//! plus an offset, and the offsets depend only on where the gap is.

use super::band::{Band, Span, for_each_leaf};
use super::square::Square;
use crate::format::Order;
use crate::model::{Board, Corner};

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
    /// For each `k`, five stencils back to back, or nothing until they are needed.
    stencils: [Vec<u16>; NUMBERED_LEAF_K as usize + 1],
    holed: Option<Square>,
    band: Band,
    pieces: Vec<NumberedPiece>,
}

impl NumberedRows {
    pub fn new(order: Order) -> Self {
        Self { order, stencils: Default::default(), holed: None, band: Band::default(), pieces: vec![] }
    }

    /// Makes `span` the one that [`Self::pieces`] is about. True if the pieces changed.
    pub fn move_to(&mut self, board: Board, span: &Span) -> bool {
        let leaf_k = board.k().min(NUMBERED_LEAF_K);
        if !self.band.moves_to(board, span, leaf_k) {
            return false;
        }
        let (order, area) = (self.order, 1 << (2 * leaf_k));
        let stencils = &mut self.stencils[usize::from(leaf_k)];
        if stencils.is_empty() {
            stencils.resize(5 * area, 0);
            for (corner, stencil) in Corner::ALL.into_iter().zip(stencils.chunks_mut(area)) {
                paint(Square::with_gap_in(corner, leaf_k), order, stencil, leaf_k);
            }
        }
        self.pieces.clear();
        for_each_leaf(board, order, leaf_k, span, |leaf| {
            if leaf.stencil() == 4 && self.holed.replace(leaf.square) != Some(leaf.square) {
                paint(leaf.square.alone(), order, &mut stencils[4 * area..], leaf_k);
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

    /// Each piece of the band, with its offsets in `row`. The offset in a gap means nothing.
    pub fn pieces(&self, board: Board, row: u32) -> impl Iterator<Item = (&NumberedPiece, &[u16])> {
        let leaf_k = board.k().min(NUMBERED_LEAF_K);
        let stencils = &self.stencils[usize::from(leaf_k)][(row as usize % (1 << leaf_k)) << leaf_k..];
        self.pieces.iter().map(move |piece| (piece, &stencils[piece.source..][..piece.length]))
    }

    /// Replaces `numbers` with each cell's tile, from 0. The hole's number means nothing.
    pub fn fill(&mut self, board: Board, span: &Span, numbers: &mut Vec<u64>) {
        self.move_to(board, span);
        numbers.clear();
        for (piece, offsets) in self.pieces(board, span.row) {
            let start = numbers.len();
            numbers.extend(offsets.iter().map(|&offset| piece.before + u64::from(offset)));
            if let Some((_, at)) = piece.gap.filter(|&(row, _)| row == span.row) {
                numbers[start + at] = piece.owner.unwrap_or(0);
            }
        }
    }
}

/// Gives each cell of the square its tile's number. A row of the stencil is 2^`leaf_k` long.
fn paint(square: Square, order: Order, stencil: &mut [u16], leaf_k: u8) {
    if square.k == 0 {
        return;
    }
    for cell in square.centre().cells() {
        stencil[((cell.row << leaf_k) + cell.column) as usize] = square.before as u16;
    }
    if square.k > 1 {
        for quadrant in square.quadrants(order) {
            paint(quadrant, order, stencil, leaf_k);
        }
    }
}
