//! The `elbows` and `cells` notations: a line for each tile.
//!
//! Inside a leaf there are only 64 rows and 64 columns. Their fields go into one small table, and a
//! leaf is a script of indices into it that depends only on where the gap is.

use std::io;

use super::field::{Field, ROOMY, longest, padded, write_fields};
use super::grid;
use super::pen::Pen;
use super::sink::Sink;
use super::window::Window;
use crate::board::{Board, Cell, Tile};
use crate::format::{Format, Notation, Order, digit_count};
use crate::solve::tiling::{FirstCell, ReadingOrderRows, Span, Square};

const SHORT: usize = 8;
const SYMBOLS: usize = 4;
const LEAF_K: u8 = 6;
const LEAF_SIDE: usize = 1 << LEAF_K;
/// Larger boards spell their coordinates as they go, which keeps memory small at any size.
const LARGEST_SPELLED_K: u8 = 16;

/// One word of a line. A line's last word ends it; the others end in the separator.
#[derive(Clone, Copy)]
enum Word {
    Row(u32),
    Column(u32),
    /// The last coordinate of a line of cells.
    LastRow(u32),
    LastColumn(u32),
    Symbol(usize),
}

#[inline(always)]
fn for_each_word(format: &Format, tile: Tile, mut visit: impl FnMut(Word)) {
    let pair = |cell: Cell| format.arrange([Word::Row(cell.row), Word::Column(cell.column)]);
    if format.notation == Notation::Elbows {
        pair(tile.elbow()).into_iter().for_each(&mut visit);
        return visit(Word::Symbol(tile.shape.index()));
    }
    let [first, second, third] = tile.cells();
    let [_, last] = format.arrange([Word::LastRow(third.row), Word::LastColumn(third.column)]);
    pair(first)
        .into_iter()
        .chain(pair(second))
        .chain([pair(third)[0], last])
        .for_each(visit);
}

/// Where a word of a leaf stands in its table of 256: rows, columns, last coordinates, and symbols.
fn slot(word: Word) -> u8 {
    let (section, index) = match word {
        Word::Row(row) => (0, row as usize),
        Word::Column(column) => (1, column as usize),
        Word::LastRow(last) | Word::LastColumn(last) => (2, last as usize),
        Word::Symbol(shape) => (3, shape),
    };
    (section * LEAF_SIDE + index) as u8
}

/// The fields of every word.
struct Words<'a, const N: usize> {
    format: &'a Format,
    /// The four symbols. Then two for each number from 0: its field within a line, and the one that ends it.
    spelled: Vec<Field<N>>,
}

impl<'a, const N: usize> Words<'a, N> {
    fn new(format: &'a Format) -> Self {
        let symbols = format
            .symbols
            .clone()
            .map(|symbol| Field::new(&padded(format, &symbol, "\n")));
        Self {
            format,
            spelled: symbols.into(),
        }
    }

    /// Where a word stands in `spelled`, or would.
    #[inline(always)]
    fn entry(&self, word: Word, side: u32) -> usize {
        let (number, ending) = match word {
            Word::Row(row) => (self.format.row_number(row, side), 0),
            Word::LastRow(row) => (self.format.row_number(row, side), 1),
            Word::Column(column) => (self.format.column_number(column), 0),
            Word::LastColumn(column) => (self.format.column_number(column), 1),
            Word::Symbol(shape) => return shape,
        };
        SYMBOLS + 2 * number as usize + ending
    }

    #[cold]
    fn spell(&self, entry: usize) -> Field<N> {
        let (number, ending) = (
            (entry - SYMBOLS) / 2,
            [self.format.cell_separator(), "\n"][entry % 2],
        );
        Field::new(&padded(
            self.format,
            itoa::Buffer::new().format(number),
            ending,
        ))
    }

    /// Spells each coordinate of this board once, as far as that is worth its memory.
    fn prepare(&mut self, board: Board) {
        let most = if N == SHORT {
            1 << LARGEST_SPELLED_K
        } else {
            1 << 12
        };
        while self.spelled.len() < SYMBOLS + 2 * (most.min(board.side() as usize) + 1) {
            self.spelled.push(self.spell(self.spelled.len()));
        }
    }

    #[inline(always)]
    fn field_at(&self, entry: usize) -> Field<N> {
        self.spelled
            .get(entry)
            .copied()
            .unwrap_or_else(|| self.spell(entry))
    }

    #[inline(always)]
    fn field(&self, word: Word, side: u32) -> Field<N> {
        self.field_at(self.entry(word, side))
    }

    fn write_tile(&self, tile: Tile, side: u32, sink: &mut Sink<'_>) -> io::Result<()> {
        let mut entries = Vec::new();
        for_each_word(self.format, tile, |word| {
            entries.push(self.entry(word, side))
        });
        write_fields(&entries, sink, |entry| self.field_at(entry))
    }

    /// Writes the tiles that start in one row, each as a line of `WORDS` words.
    ///
    /// Tiles of one shape differ only in their columns. So each word's entry is that of a tile in column 1, and
    /// for a column two more with each step to the right.
    fn write_row<const WORDS: usize>(
        &self,
        row: u32,
        firsts: &[FirstCell],
        side: u32,
        entries: &mut Vec<[u32; WORDS]>,
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        let lines: [_; 4] = std::array::from_fn(|shape| {
            let (mut starts, mut are_columns, mut index) = ([0; WORDS], [0; WORDS], 0);
            for_each_word(
                self.format,
                FirstCell {
                    column: 1,
                    shape: shape as u8,
                }
                .tile(row),
                |word| {
                    are_columns[index] = if matches!(word, Word::Column(_) | Word::LastColumn(_)) {
                        u32::MAX
                    } else {
                        0
                    };
                    starts[index] = (self.entry(word, side) as u32) - (2 & are_columns[index]);
                    index += 1;
                },
            );
            (starts, are_columns)
        });
        entries.clear();
        entries.extend(firsts.iter().map(|first| {
            let (starts, are_columns) = &lines[usize::from(first.shape % 4)];
            std::array::from_fn(|word| starts[word] + ((2 * first.column) & are_columns[word]))
        }));
        write_fields(entries.as_flattened(), sink, |entry| {
            self.field_at(entry as usize)
        })
    }

    fn write_in_reading_order<const WORDS: usize>(
        &self,
        rows: &mut ReadingOrderRows,
        board: Board,
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        let (side, mut entries) = (board.side(), Vec::new());
        // No tile starts in the last row.
        let mut spans = (0..side - 1).flat_map(|row| grid::spans(row, &(0..side)));
        spans.try_for_each(|span: Span| {
            self.write_row::<WORDS>(
                span.row,
                rows.first_cells(board, &span),
                side,
                &mut entries,
                sink,
            )
        })
    }

    /// Fills the table with this leaf's own coordinates, and copies fields out of it as the script says.
    fn write_leaf(
        &self,
        leaf: Square,
        script: &[u8],
        side: u32,
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        let mut table = [Field::<N>::EMPTY; 256];
        for step in 0..leaf.side() {
            let (row, column) = (leaf.origin.row + step, leaf.origin.column + step);
            let [_, last] = self
                .format
                .arrange([Word::LastRow(row), Word::LastColumn(column)]);
            table[usize::from(slot(Word::Row(step)))] = self.field(Word::Row(row), side);
            table[usize::from(slot(Word::Column(step)))] = self.field(Word::Column(column), side);
            table[usize::from(slot(Word::LastColumn(step)))] = self.field(last, side);
        }
        table[usize::from(slot(Word::Symbol(0)))..][..4].copy_from_slice(&self.spelled[..SYMBOLS]);
        write_fields(script, sink, |word| table[usize::from(word)])
    }

    fn write(
        &mut self,
        scripts: &mut Scripts,
        board: Board,
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        self.prepare(board);
        let (order, side) = (self.format.order, board.side());
        if order == Order::Reading {
            return match self.format.notation {
                Notation::Elbows => {
                    self.write_in_reading_order::<3>(&mut scripts.reading_order, board, sink)
                }
                _ => self.write_in_reading_order::<6>(&mut scripts.reading_order, board, sink),
            };
        }
        let leaf_k = board.k().min(LEAF_K);
        Square::from(board)
            .descend(order, leaf_k)
            .try_for_each(|square| {
                if square.k > leaf_k {
                    self.write_tile(square.centre(), side, sink)
                } else {
                    self.write_leaf(square, scripts.of(square, self.format), side, sink)
                }
            })
    }
}

/// What is kept from one board to the next, whatever the size of a field.
struct Scripts {
    /// Tiles in reading order cross from leaf to leaf, so they have no scripts.
    reading_order: ReadingOrderRows,
    /// One for each corner that the gap can be in and one for elsewhere, each with the leaf it lists.
    leaves: [(Option<Square>, Vec<u8>); 5],
}

impl Scripts {
    fn of(&mut self, leaf: Square, format: &Format) -> &[u8] {
        let (listed, script) =
            &mut self.leaves[leaf.gap_corner().map_or(4, |corner| corner as usize)];
        if listed.replace(leaf.alone()) != Some(leaf.alone()) {
            script.clear();
            for square in leaf.alone().descend(format.order, 1) {
                for_each_word(format, square.centre(), |word| script.push(slot(word)));
            }
        }
        script
    }
}

pub(super) struct List<'a> {
    scripts: Scripts,
    short: Option<Words<'a, SHORT>>,
    long: Words<'a, ROOMY>,
}

impl<'a> List<'a> {
    pub fn new(format: &'a Format) -> Self {
        let scripts = Scripts {
            reading_order: ReadingOrderRows::new(),
            leaves: Default::default(),
        };
        let short = (longest(format, format.longest_symbol()) <= SHORT).then(|| Words::new(format));
        Self {
            scripts,
            short,
            long: Words::new(format),
        }
    }
}

impl Pen for List<'_> {
    fn write(&mut self, board: Board, _: &Window, sink: &mut Sink<'_>) -> io::Result<()> {
        match &mut self.short {
            Some(short) if longest(short.format, digit_count(board.side().into())) <= SHORT => {
                short.write(&mut self.scripts, board, sink)
            }
            _ => self.long.write(&mut self.scripts, board, sink),
        }
    }
}
