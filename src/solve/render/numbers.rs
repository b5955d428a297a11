//! The `numbers` notation, with no division for most cells.
//!
//! The numbers of one leaf nearly always differ only in their last four digits. So a cell is a copy
//! of the leaf's template, and four digits from a table on top:
//!
//! ```text
//! "  1230000 "  +  "4567"  =  "  1234567 "
//! ```

use std::io;

use super::field::{Field, ROOMY, longest, padded};
use super::grid;
use super::pen::Pen;
use super::sink::Sink;
use super::window::Window;
use crate::format::{Format, digit_count};
use crate::model::{Board, tile_count};
use crate::solve::tiling::{NUMBERED_LEAF_K, NumberedPiece, NumberedRows, Numbering, Span};

const SHORT: usize = 16;
const TEN_THOUSAND: u64 = 10_000;

static FOUR_DIGITS: [[u8; 4]; TEN_THOUSAND as usize] = {
    let mut table = [[0; 4]; TEN_THOUSAND as usize];
    let mut n = 0;
    while n < table.len() {
        table[n] =
            [48 + (n / 1000) as u8, 48 + (n / 100 % 10) as u8, 48 + (n / 10 % 10) as u8, 48 + (n % 10) as u8];
        n += 1;
    }
    table
};

/// The field of ten thousand numbers, less their last four digits.
#[derive(Clone, Copy)]
struct Template<const N: usize> {
    /// The numbers divided by ten thousand.
    leading: u64,
    field: Field<N>,
    digits_at: usize,
}

impl<const N: usize> Template<N> {
    #[inline(always)]
    fn put(&self, digits: &[u8; 4], space: &mut [u8], at: usize) -> usize {
        let cell = &mut space[at..at + N];
        let length = self.field.put(cell, 0);
        cell[self.digits_at.min(N - 4)..][..4].copy_from_slice(digits);
        at + length
    }
}

/// Writes any number as a field of at most `N` bytes.
struct Speller<'a, const N: usize> {
    format: &'a Format,
    /// The fields of the numbers below ten thousand, as far as they were needed.
    small: Vec<Field<N>>,
    /// The templates last made, each in the slot that its leading digits pick.
    recent: [Template<N>; 8],
    /// For each piece of the band: its template and its first number's last digits, if one serves it all.
    planned: Vec<Option<(Template<N>, usize)>>,
}

impl<'a, const N: usize> Speller<'a, N> {
    fn new(format: &'a Format) -> Self {
        let unused = Template { leading: 0, field: Field::EMPTY, digits_at: 0 };
        Self { format, small: vec![], recent: [unused; 8], planned: vec![] }
    }

    #[cold]
    fn field(&self, number: u64) -> Field<N> {
        Field::new(&padded(self.format, itoa::Buffer::new().format(number), self.format.cell_separator()))
    }

    #[inline]
    fn template(&mut self, leading: u64) -> &Template<N> {
        let slot = leading as usize % self.recent.len();
        if self.recent[slot].leading != leading {
            let digits = digit_count(leading) + 4;
            let end = if self.format.width < 0 { digits } else { digits.max(self.format.field_width()) };
            self.recent[slot] =
                Template { leading, field: self.field(leading * TEN_THOUSAND), digits_at: end - 4 };
        }
        &self.recent[slot]
    }

    #[inline(always)]
    fn put(&mut self, number: u64, space: &mut [u8], at: usize) -> usize {
        let (leading, last) = (number / TEN_THOUSAND, (number % TEN_THOUSAND) as usize);
        if leading > 0 {
            return self.template(leading).put(&FOUR_DIGITS[last], space, at);
        }
        while self.small.len() <= last {
            self.small.push(self.field(self.small.len() as u64));
        }
        self.small[last].put(space, at)
    }

    /// The plain way: each tile's number is divided and spelled on its own.
    fn write_each(
        &mut self,
        tiles: impl ExactSizeIterator<Item = u64>,
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        let (space, first) = (sink.space(tiles.len() * N)?, self.format.first);
        let length = tiles.fold(0, |at, tile| self.put(first + tile, space, at));
        sink.advance(length);
        Ok(())
    }

    fn write_hole(&self, sink: &mut Sink<'_>) -> io::Result<()> {
        sink.write(padded(self.format, self.format.hole_mark(), self.format.cell_separator()).as_bytes())
    }

    /// One template serves a leaf unless its numbers cross a multiple of 10,000, as 19,900 to 20,240 do.
    fn plan(&mut self, piece: &NumberedPiece) -> Option<(Template<N>, usize)> {
        let first = self.format.first + piece.before;
        let (leading, last) = (first / TEN_THOUSAND, first % TEN_THOUSAND);
        let shared = leading > 0 && last + tile_count(NUMBERED_LEAF_K) <= TEN_THOUSAND;
        shared.then(|| (*self.template(leading), last as usize))
    }

    /// Writes cells of the piece with that index, whose tiles are `before` plus these offsets.
    #[inline(always)]
    fn write_offsets(
        &mut self,
        index: usize,
        before: u64,
        offsets: &[u16],
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        let Some((template, last)) = self.planned[index] else {
            return self.write_each(offsets.iter().map(|&offset| before + u64::from(offset)), sink);
        };
        let (space, digits) = (sink.space(offsets.len() * N)?, &FOUR_DIGITS[last..]);
        let length =
            offsets.iter().fold(0, |at, &offset| template.put(&digits[usize::from(offset)], space, at));
        sink.advance(length);
        Ok(())
    }

    fn write_recursive(
        &mut self,
        rows: &mut NumberedRows,
        board: Board,
        span: &Span,
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        if rows.move_to(board, span) {
            self.planned = rows.pieces(board, span.row).map(|(piece, _)| self.plan(piece)).collect();
        }
        for (index, (piece, mut offsets)) in rows.pieces(board, span.row).enumerate() {
            if let Some((_, at)) = piece.gap.filter(|&(row, _)| row == span.row) {
                self.write_offsets(index, piece.before, &offsets[..at], sink)?;
                match piece.owner {
                    Some(tile) => self.write_each([tile].into_iter(), sink)?,
                    None => self.write_hole(sink)?,
                }
                offsets = &offsets[at + 1..];
            }
            self.write_offsets(index, piece.before, offsets, sink)?;
        }
        Ok(())
    }

    /// For reading order, where numbers have no leaves but rise slowly along a row.
    fn write_tiles(&mut self, tiles: &[u64], sink: &mut Sink<'_>) -> io::Result<()> {
        for tiles in tiles.chunks(128) {
            // Neighbours in a row mostly share their leading digits.
            let (first, leading) = (self.format.first, (self.format.first + tiles[0]) / TEN_THOUSAND);
            if leading == 0 {
                self.write_each(tiles.iter().copied(), sink)?;
                continue;
            }
            let (template, lowest) = (*self.template(leading), (leading * TEN_THOUSAND).wrapping_sub(first));
            let space = sink.space(tiles.len() * N)?;
            let length = tiles.iter().fold(0, |at, tile| match tile.wrapping_sub(lowest) {
                last @ ..TEN_THOUSAND => template.put(&FOUR_DIGITS[last as usize], space, at),
                _ => self.put(first + tile, space, at),
            });
            sink.advance(length);
        }
        Ok(())
    }

    fn write(
        &mut self,
        rows: &mut Numbering,
        board: Board,
        window: &Window,
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        let mut tiles = Vec::new();
        grid::write_rows(board, window, self.format.cell_separator().len(), sink, |span, sink| match rows {
            Numbering::Recursive(rows) => self.write_recursive(rows, board, span, sink),
            Numbering::Reading(rows) => {
                rows.fill(board, span, &mut tiles);
                let (hole, mut tiles) = (board.hole(), &tiles[..]);
                if hole.row == span.row && span.columns.contains(&hole.column) {
                    let at = (hole.column - span.columns.start) as usize;
                    self.write_tiles(&tiles[..at], sink)?;
                    self.write_hole(sink)?;
                    tiles = &tiles[at + 1..];
                }
                self.write_tiles(tiles, sink)
            }
        })
    }
}

/// Uses short fields where they do, since a field is copied whole.
pub(super) struct Numbers<'a> {
    rows: Numbering,
    short: Speller<'a, SHORT>,
    long: Speller<'a, ROOMY>,
}

impl<'a> Numbers<'a> {
    pub fn new(format: &'a Format) -> Self {
        Self { rows: Numbering::new(format.order), short: Speller::new(format), long: Speller::new(format) }
    }
}

impl Pen for Numbers<'_> {
    fn write(&mut self, board: Board, window: &Window, sink: &mut Sink<'_>) -> io::Result<()> {
        let format = self.short.format;
        if longest(format, digit_count(format.last_number(board.k()))) <= SHORT {
            self.short.write(&mut self.rows, board, window, sink)
        } else {
            self.long.write(&mut self.rows, board, window, sink)
        }
    }
}
