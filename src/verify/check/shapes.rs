//! The `shapes` notation, checked 64 cells at a time.
//!
//! In reading order, the first free cell and its symbol fix the whole tile, so a grid decodes in one
//! way or not at all. A row becomes one bit mask for each symbol. The cells that the row above did not
//! claim start tiles, and those claim cells of the row below:
//!
//! ```text
//! starts   aa   bb   c.   .d
//! claims   a.   .b   cc   dd
//! ```

use super::simd::{BLOCK, Kernel, Lanes, low_bits};
use crate::model::Board;

const EVEN: u64 = 0x5555_5555_5555_5555;

/// For 64 columns and each symbol, the cells that have a cell of their own tile right below.
pub(super) type Stems = [u64; 4];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RowState {
    Sound,
    /// Every cell is a symbol, but they make no tiles.
    Broken,
    /// Some cell other than the hole is no symbol.
    Foreign,
}

/// What the rows so far claim of the next one.
#[derive(Default)]
pub(crate) struct Claims {
    /// With one empty word at the end, for the last word to look at.
    above: Vec<Stems>,
    current: Vec<Stems>,
}

impl Claims {
    #[inline(always)]
    pub fn start(&mut self, board: Board) {
        let words = (board.side() as usize).div_ceil(BLOCK);
        for stems in [&mut self.above, &mut self.current] {
            stems.resize(words + 1, [0; 4]);
            stems[words] = [0; 4];
        }
        self.above.fill([0; 4]);
    }

    pub fn above(&self) -> &[Stems] {
        &self.above
    }

    /// Makes the row just checked the one above.
    #[inline(always)]
    pub fn advance(&mut self) {
        std::mem::swap(&mut self.above, &mut self.current);
    }

    /// `cells` holds the row, and may be loaded up to the next multiple of 64.
    #[inline(always)]
    pub fn check_row(
        &mut self,
        lanes: impl Lanes,
        board: Board,
        row: u32,
        cells: &[u8],
        symbols: [u8; 4],
    ) -> RowState {
        let side = board.side() as usize;
        let (words, on_board) = (side.div_ceil(BLOCK), low_bits(side));
        let hole = board.hole();
        let hole_word = if row == hole.row { hole.column as usize / BLOCK } else { usize::MAX };
        let (above, current) = (&self.above[..=words], &mut self.current[..words]);
        let (mut broken, mut foreign) = (0, 0);
        // The top bit of the word before: a lone `a` or `b`, and a `c` or `d` here or above.
        let (mut open_a, mut open_b, mut last_c, mut last_d, mut c_above) = (0, 0, 0, 1, 0);

        for (word, block) in cells.as_chunks().0[..words].iter().enumerate() {
            let [a, b, c, d] = [
                lanes.equal(block, symbols[0]) & on_board,
                lanes.equal(block, symbols[1]) & on_board,
                lanes.equal(block, symbols[2]) & on_board,
                lanes.equal(block, symbols[3]) & on_board,
            ];
            let hole_bit = if word == hole_word { 1 << (hole.column % 64) } else { 0 };
            foreign |= (a | b | c | d) ^ on_board ^ hole_bit;

            let [stem_a, stem_b, stem_c, stem_d] = above[word];
            // A `c` owes the cell below and the one right of it; a `d` the cell below and the one left.
            let owed_c = stem_c | stem_c << 1 | c_above;
            let owed_d = stem_d | stem_d >> 1 | above[word + 1][3] << 63;
            c_above = stem_c >> 63;
            broken |= stem_a & !a | stem_b & !b | owed_c & !c | owed_d & !d;
            let [a, b, c, d] = [a ^ stem_a, b ^ stem_b, c ^ owed_c, d ^ owed_d];

            // Free `a` and `b` pair up from the left of each run: `aabbaa` has left cells 0, 2 and 4. Adding
            // a run's lowest bit carries through the run and clears it. Doing that only to runs that start
            // on an even column tells them from the rest, whose left cells are the odd ones.
            let unpaired = (a | b) & !(open_a | open_b);
            let even_runs = unpaired & !unpaired.wrapping_add(unpaired & !(unpaired << 1) & EVEN);
            let lefts = unpaired & (even_runs ^ !EVEN);
            let (left_a, left_b) = (lefts & a, lefts & b);
            let (right_a, right_b) = (left_a << 1 | open_a, left_b << 1 | open_b);
            broken |= right_a & !a | right_b & !b;
            // Two neighbours would claim one cell below. The left edge counts as a `d`.
            broken |= c & (c << 1 | last_c) | d & (d << 1 | last_d);
            (open_a, open_b, last_c, last_d) = (left_a >> 63, left_b >> 63, c >> 63, d >> 63);
            current[word] = [left_a, right_b, c, d];
        }
        broken |= open_a | open_b | current[words - 1][2] >> ((side - 1) % 64);
        if row as usize == side - 1 {
            broken |= current.as_flattened().iter().fold(0, |any, stems| any | stems);
        }
        match (foreign, broken) {
            (0, 0) => RowState::Sound,
            (0, _) => RowState::Broken,
            _ => RowState::Foreign,
        }
    }
}

/// [`Claims::check_row`] on its own.
pub(crate) struct OneRow<'a> {
    pub claims: &'a mut Claims,
    pub board: Board,
    pub row: u32,
    /// Gets the padding that a load needs.
    pub cells: &'a mut Vec<u8>,
    pub symbols: [u8; 4],
}

impl Kernel for OneRow<'_> {
    type Output = RowState;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> RowState {
        let side = self.cells.len();
        self.cells.resize(side.next_multiple_of(BLOCK), 0);
        let verdict = self.claims.check_row(lanes, self.board, self.row, self.cells, self.symbols);
        self.cells.truncate(side);
        verdict
    }
}
