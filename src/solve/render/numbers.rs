//! The `numbers` notation, with no division for most cells.
//!
//! The numbers of one leaf nearly always differ only in their last four digits. So a cell is a copy
//! of the leaf's template, and four digits from a table on top:
//!
//! ```text
//! "  1230000 "  +  "4567"  =  "  1234567 "
//! ```

use std::io;

use super::field::{Field, MAX_FIELD_BYTES, longest, padded, write_fields, write_looked_up};
use super::grid;
use super::renderer::BoardWriter;
use super::sink::Sink;
use super::window::Window;
use crate::board::{Board, tile_count};
use crate::format::{Format, digit_count};
use crate::solve::tiling::{NUMBERED_LEAF_K, NumberedPiece, NumberedRows, Numbering, Span};

const SHORT: usize = 8;
const MEDIUM: usize = 16;
const TEN_THOUSAND: u64 = 10_000;

/// This exceeds the number of tiles in a leaf. It is a power of two, so `offset % OFFSETS` is a
/// cheap way to avoid a bounds check.
const OFFSETS: usize = (tile_count(NUMBERED_LEAF_K) as usize).next_power_of_two();

/// The digits `0000` to `9999`. Unused entries follow, so that a slice of [`OFFSETS`] entries can
/// start at any of them.
static FOUR_DIGITS: [[u8; 4]; TEN_THOUSAND as usize + OFFSETS] = {
    let mut table = [[0; 4]; TEN_THOUSAND as usize + OFFSETS];
    let mut n = 0;
    while n < TEN_THOUSAND as usize {
        table[n] = [
            b'0' + (n / 1000) as u8,
            b'0' + (n / 100 % 10) as u8,
            b'0' + (n / 10 % 10) as u8,
            b'0' + (n % 10) as u8,
        ];
        n += 1;
    }
    table
};

/// The field that ten thousand consecutive numbers share, with a gap for their last four digits.
#[derive(Clone, Copy)]
struct Template<const N: usize> {
    /// Any of the numbers divided by ten thousand, such as 123 for 1,234,567.
    leading: u64,
    field: Field<N>,
    /// The index in the field at which the last four digits go.
    digits_at: usize,
}

impl<const N: usize> Template<N> {
    #[inline(always)]
    fn put(&self, digits: [u8; 4], slot: &mut [u8; N]) -> usize {
        self.field.put_with(digits, self.digits_at, slot)
    }

    #[inline(always)]
    fn filled(&self, digits: [u8; 4]) -> Field<N> {
        Field::made_by(|slot| self.put(digits, slot))
    }
}

/// How the numbers of one leaf are turned into text.
#[derive(Clone, Copy)]
enum Plan<const N: usize> {
    /// All the numbers are below ten thousand. The value is the leaf's first number.
    Small(usize),
    /// All the numbers share this template. The value is the last four digits of the leaf's first
    /// number.
    Shared(Template<N>, usize),
    /// The numbers cross a multiple of ten thousand, as 19,900 to 20,240 do, so each is formatted
    /// separately.
    Each,
}

/// Writes any number as a field of at most `N` bytes.
struct NumberWriter<'a, const N: usize> {
    format: &'a Format,
    /// The fields of the numbers from 0 up, which are made when they are first needed. Only those
    /// below ten thousand are used.
    small: Vec<Field<N>>,
    /// A cache of recent templates, indexed by `leading % 8`.
    recent: [Template<N>; 8],
    /// The plan for each piece of the current band.
    planned: Vec<Plan<N>>,
}

impl<'a, const N: usize> NumberWriter<'a, N> {
    fn new(format: &'a Format) -> Self {
        let unused = Template {
            leading: 0,
            field: Field::EMPTY,
            digits_at: 0,
        };
        Self {
            format,
            small: vec![],
            recent: [unused; 8],
            planned: vec![],
        }
    }

    #[cold]
    fn field(&self, number: u64) -> Field<N> {
        Field::new(&padded(
            self.format,
            itoa::Buffer::new().format(number),
            self.format.cell_separator(),
        ))
    }

    #[inline]
    fn template(&mut self, leading: u64) -> &Template<N> {
        let slot = leading as usize % self.recent.len();
        if self.recent[slot].leading != leading {
            let digits = digit_count(leading) + 4;
            let end = if self.format.width < 0 {
                digits
            } else {
                digits.max(self.format.field_width())
            };
            let field = self.field(leading * TEN_THOUSAND).without(end - 4..end);
            self.recent[slot] = Template {
                leading,
                field,
                digits_at: end - 4,
            };
        }
        &self.recent[slot]
    }

    /// Extends `small` to hold the fields of all numbers below `end`.
    #[inline(always)]
    fn extend_small(&mut self, end: usize) {
        while self.small.len() < end {
            self.small.push(self.field(self.small.len() as u64));
        }
    }

    /// Formats one number. This is the slow path, since it takes a division.
    #[inline(always)]
    fn number_field(&mut self, number: u64) -> Field<N> {
        let (leading, last) = (number / TEN_THOUSAND, (number % TEN_THOUSAND) as usize);
        if leading > 0 {
            return self.template(leading).filled(FOUR_DIGITS[last]);
        }
        self.extend_small(last + 1);
        self.small[last]
    }

    /// Writes the number of tile `before + tile` for each of `tiles`.
    #[inline(never)]
    fn write_each<T: Copy + Into<u64>>(
        &mut self,
        before: u64,
        tiles: &[T],
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        let first = self.format.first + before;
        write_fields(tiles, sink, |tile| self.number_field(first + tile.into()))
    }

    fn write_hole(&self, sink: &mut Sink<'_>) -> io::Result<()> {
        sink.write(
            padded(
                self.format,
                self.format.hole_symbol(),
                self.format.cell_separator(),
            )
            .as_bytes(),
        )
    }

    fn plan(&mut self, piece: &NumberedPiece) -> Plan<N> {
        let first = self.format.first + piece.before;
        let (leading, last) = (first / TEN_THOUSAND, (first % TEN_THOUSAND) as usize);
        if last + tile_count(NUMBERED_LEAF_K) as usize > TEN_THOUSAND as usize {
            Plan::Each
        } else if leading == 0 {
            self.extend_small(last + OFFSETS);
            Plan::Small(last)
        } else {
            Plan::Shared(*self.template(leading), last)
        }
    }

    /// Writes cells of the band's piece number `index`. Each cell's tile is `before` plus its
    /// offset.
    #[inline(always)]
    fn write_offsets(
        &mut self,
        index: usize,
        before: u64,
        offsets: &[u16],
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        match self.planned[index] {
            Plan::Small(first) => {
                let fields = &self.small[first..][..OFFSETS];
                write_fields(offsets, sink, |offset| {
                    fields[usize::from(offset) % OFFSETS]
                })
            }
            Plan::Shared(template, last) => {
                let digits = &FOUR_DIGITS[last..][..OFFSETS];
                let look_up = |offset| digits[usize::from(offset) % OFFSETS];
                write_looked_up(offsets, sink, look_up, |digits, slot| {
                    template.put(digits, slot)
                })
            }
            Plan::Each => self.write_each(before, offsets, sink),
        }
    }

    /// Writes one span of a board whose tiles are numbered in the order of the recursion.
    fn write_recursive(
        &mut self,
        rows: &mut NumberedRows,
        board: Board,
        span: &Span,
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        if rows.move_to(board, span) {
            self.planned = rows
                .pieces(board, span.row)
                .map(|(piece, _)| self.plan(piece))
                .collect();
        }
        for (index, (piece, mut offsets)) in rows.pieces(board, span.row).enumerate() {
            if let Some((row, at)) = piece.gap
                && row == span.row
            {
                self.write_offsets(index, piece.before, &offsets[..at], sink)?;
                match piece.owner {
                    Some(tile) => self.write_each(0, &[tile], sink)?,
                    None => self.write_hole(sink)?,
                }
                offsets = &offsets[at + 1..];
            }
            self.write_offsets(index, piece.before, offsets, sink)?;
        }
        Ok(())
    }

    /// Writes tiles that are numbered in reading order. Those numbers do not follow the leaves, but
    /// they rise slowly along a row.
    fn write_tiles(&mut self, tiles: &[u64], sink: &mut Sink<'_>) -> io::Result<()> {
        for tiles in tiles.chunks(128) {
            // Neighbours in a row mostly share their leading digits.
            let first = self.format.first;
            let leading = (first + tiles[0]) / TEN_THOUSAND;
            if leading == 0 {
                self.write_each(0, tiles, sink)?;
                continue;
            }
            let template = *self.template(leading);
            let lowest = (leading * TEN_THOUSAND).wrapping_sub(first);
            if are_within(tiles, lowest, lowest.wrapping_add(TEN_THOUSAND - 1)) {
                let look_up = |tile: u64| FOUR_DIGITS[tile.wrapping_sub(lowest) as usize];
                write_looked_up(tiles, sink, look_up, |digits, slot| {
                    template.put(digits, slot)
                })?;
            } else {
                self.write_each(0, tiles, sink)?;
            }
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
        grid::write_rows(
            board,
            window,
            self.format.cell_separator().len(),
            sink,
            |span, sink| match rows {
                Numbering::Recursive(rows) => self.write_recursive(rows, board, span, sink),
                Numbering::Reading(rows) => {
                    rows.fill(board, span, &mut tiles);
                    let hole = board.hole();
                    let mut tiles = &tiles[..];
                    if hole.row == span.row && span.columns.contains(&hole.column) {
                        let at = (hole.column - span.columns.start) as usize;
                        self.write_tiles(&tiles[..at], sink)?;
                        self.write_hole(sink)?;
                        tiles = &tiles[at + 1..];
                    }
                    self.write_tiles(tiles, sink)
                }
            },
        )
    }
}

/// Whether every tile lies in `lowest..=highest`. It tests the sign bits of the differences, which
/// takes fewer vector instructions than comparing would.
fn are_within(tiles: &[u64], lowest: u64, highest: u64) -> bool {
    let signs = tiles.iter().fold(0, |signs, &tile| {
        signs | tile.wrapping_sub(lowest) | highest.wrapping_sub(tile)
    });
    signs >> 63 == 0
}

/// Writes each board with the smallest field size that holds its numbers, since a field is always
/// copied whole.
pub(super) struct Numbers<'a> {
    rows: Numbering,
    short: NumberWriter<'a, SHORT>,
    medium: NumberWriter<'a, MEDIUM>,
    long: NumberWriter<'a, MAX_FIELD_BYTES>,
}

impl<'a> Numbers<'a> {
    pub fn new(format: &'a Format) -> Self {
        Self {
            rows: Numbering::new(format.order),
            short: NumberWriter::new(format),
            medium: NumberWriter::new(format),
            long: NumberWriter::new(format),
        }
    }
}

impl BoardWriter for Numbers<'_> {
    fn write(&mut self, board: Board, window: &Window, sink: &mut Sink<'_>) -> io::Result<()> {
        let format = self.short.format;
        let digits = digit_count(format.last_number(board.k()).max(TEN_THOUSAND));
        let bytes = longest(format, digits);
        if bytes <= SHORT {
            self.short.write(&mut self.rows, board, window, sink)
        } else if bytes <= MEDIUM {
            self.medium.write(&mut self.rows, board, window, sink)
        } else {
            self.long.write(&mut self.rows, board, window, sink)
        }
    }
}
