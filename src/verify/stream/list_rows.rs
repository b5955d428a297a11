//! The `elbows` and `cells` notations: tiles in any order, ticked off at one bit a cell.
//!
//! The right number of tiles with no overlap and none on the hole leaves no gap.

use itertools::Itertools;

use super::plain_lines::PlainLines;
use super::tokens::{Tokens, foreign};
use super::witness::{Seen, Witness};
use crate::format::{Format, Notation};
use crate::messages::{Cause, Flaw, Misplacement};
use crate::model::{Board, Cell, Shape};
use crate::verify::check::BitSet;
use crate::verify::labelling::plain_number;
use crate::verify::simd::{Kernel, Lanes, Row};

pub(super) struct ListRows<'a> {
    format: &'a Format,
    symbols: [String; 4],
    /// The cells of the tiles so far, and the hole.
    covered: BitSet,
    /// The line just read. A symbol is its shape's index.
    words: Row<u64>,
    shortcut: Option<PlainLines<'a>>,
}

struct OneList<'a, 'f, 't, 'w> {
    rows: &'a mut ListRows<'f>,
    tokens: &'a mut Tokens<'t>,
    board: Board,
    checking: bool,
    witness: Witness<'w>,
}

impl Kernel for OneList<'_, '_, '_, '_> {
    type Output = Result<(), Box<Flaw>>;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Self::Output {
        let Self { rows, tokens, board, checking, mut witness } = self;
        let (mut listed, mut verdict) = (0, Ok(()));
        rows.covered.reset(0, u64::from(board.side()).pow(2));
        rows.covered.insert(index(board, board.hole()));
        while listed < board.tiles() {
            match rows.read_line(lanes, tokens) {
                Ok(()) => listed += 1,
                Err(Cause::EndsEarly) => {
                    return Err(rows.early_end(board, listed, checking && verdict.is_ok()));
                }
                Err(cause) => return Err(cause.nowhere()),
            }
            let cells = rows.cells(board.side());
            if let Some(witness) = &mut witness {
                witness(Seen::Tile(&rows.words, cells));
            }
            if checking && verdict.is_ok() {
                verdict = rows.cover(board, listed, cells);
            }
            if let Some(shortcut) =
                rows.shortcut.as_mut().filter(|_| witness.is_none() && tokens.takes_shortcuts())
            {
                let covered = (checking && verdict.is_ok()).then_some(&mut rows.covered);
                listed += shortcut.pass(lanes, tokens, board, board.tiles() - listed, covered);
            }
        }
        verdict
    }
}

impl<'a> ListRows<'a> {
    pub fn new(format: &'a Format) -> Self {
        let (symbols, shortcut) = (format.symbol_texts(), PlainLines::new(format));
        Self { format, symbols, covered: BitSet::default(), words: Row::default(), shortcut }
    }

    /// Reads one board's list to its end, even past a flaw.
    pub fn board(
        &mut self,
        tokens: &mut Tokens<'_>,
        board: Board,
        checking: bool,
        witness: Witness<'_>,
    ) -> Result<(), Box<Flaw>> {
        tokens.engine.run(OneList { rows: self, tokens, board, checking, witness })
    }

    #[inline(always)]
    fn read_line(&mut self, lanes: impl Lanes, tokens: &mut Tokens<'_>) -> Result<(), Cause> {
        let elbows = self.format.notation == Notation::Elbows;
        let numbers = if elbows { 2 } else { 6 };
        self.words.clear();
        tokens.start_row();
        tokens.plain_numbers(lanes, &mut self.words, numbers, |number| number);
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
        [first, second, shape] => format!("{first} {second} {}", format.symbol_texts()[*shape as usize]),
        _ => words.iter().join(" "),
    }
}
