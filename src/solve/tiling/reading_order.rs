//! Numbers the tiles in reading order, which sorts them by their first cells, row by row.
//!
//! A tile's number is how many first cells come before its own, and its first cell is in the same
//! row or the one above. So two rows of running counts number every cell. A window gets its
//! starting count from the recursion, where only a few kinds of square at each size straddle its
//! row.

use std::collections::HashMap;

use super::band::Span;
use super::square::Square;
use super::stencil::{ByteRows, Palette, tile_of};
use crate::board::{Board, Cell, Shape, Tile, tile_count};
use crate::format::Order;

/// The hole's byte in [`Palette::Parts`]. It is not a multiple of four, because those mean the
/// first cell of a tile.
const HOLE: u8 = 15;

/// The column of a tile's first cell, and the index of the tile's shape.
#[derive(Clone, Copy, Default)]
pub(crate) struct FirstCell {
    pub column: u32,
    pub shape: u8,
}

impl FirstCell {
    pub fn tile(self, row: u32) -> Tile {
        tile_of(Cell::new(row, self.column), 4 * self.shape)
    }
}

pub(crate) struct ReadingOrderRows {
    parts: ByteRows,
    row_parts: Vec<u8>,
    firsts: Vec<FirstCell>,
    /// For each column, the number of tiles that start before the cell in the row above, and before
    /// the cell in the current row.
    counts: Vec<[u64; 2]>,
    /// The last span that was counted, and the running count at its end.
    counted: Option<(Board, Span, u64)>,
}

impl ReadingOrderRows {
    pub fn new() -> Self {
        Self {
            parts: ByteRows::new(Palette::Parts, HOLE),
            row_parts: vec![],
            firsts: vec![],
            counts: vec![],
            counted: None,
        }
    }

    /// The tiles whose first cell is in `span`, from left to right.
    pub fn first_cells(&mut self, board: Board, span: &Span) -> &[FirstCell] {
        self.read_parts(board, span);
        self.firsts.resize(span.columns.len(), FirstCell::default());
        // To avoid a branch, every cell is stored. The next one overwrites it unless it was a
        // tile's first cell.
        let mut count = 0;
        for (column, &part) in span.columns.clone().zip(&self.row_parts) {
            self.firsts[count] = FirstCell {
                column,
                shape: part / 4,
            };
            count += usize::from(part % 4 == 0);
        }
        &self.firsts[..count]
    }

    /// Replaces `numbers` with the number of the tile on each cell of `span`. Tiles count from 0,
    /// and the number on the hole is meaningless.
    pub fn fill(&mut self, board: Board, span: &Span, numbers: &mut Vec<u64>) {
        // A tile's first cell may be one column outside the span.
        let columns =
            span.columns.start.saturating_sub(1)..(span.columns.end + 1).min(board.side());
        if span.row > 0 {
            let above = Span {
                row: span.row - 1,
                columns: columns.clone(),
            };
            let is_counted = self
                .counted
                .as_ref()
                .is_some_and(|(last_board, last, _)| *last_board == board && *last == above);
            if !is_counted {
                self.count(board, above);
            }
        }
        let skipped = (span.columns.start - columns.start) as usize;
        self.count(
            board,
            Span {
                row: span.row,
                columns,
            },
        );

        let steps = steps_to_first_cell();
        let counts = self.counts.as_flattened();
        let parts = self
            .row_parts
            .iter()
            .enumerate()
            .skip(skipped)
            .take(span.columns.len());
        numbers.clear();
        numbers.extend(
            parts.map(|(at, part)| {
                counts[(2 * at).wrapping_add_signed(steps[usize::from(part % 16)])]
            }),
        );
    }

    fn read_parts(&mut self, board: Board, span: &Span) {
        self.row_parts.resize(span.columns.len(), HOLE);
        self.parts.fill(board, span, &mut self.row_parts);
    }

    /// Makes `span` the current row of `counts`. If it directly follows the last span in reading
    /// order, the count carries on from there. Otherwise [`tiles_before`] computes it.
    fn count(&mut self, board: Board, span: Span) {
        let mut count = match &self.counted {
            _ if span.row == 0 && span.columns.start == 0 => 0,
            Some((last_board, last, count))
                if *last_board == board
                    && last.row + 1 == span.row
                    && last.columns.end == board.side()
                    && span.columns.start == 0 =>
            {
                *count
            }
            _ => tiles_before(
                board.into(),
                Cell::new(span.row, span.columns.start),
                &mut HashMap::new(),
            ),
        };
        self.read_parts(board, &span);
        self.counts.resize(span.columns.len(), [0; 2]);
        for (counts, part) in self.counts.iter_mut().zip(&self.row_parts) {
            *counts = [counts[1], count];
            count += u64::from(part % 4 == 0);
        }
        self.counted = Some((board, span, count));
    }
}

/// For each byte of [`Palette::Parts`], the offset in the flattened `counts` from a cell's own pair
/// to the count at its tile's first cell.
///
/// For a first cell the offset is 1, which picks the current row's count. For the cell below it the
/// offset is 0, which picks the count of the row above.
fn steps_to_first_cell() -> [isize; 16] {
    let mut steps = [0; 16];
    for index in 0..4 {
        let cells = Shape::from_index(index).cells();
        for (place, cell) in cells.into_iter().enumerate() {
            let right = cells[0].column as isize - cell.column as isize;
            steps[4 * index + place] = 2 * right + isize::from(cell.row == cells[0].row);
        }
    }
    steps
}

/// How many of the square's tiles start before `cell` in reading order.
///
/// Squares of one size that straddle the cell's row differ only in their gap and in how far `cell`
/// reaches into them. `known` caches the result for each such kind, so k = 30 takes a few hundred
/// steps.
fn tiles_before(square: Square, cell: Cell, known: &mut HashMap<(u8, Cell, u32), u64>) -> u64 {
    if square.k == 0 || cell.row < square.origin.row {
        return 0;
    }
    if cell.row >= square.origin.row + square.side() {
        return tile_count(square.k);
    }
    let key = (
        square.k,
        square.alone().gap,
        cell.column
            .saturating_sub(square.origin.column)
            .min(square.side()),
    );
    if let Some(&count) = known.get(&key) {
        return count;
    }
    let inside: u64 = square
        .quadrants(Order::Z)
        .map(|quadrant| tiles_before(quadrant, cell, known))
        .iter()
        .sum();
    let count = inside + u64::from(square.centre().cells()[0] < cell);
    known.insert(key, count);
    count
}
