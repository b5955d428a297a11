//! The `elbows` and `cells` notations: tiles in any order, ticked off at one bit a cell.
//!
//! The right number of tiles with no overlap and none on the hole leaves no gap.

use itertools::Itertools;

use super::tokens::{Tokens, foreign};
use super::witness::{Seen, Witness};
use crate::format::{Format, Notation};
use crate::messages::{Cause, Flaw, Misplacement};
use crate::model::{Board, Cell, Shape};
use crate::verify::check::BitSet;
use crate::verify::labelling::plain_number;

pub(super) struct ListRows<'a> {
    format: &'a Format,
    symbols: [String; 4],
    covered: BitSet,
    /// The line just read. A symbol is its shape's index.
    words: Vec<u64>,
}

impl<'a> ListRows<'a> {
    pub fn new(format: &'a Format) -> Self {
        Self { format, symbols: format.symbol_texts(), covered: BitSet::default(), words: vec![] }
    }

    /// Reads one board's list to its end, even past a flaw.
    pub fn board(
        &mut self,
        tokens: &mut Tokens<'_>,
        board: Board,
        checking: bool,
        mut witness: Witness<'_>,
    ) -> Result<(), Box<Flaw>> {
        let side = u64::from(board.side());
        let mut verdict = Ok(());
        self.covered.reset(0, side * side);
        for tile in 1..=board.tiles() {
            match self.read_line(tokens) {
                Ok(()) => {}
                Err(Cause::EndsEarly) => {
                    return Err(self.early_end(board, tile - 1, checking && verdict.is_ok()));
                }
                Err(cause) => return Err(cause.nowhere()),
            }
            let cells = self.cells(board.side());
            if let Some(witness) = &mut witness {
                witness(Seen::Tile(&self.words, cells));
            }
            if checking && verdict.is_ok() {
                verdict = self.cover(board, tile, cells);
            }
        }
        verdict
    }

    #[inline]
    fn read_line(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Cause> {
        let elbows = self.format.notation == Notation::Elbows;
        let numbers = if elbows { 2 } else { 6 };
        self.words.clear();
        tokens.start_row();
        tokens.plain_numbers(&mut self.words, numbers, |number| number);
        while self.words.len() < numbers {
            let token = tokens.word()?;
            self.words.push(plain_number(token).ok_or_else(|| foreign(token))?);
        }
        if elbows {
            let token = tokens.word()?;
            let shape = self.symbols.iter().position(|symbol| symbol.as_bytes() == token);
            self.words.push(shape.ok_or_else(|| foreign(token))? as u64);
        }
        tokens.end_row()
    }

    /// The cells of the line just read, unless one is off the board.
    #[inline]
    fn cells(&self, side: u32) -> Option<[Cell; 3]> {
        let cell = |index: usize| self.format.cell_at([self.words[index], self.words[index + 1]], side);
        if self.format.notation == Notation::Cells {
            return Some([cell(0)?, cell(2)?, cell(4)?]);
        }
        Shape::from_index(self.words[2] as usize).cells_around(cell(0)?, side)
    }

    /// Ticks off the cells of the line with that number.
    #[inline]
    fn cover(&mut self, board: Board, tile: u64, cells: Option<[Cell; 3]>) -> Result<(), Box<Flaw>> {
        let (format, words) = (self.format, &self.words);
        let cause = |how| Cause::Listed { tile, line: line_text(format, words), how };
        let cells @ [a, b, c] = cells.ok_or_else(|| cause(Misplacement::OffTheBoard).nowhere())?;
        // Three different cells of one 2×2 box.
        let touch =
            |one: Cell, other: Cell| one.row.abs_diff(other.row).max(one.column.abs_diff(other.column)) == 1;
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
    fn early_end(&self, board: Board, tiles: u64, sound_so_far: bool) -> Box<Flaw> {
        let cause = Cause::ListEndsEarly { tiles, wanted: board.tiles() };
        let mut cells =
            (0..board.side()).cartesian_product(0..board.side()).map(|(row, column)| Cell::new(row, column));
        match cells.find(|&cell| cell != board.hole() && !self.covered.contains(index(board, cell))) {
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
        [first, second, shape] => format!("{first} {second} {}", format.symbol_texts()[*shape as usize]),
        _ => words.iter().join(" "),
    }
}
