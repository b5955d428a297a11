//! The `elbows` and `cells` notations: a line for each tile.
//!
//! Inside a leaf there are only 64 rows and 64 columns. Their fields go into one small table, and a
//! leaf is a script of indices into it that depends only on where the gap is.

use std::io;

use super::field::{Field, ROOMY, longest, padded};
use super::grid;
use super::pen::Pen;
use super::sink::Sink;
use super::window::Window;
use crate::format::{Format, Notation, Order, digit_count};
use crate::model::{Board, Cell, Tile};
use crate::solve::tiling::{ReadingOrderRows, Square};

const SHORT: usize = 8;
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
    pair(first).into_iter().chain(pair(second)).chain([pair(third)[0], last]).for_each(visit);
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
    symbols: [Field<N>; 4],
    /// By number: the field within a line, and the one that ends it.
    spelled: Vec<[Field<N>; 2]>,
}

impl<'a, const N: usize> Words<'a, N> {
    fn new(format: &'a Format) -> Self {
        let symbols = format.symbol_texts().map(|symbol| Field::new(&padded(format, &symbol, "\n")));
        Self { format, symbols, spelled: vec![] }
    }

    #[cold]
    fn spell(&self, number: u64) -> [Field<N>; 2] {
        [self.format.cell_separator(), "\n"]
            .map(|ending| Field::new(&padded(self.format, itoa::Buffer::new().format(number), ending)))
    }

    /// Spells each coordinate of this board once, as far as that is worth its memory.
    fn prepare(&mut self, board: Board) {
        let wanted = if N == SHORT { 1 << board.k().min(LARGEST_SPELLED_K) } else { 1 << 12 };
        while self.spelled.len() <= wanted.min(board.side() as usize) {
            self.spelled.push(self.spell(self.spelled.len() as u64));
        }
    }

    #[inline(always)]
    fn field(&self, word: Word, side: u32) -> Field<N> {
        let (number, ending) = match word {
            Word::Row(row) => (self.format.row_number(row, side), 0),
            Word::LastRow(row) => (self.format.row_number(row, side), 1),
            Word::Column(column) => (self.format.column_number(column), 0),
            Word::LastColumn(column) => (self.format.column_number(column), 1),
            Word::Symbol(shape) => return self.symbols[shape],
        };
        self.spelled.get(number as usize).map_or_else(|| self.spell(number)[ending], |fields| fields[ending])
    }

    #[inline(always)]
    fn write_tile(&self, tile: Tile, side: u32, sink: &mut Sink<'_>) -> io::Result<()> {
        let (space, mut at) = (sink.space(6 * N)?, 0);
        for_each_word(self.format, tile, |word| at = self.field(word, side).put(space, at));
        sink.advance(at);
        Ok(())
    }

    /// Fills the table with this leaf's own coordinates, and copies fields out of it as the script says.
    fn write_leaf(&self, leaf: Square, script: &[u8], side: u32, sink: &mut Sink<'_>) -> io::Result<()> {
        let mut table = [Field::<N>::EMPTY; 256];
        for step in 0..leaf.side() {
            let (row, column) = (leaf.origin.row + step, leaf.origin.column + step);
            let [_, last] = self.format.arrange([Word::LastRow(row), Word::LastColumn(column)]);
            table[usize::from(slot(Word::Row(step)))] = self.field(Word::Row(row), side);
            table[usize::from(slot(Word::Column(step)))] = self.field(Word::Column(column), side);
            table[usize::from(slot(Word::LastColumn(step)))] = self.field(last, side);
        }
        table[usize::from(slot(Word::Symbol(0)))..][..4].copy_from_slice(&self.symbols);
        for slots in script.chunks(512) {
            let space = sink.space(slots.len() * N)?;
            let length = slots.iter().fold(0, |at, &slot| table[usize::from(slot)].put(space, at));
            sink.advance(length);
        }
        Ok(())
    }

    fn write(&mut self, scripts: &mut Scripts, board: Board, sink: &mut Sink<'_>) -> io::Result<()> {
        self.prepare(board);
        let (order, side) = (self.format.order, board.side());
        if order == Order::Reading {
            for span in (0..side).flat_map(|row| grid::spans(row, &(0..side))) {
                scripts
                    .reading_order
                    .tiles(board, &span)
                    .try_for_each(|tile| self.write_tile(tile, side, sink))?;
            }
            return Ok(());
        }
        let leaf_k = board.k().min(LEAF_K);
        Square::from(board).descend(order, leaf_k).try_for_each(|square| {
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
        let (listed, script) = &mut self.leaves[leaf.gap_corner().map_or(4, |corner| corner as usize)];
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
        let scripts = Scripts { reading_order: ReadingOrderRows::new(), leaves: Default::default() };
        let short = (longest(format, format.longest_symbol()) <= SHORT).then(|| Words::new(format));
        Self { scripts, short, long: Words::new(format) }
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
