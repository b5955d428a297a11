//! Checks the `elbows` and `cells` notations: tiles in any order, ticked off at one bit a cell.
//!
//! The right number of tiles with no overlap and none on the hole leaves no gap.

use itertools::Itertools;

use super::bit_set::BitSet;
use crate::board::{Board, Cell, Shape};
use crate::format::{Format, Notation};
use crate::verify::report::{FaultKind, Misplacement, RawFault};

/// Takes each tile as the numbers of its line, in which a symbol is its shape's index.
pub(crate) struct TileList<'a> {
    format: &'a Format,
    /// The cells of the tiles so far, and the hole.
    pub covered: BitSet,
}

impl<'a> TileList<'a> {
    pub fn new(format: &'a Format) -> Self {
        Self {
            format,
            covered: BitSet::default(),
        }
    }

    /// Forgets the board before.
    #[inline]
    pub fn start(&mut self, board: Board) {
        self.covered.reset(0, u64::from(board.side()).pow(2));
        self.covered.insert(index(board, board.hole()));
    }

    /// The cells of a tile, unless one is off the board.
    #[inline]
    pub fn cells(&self, words: &[u64], side: u32) -> Option<[Cell; 3]> {
        let cell = |index: usize| self.format.cell_at([words[index], words[index + 1]], side);
        if self.format.notation == Notation::Cells {
            return Some([cell(0)?, cell(2)?, cell(4)?]);
        }
        Shape::from_index(words[2] as usize).cells_around(cell(0)?, side)
    }

    /// Ticks off the cells of the line with that number.
    #[inline]
    pub fn cover(
        &mut self,
        board: Board,
        tile: u64,
        words: &[u64],
        cells: Option<[Cell; 3]>,
    ) -> Result<(), Box<RawFault>> {
        let format = self.format;
        let cause = |how| FaultKind::Listed {
            tile,
            line: line_text(format, words),
            how,
        };
        let cells @ [a, b, c] = cells.ok_or_else(|| cause(Misplacement::OffTheBoard).nowhere())?;
        // Three different cells of one 2×2 box.
        let touch = |one: Cell, other: Cell| {
            one.row
                .abs_diff(other.row)
                .max(one.column.abs_diff(other.column))
                == 1
        };
        if !(touch(a, b) && touch(b, c) && touch(a, c)) {
            return Err(cause(Misplacement::NotAnL).at(a).spanning(cells));
        }
        for cell in cells {
            if cell == board.hole() {
                return Err(cause(Misplacement::OnTheHole).at(cell).spanning(cells));
            }
            if !self.covered.insert(index(board, cell)) {
                return Err(cause(Misplacement::Overlap).at(cell).spanning(cells));
            }
        }
        Ok(())
    }

    /// Points at the first uncovered cell, if the `tiles` that were listed are sound.
    #[cold]
    pub fn early_end(&self, board: Board, tiles: u64, sound_so_far: bool) -> Box<RawFault> {
        let cause = FaultKind::ListEndsEarly {
            tiles,
            wanted: board.tiles(),
        };
        let mut cells = (0..board.side())
            .cartesian_product(0..board.side())
            .map(|(row, column)| Cell::new(row, column));
        match cells.find(|&cell| !self.covered.contains(index(board, cell))) {
            Some(gap) if sound_so_far && tiles > 0 => cause.at(gap),
            _ => cause.nowhere(),
        }
    }
}

#[inline]
fn index(board: Board, cell: Cell) -> u64 {
    u64::from(cell.row) << board.k() | u64::from(cell.column)
}

/// A line of a tile list as its author would recognise it.
#[cold]
pub(crate) fn line_text(format: &Format, words: &[u64]) -> String {
    match words {
        [first, second, shape] => format!(
            "{first} {second} {}",
            format.symbols.clone()[*shape as usize]
        ),
        _ => words.iter().join(" "),
    }
}
