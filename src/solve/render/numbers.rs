//! The `numbers` notation, with no division for most cells.
//!
//! The numbers of one leaf nearly always differ only in their last four digits. So a cell is a copy
//! of the leaf's template, and four digits from a table on top:
//!
//! ```text
//! "  1230000 "  +  "4567"  =  "  1234567 "
//! ```

use std::io;

use super::field::{Field, ROOMY, longest, padded, write_fields, write_looked_up};
use super::grid;
use super::pen::Pen;
use super::sink::Sink;
use super::window::Window;
use crate::board::{Board, tile_count};
use crate::format::{Format, digit_count};
use crate::solve::tiling::{NUMBERED_LEAF_K, NumberedPiece, NumberedRows, Numbering, Span};

const SHORT: usize = 8;
const MIDDLING: usize = 16;
const TEN_THOUSAND: u64 = 10_000;

/// More than a leaf has tiles, and a power of two, so that an offset needs no bounds check.
const OFFSETS: usize = (tile_count(NUMBERED_LEAF_K) as usize).next_power_of_two();

static FOUR_DIGITS: [[u8; 4]; TEN_THOUSAND as usize + OFFSETS] = {
    let mut table = [[0; 4]; TEN_THOUSAND as usize + OFFSETS];
    let mut n = 0;
    while n < TEN_THOUSAND as usize {
        table[n] = [
            48 + (n / 1000) as u8,
            48 + (n / 100 % 10) as u8,
            48 + (n / 10 % 10) as u8,
            48 + (n % 10) as u8,
        ];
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
    fn put(&self, digits: [u8; 4], slot: &mut [u8; N]) -> usize {
        self.field.put_with(digits, self.digits_at, slot)
    }

    #[inline(always)]
    fn filled(&self, digits: [u8; 4]) -> Field<N> {
        Field::made_by(|slot| self.put(digits, slot))
    }
}

/// How the numbers of one leaf are spelled.
#[derive(Clone, Copy)]
enum Plan<const N: usize> {
    /// All are below ten thousand, from this one on.
    Small(usize),
    /// One template serves them all, from these last digits on.
    Shared(Template<N>, usize),
    /// They cross a multiple of ten thousand, as 19,900 to 20,240 do.
    Each,
}

/// Writes any number as a field of at most `N` bytes.
struct Speller<'a, const N: usize> {
    format: &'a Format,
    /// The fields of the numbers below ten thousand, as far as they were needed.
    small: Vec<Field<N>>,
    /// The templates last made, each in the slot that its leading digits pick.
    recent: [Template<N>; 8],
    /// For each piece of the band.
    planned: Vec<Plan<N>>,
}

impl<'a, const N: usize> Speller<'a, N> {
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

    /// Makes the fields of the numbers below `end`.
    #[inline(always)]
    fn spell_small(&mut self, end: usize) {
        while self.small.len() < end {
            self.small.push(self.field(self.small.len() as u64));
        }
    }

    /// The plain way: the number is divided and spelled on its own.
    #[inline(always)]
    fn spell(&mut self, number: u64) -> Field<N> {
        let (leading, last) = (number / TEN_THOUSAND, (number % TEN_THOUSAND) as usize);
        if leading > 0 {
            return self.template(leading).filled(FOUR_DIGITS[last]);
        }
        self.spell_small(last + 1);
        self.small[last]
    }

    /// Writes the tiles that are `before` plus each of these.
    #[inline(never)]
    fn write_each<T: Copy + Into<u64>>(
        &mut self,
        before: u64,
        tiles: &[T],
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        let first = self.format.first + before;
        write_fields(tiles, sink, |tile| self.spell(first + tile.into()))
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
        match leading {
            _ if last + tile_count(NUMBERED_LEAF_K) as usize > TEN_THOUSAND as usize => Plan::Each,
            0 => {
                self.spell_small(last + OFFSETS);
                Plan::Small(last)
            }
            _ => Plan::Shared(*self.template(leading), last),
        }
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
            if let Some((_, at)) = piece.gap.filter(|&(row, _)| row == span.row) {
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

    /// For reading order, where numbers have no leaves but rise slowly along a row.
    fn write_tiles(&mut self, tiles: &[u64], sink: &mut Sink<'_>) -> io::Result<()> {
        for tiles in tiles.chunks(128) {
            // Neighbours in a row mostly share their leading digits.
            let (first, leading) = (
                self.format.first,
                (self.format.first + tiles[0]) / TEN_THOUSAND,
            );
            if leading == 0 {
                self.write_each(0, tiles, sink)?;
                continue;
            }
            let (template, lowest) = (
                *self.template(leading),
                (leading * TEN_THOUSAND).wrapping_sub(first),
            );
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
                    let (hole, mut tiles) = (board.hole(), &tiles[..]);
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

/// Whether no difference is negative, which takes a vector fewer steps than comparing would.
fn are_within(tiles: &[u64], lowest: u64, highest: u64) -> bool {
    tiles.iter().fold(0, |signs, &tile| {
        signs | tile.wrapping_sub(lowest) | highest.wrapping_sub(tile)
    }) >> 63
        == 0
}

/// Uses short fields where they do, since a field is copied whole.
pub(super) struct Numbers<'a> {
    rows: Numbering,
    short: Speller<'a, SHORT>,
    middling: Speller<'a, MIDDLING>,
    long: Speller<'a, ROOMY>,
}

impl<'a> Numbers<'a> {
    pub fn new(format: &'a Format) -> Self {
        Self {
            rows: Numbering::new(format.order),
            short: Speller::new(format),
            middling: Speller::new(format),
            long: Speller::new(format),
        }
    }
}

impl Pen for Numbers<'_> {
    fn write(&mut self, board: Board, window: &Window, sink: &mut Sink<'_>) -> io::Result<()> {
        let format = self.short.format;
        match longest(
            format,
            digit_count(format.last_number(board.k()).max(TEN_THOUSAND)),
        ) {
            bytes if bytes <= SHORT => self.short.write(&mut self.rows, board, window, sink),
            bytes if bytes <= MIDDLING => self.middling.write(&mut self.rows, board, window, sink),
            _ => self.long.write(&mut self.rows, board, window, sink),
        }
    }
}
