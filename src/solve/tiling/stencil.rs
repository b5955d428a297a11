//! Rows of one byte a cell, copied from stencils.
//!
//! A leaf of up to 512×512 is drawn once for each corner that its gap can be in. A row is then one copy
//! for each leaf, and a patch where a larger tile reaches into the gap. Only the leaf that holds the
//! hole is new, and it is put together from the smaller stencils.

use super::band::{Band, Span, for_each_leaf};
use super::square::Square;
use crate::format::Order;
use crate::model::{Board, Cell, Corner, Shape, Tile};

const LEAF_K: u8 = 9;
/// Colours repeat every four cells, so no smaller square can be copied.
const SMALLEST_COPIED_K: u8 = 2;

/// What the byte of each covered cell says.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Palette {
    /// Its tile's shape, by the shape's index.
    Shapes([u8; 4]),
    /// A letter from `a` to `f` that no touching tile has.
    ///
    /// Tiles of 2×2 squares take four letters by the parity of their row and column. Centres of 4×4
    /// squares never touch each other, and nor do centres of larger ones, so two more suffice.
    Colors,
    /// Four times its tile's shape index, plus its place among the tile's cells in reading order.
    Parts,
}

/// The tile that covers `cell`, from the cell's byte in [`Palette::Parts`].
#[inline]
pub(crate) fn tile_of(cell: Cell, part: u8) -> Tile {
    let shape = Shape::from_index(usize::from(part / 4));
    let within = shape.cells()[usize::from(part % 4)];
    Tile { origin: Cell::new(cell.row - within.row, cell.column - within.column), shape }
}

impl Palette {
    /// The byte for `cell`, which the centre tile of `square` covers.
    fn byte(self, square: Square, cell: Cell) -> u8 {
        let tile = square.centre();
        match self {
            Self::Shapes(symbols) => symbols[tile.shape.index()],
            Self::Colors => match square.k {
                1 => b'a' + (cell.row / 2 % 2 + cell.column / 2 % 2 * 2) as u8,
                2 => b'e',
                _ => b'f',
            },
            Self::Parts => {
                (4 * tile.shape.index() + tile.cells().iter().filter(|&&own| own < cell).count()) as u8
            }
        }
    }
}

/// A leaf's share of each row of a band.
struct Piece {
    source: usize,
    length: usize,
}

/// A gap in a band, and what covers it.
struct Patch {
    row: u32,
    at: usize,
    byte: u8,
}

pub(crate) struct ByteRows {
    palette: Palette,
    hole: u8,
    /// For each `k` so far, five stencils back to back: see [`super::band::Leaf::stencil`].
    stencils: Vec<Vec<u8>>,
    /// The square that the fifth stencil of its size shows.
    holed: Option<Square>,
    band: Band,
    pieces: Vec<Piece>,
    patches: Vec<Patch>,
}

impl ByteRows {
    pub fn new(palette: Palette, hole: u8) -> Self {
        Self {
            palette,
            hole,
            stencils: vec![],
            holed: None,
            band: Band::default(),
            pieces: vec![],
            patches: vec![],
        }
    }

    /// Writes one byte for each column of `span` to the start of `cells`.
    pub fn fill(&mut self, board: Board, span: &Span, cells: &mut [u8]) {
        self.fill_down(board, span, 1, cells, span.columns.len());
    }

    /// As [`Self::fill`], for up to `most` rows from `span` down, each `stride` bytes after the last.
    ///
    /// Stops at the end of the band, and returns how many rows it wrote.
    pub fn fill_down(
        &mut self,
        board: Board,
        span: &Span,
        most: usize,
        cells: &mut [u8],
        stride: usize,
    ) -> usize {
        // Larger leaves mean fewer copies, but the one with the hole is drawn anew for each board.
        let leaf_k = (board.k() / 2 + 3).min(board.k()).min(LEAF_K);
        if self.band.moves_to(board, span, leaf_k) {
            self.plan_band(board, span, leaf_k);
        }
        let (top, leaf_side) = (span.row as usize % (1 << leaf_k), 1 << leaf_k);
        let rows = most.min(leaf_side - top);
        for (row, mut cells) in (top..top + rows).zip(cells.chunks_mut(stride)) {
            let stencils = &self.stencils[usize::from(leaf_k)][row * leaf_side..];
            for piece in &self.pieces {
                let (own, rest) = cells.split_at_mut(piece.length);
                own.copy_from_slice(&stencils[piece.source..][..piece.length]);
                cells = rest;
            }
        }
        let written = span.row..span.row + rows as u32;
        if top == 0 || top + rows == leaf_side || written.contains(&board.hole().row) {
            for patch in self.patches.iter().filter(|patch| written.contains(&patch.row)) {
                cells[(patch.row - span.row) as usize * stride + patch.at] = patch.byte;
            }
        }
        rows
    }

    /// Draws the stencils that are still missing, and lists the copies and patches that make a row of the band.
    fn plan_band(&mut self, board: Board, span: &Span, leaf_k: u8) {
        while self.stencils.len() <= leaf_k.into() {
            let k = self.stencils.len() as u8;
            self.stencils.push(vec![0; 5 << (2 * k)]);
            for corner in Corner::ALL {
                self.draw(Square::with_gap_in(corner, k), corner as usize);
            }
        }
        self.pieces.clear();
        self.patches.clear();
        let mut at = 0;
        for_each_leaf(board, Order::Z, leaf_k, span, |leaf| {
            if leaf.stencil() == 4 && self.holed.replace(leaf.square) != Some(leaf.square) {
                self.draw(leaf.square.alone(), 4);
            }
            if let Some((row, column)) = leaf.gap() {
                let byte = leaf.owner.map_or(self.hole, |owner| self.palette.byte(owner, leaf.square.gap));
                self.patches.push(Patch { row, at: at + column, byte });
            }
            let source = (leaf.stencil() << (2 * leaf_k)) + leaf.columns.start;
            self.pieces.push(Piece { source, length: leaf.columns.len() });
            at += leaf.columns.len();
        });
    }

    fn draw(&mut self, square: Square, slot: usize) {
        let (smaller, own) = self.stencils.split_at_mut(square.k.into());
        let canvas = &mut own[0][slot << (2 * square.k)..];
        paint(square, self.palette, smaller, canvas, square.side() as usize);
    }
}

/// Draws a square by the recursion, but copies each part of it that a `smaller` stencil already shows.
fn paint(square: Square, palette: Palette, smaller: &[Vec<u8>], canvas: &mut [u8], stride: usize) {
    let index = |cell: Cell| cell.row as usize * stride + cell.column as usize;
    let side = square.side() as usize;
    match (square.gap_corner(), smaller.get(usize::from(square.k))) {
        _ if square.k == 0 => {}
        (Some(corner), Some(stencils)) if square.k >= SMALLEST_COPIED_K => {
            let stencil = &stencils[corner as usize * side * side..][..side * side];
            for (from, to) in
                stencil.chunks_exact(side).zip(canvas[index(square.origin)..].chunks_mut(stride))
            {
                to[..side].copy_from_slice(from);
            }
        }
        _ => {
            for quadrant in square.quadrants(Order::Z) {
                paint(quadrant, palette, smaller, canvas, stride);
            }
            for cell in square.centre().cells() {
                canvas[index(cell)] = palette.byte(square, cell);
            }
        }
    }
}
