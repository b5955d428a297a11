//! The `shapes` notation, checked 64 cells at a time.
//!
//! In reading order, the first free cell and its symbol fix the whole tile, so a grid decodes in
//! one way or not at all. A row becomes one bit mask for each symbol. The cells that the row above
//! did not claim start tiles, and those claim cells of the row below:
//!
//! ```text
//! starts   aa   bb   c.   .d
//! claims   a.   .b   cc   dd
//! ```

use crate::board::Board;
use crate::verify::simd::{BLOCK, Kernel, Lanes, Row, low_bits};

/// Three times this is 1 modulo 2^64, so multiplying by it divides a multiple of 3 by 3.
const INVERSE_OF_THREE: u64 = 0xaaaa_aaaa_aaaa_aaab;

/// One mask of 64 columns for each symbol. A bit is set for a *stem*, which is a cell whose tile
/// goes on in the cell directly below.
pub(super) type Stems = [u64; 4];

/// The cells of the next row that are claimed by tiles which have already started.
#[derive(Default)]
pub(crate) struct Claims {
    above: Vec<Stems>,
    current: Vec<Stems>,
}

impl Claims {
    #[inline(always)]
    pub fn start(&mut self, board: Board) {
        let words = (board.side() as usize).div_ceil(BLOCK);
        self.current.resize(words, [0; 4]);
        self.above.clear();
        self.above.resize(words, [0; 4]);
    }

    #[inline(always)]
    pub fn above(&mut self) -> &mut [Stems] {
        &mut self.above
    }

    /// Makes the row just checked the one above.
    #[inline(always)]
    pub fn advance(&mut self) {
        std::mem::swap(&mut self.above, &mut self.current);
    }

    #[inline(always)]
    pub fn is_sound(&mut self, lanes: impl Lanes, row: ShapeRow<'_>) -> bool {
        row.is_sound(lanes, &self.above, &mut self.current)
    }
}

/// One row of a grid of shapes, at one byte a cell.
pub(crate) struct ShapeRow<'a> {
    /// The row's cells, with enough padding to be loaded up to the next multiple of 64.
    pub cells: &'a [u8],
    pub side: usize,
    pub symbols: [u8; 4],
    /// The hole's column, if it is in this row.
    pub hole: Option<usize>,
    pub is_last: bool,
}

impl<'a> ShapeRow<'a> {
    #[inline(always)]
    pub fn of(board: Board, row: u32, cells: &'a [u8], symbols: [u8; 4]) -> Self {
        let hole = (row == board.hole().row).then_some(board.hole().column as usize);
        Self {
            cells,
            side: board.side() as usize,
            symbols,
            hole,
            is_last: row + 1 == board.side(),
        }
    }

    /// Whether the row finishes the tiles of `above`, and starts only well-formed tiles. The stems
    /// of those new tiles are written to `current`.
    #[inline(always)]
    pub fn is_sound(&self, lanes: impl Lanes, above: &[Stems], current: &mut [Stems]) -> bool {
        let on_board = low_bits(self.side);
        let symbols = self.symbols;
        let blocks = &self.cells.as_chunks().0[..above.len()];
        let current = &mut current[..above.len()];
        let (mut broken, mut at_the_edge) = (0, 0);
        // These carry the top bit of the previous word. They say whether its last cell is the left
        // cell of an `a` or a `b`, starts a `c` or a `d`, or lies below the start of a `c`.
        let (mut open_a, mut open_b, mut last_c, mut last_d, mut c_above) = (0, 0, 0, 1, 0);

        for (word, &[stem_a, stem_b, stem_c, stem_d]) in above.iter().enumerate() {
            // A `c` claims the cell below it and the one to the right of that. A `d` claims the
            // cell below it and the one to the left.
            let owed_c = stem_c | stem_c << 1 | c_above;
            let owed_d = stem_d | stem_d >> 1 | above.get(word + 1).map_or(0, |next| next[3] << 63);
            let [a, b, c, d] = [
                lanes.equal(&blocks[word], symbols[0]) & on_board ^ stem_a,
                lanes.equal(&blocks[word], symbols[1]) & on_board ^ stem_b,
                lanes.equal(&blocks[word], symbols[2]) & on_board ^ owed_c,
                lanes.equal(&blocks[word], symbols[3]) & on_board ^ owed_d,
            ];
            // Each cell must be either taken (claimed, or the hole) or the start of a new tile. A
            // claimed cell that shows another symbol counts as both, and so fails.
            let hole = self
                .hole
                .filter(|column| column / BLOCK == word)
                .map_or(0, |column| 1 << (column % BLOCK));
            broken |= (stem_a | stem_b | owed_c | owed_d | hole) ^ (a | b | c | d) ^ on_board;

            // Unclaimed `a` and `b` cells come in pairs. As a number, a pair is three times its
            // left cell: `0b0110` is 3 × `0b0010`. So dividing the mask by 3 gives the left cells.
            // The pairs are real if no two of those left cells are neighbours.
            let left_a = a.wrapping_sub(open_a).wrapping_mul(INVERSE_OF_THREE);
            let left_b = b.wrapping_sub(open_b).wrapping_mul(INVERSE_OF_THREE);
            let right_b = left_b << 1 | open_b;
            let lefts = left_a | left_b;
            broken |= lefts & (lefts << 1 | open_a | open_b);
            // Two adjacent `c`, or two adjacent `d`, would claim the same cell below. The left edge
            // counts as a `d`, since no `d` can start in the first column.
            broken |= c & (c << 1 | last_c) | d & (d << 1 | last_d);

            (open_a, open_b, last_c, last_d, c_above) =
                (left_a >> 63, left_b >> 63, c >> 63, d >> 63, stem_c >> 63);
            (current[word], at_the_edge) = ([left_a, right_b, c, d], lefts | c);
        }
        // A tile that needs the column to its right cannot start in the last column.
        broken |= at_the_edge >> ((self.side - 1) % BLOCK);
        broken == 0 && !(self.is_last && current.as_flattened().iter().any(|&stems| stems != 0))
    }
}

/// The kernel that runs [`Claims::is_sound`] on one row.
pub(crate) struct OneRow<'a> {
    pub claims: &'a mut Claims,
    pub board: Board,
    pub row: u32,
    pub cells: &'a Row<u8>,
    pub symbols: [u8; 4],
}

impl Kernel for OneRow<'_> {
    type Output = bool;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> bool {
        self.claims.is_sound(
            lanes,
            ShapeRow::of(self.board, self.row, self.cells.padded(), self.symbols),
        )
    }
}
