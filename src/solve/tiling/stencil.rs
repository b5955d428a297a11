//! Rows of one byte a cell, copied from stencils.
//!
//! A leaf of up to 512×512 is drawn once for each corner that its gap can be in. A row is then one copy
//! for each leaf, and a patch where a larger tile reaches into the gap. Only the leaf that holds the
//! hole is new, and it is put together from the smaller stencils.

use super::band::{Band, Span, for_each_leaf};
use super::copy::{Strided, copy_rows};
use super::square::Square;
use crate::board::{Board, Cell, Corner, Shape, Tile};
use crate::format::Order;

const LEAF_K: u8 = 9;
/// Colours repeat every four cells, so no smaller square can be copied.
const SMALLEST_COPIED_K: u8 = 2;
/// Squares of this size are drawn once for every cell that the gap can be, which ends the recursion early.
const FINAL_K: u8 = 4;
const FINAL_SIDE: usize = 1 << FINAL_K;

type FinalSquare = [u8; FINAL_SIDE * FINAL_SIDE];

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
    Tile {
        origin: Cell::new(cell.row - within.row, cell.column - within.column),
        shape,
    }
}

impl Palette {
    /// The byte for `cell`, which the centre tile of `square` covers.
    #[inline(always)]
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
                (4 * tile.shape.index() + tile.cells().iter().filter(|&&own| own < cell).count())
                    as u8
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
    /// By the gap's place in reading order, as far as they were needed.
    finals: Vec<Option<Box<FinalSquare>>>,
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
            finals: vec![None; FINAL_SIDE * FINAL_SIDE],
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
        let (stencils, mut at) = (&self.stencils[usize::from(leaf_k)][top * leaf_side..], 0);
        for piece in &self.pieces {
            let from = Strided {
                cells: &stencils[piece.source..],
                stride: leaf_side,
            };
            copy_rows(
                from,
                Strided {
                    cells: &mut cells[at..],
                    stride,
                },
                rows,
                piece.length,
                |from, to| to.copy_from_slice(from),
            );
            at += piece.length;
        }
        let written = span.row..span.row + rows as u32;
        if top == 0 || top + rows == leaf_side || written.contains(&board.hole().row) {
            for patch in self
                .patches
                .iter()
                .filter(|patch| written.contains(&patch.row))
            {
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
                let byte = leaf
                    .owner
                    .map_or(self.hole, |owner| self.palette.byte(owner, leaf.square.gap));
                self.patches.push(Patch {
                    row,
                    at: at + column,
                    byte,
                });
            }
            let source = (leaf.stencil() << (2 * leaf_k)) + leaf.columns.start;
            self.pieces.push(Piece {
                source,
                length: leaf.columns.len(),
            });
            at += leaf.columns.len();
        });
    }

    fn draw(&mut self, square: Square, slot: usize) {
        let (smaller, own) = self.stencils.split_at_mut(square.k.into());
        let (cells, stride) = (
            &mut own[0][slot << (2 * square.k)..],
            square.side() as usize,
        );
        let (mut canvas, palette) = (Canvas { cells, stride }, self.palette);
        if square.k <= FINAL_K {
            canvas.paint(square, 0, palette, smaller);
            return;
        }
        let left = canvas.paint(square, FINAL_K, palette, smaller);
        let gap = left.alone().gap;
        let drawn = self.finals[gap.row as usize * FINAL_SIDE + gap.column as usize]
            .get_or_insert_with(|| {
                let mut cells = Box::new([0; FINAL_SIDE * FINAL_SIDE]);
                Canvas {
                    cells: &mut *cells,
                    stride: FINAL_SIDE,
                }
                .paint(left.alone(), 0, palette, smaller);
                cells
            });
        canvas.copy(&**drawn, left);
    }
}

struct Canvas<'a> {
    cells: &'a mut [u8],
    stride: usize,
}

impl Canvas<'_> {
    fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.stride + cell.column as usize
    }

    #[inline(always)]
    fn copy(&mut self, stencil: &[u8], square: Square) {
        let (side, start) = (square.side() as usize, self.index(square.origin));
        let to = Strided {
            cells: &mut self.cells[start..],
            stride: self.stride,
        };
        copy_rows(
            Strided {
                cells: stencil,
                stride: side,
            },
            to,
            side,
            side,
            |from, to| to.copy_from_slice(from),
        );
    }

    /// Draws a square by the recursion, all but the one of `last_k` around its gap, which it returns. At each
    /// level three quadrants have their gap at the centre, so a `smaller` stencil already shows them.
    fn paint(
        &mut self,
        mut square: Square,
        last_k: u8,
        palette: Palette,
        smaller: &[Vec<u8>],
    ) -> Square {
        while square.k > last_k {
            let shape = square.centre().shape;
            for corner in shape.corners() {
                let quadrant = square.quadrant(corner, Order::Z);
                if quadrant.k >= SMALLEST_COPIED_K {
                    let stencils = &smaller[usize::from(quadrant.k)];
                    self.copy(
                        &stencils[(corner.opposite() as usize) << (2 * quadrant.k)..],
                        quadrant,
                    );
                } else {
                    self.paint(quadrant, 0, palette, smaller);
                }
                self.cells[self.index(quadrant.gap)] = palette.byte(square, quadrant.gap);
            }
            square = square.quadrant(shape.lacks, Order::Z);
        }
        square
    }
}
