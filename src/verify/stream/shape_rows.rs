//! Feeds a stream's rows of symbols to the shapes check, straight from the read buffer where it can.

use super::letter_row::read_letter_row;
use super::tokens::{Tokens, is_line_end, is_space};
use super::witness::{Seen, Witness};
use crate::format::Format;
use crate::messages::Flaw;
use crate::model::{Board, Grid};
use crate::verify::check::simd::{Kernel, Lanes};
use crate::verify::check::{Claims, OneRow, RowState, shape_flaw};
use crate::verify::labelling::Alphabet;

/// Longer rows are not waited for whole, so a short output of a huge board costs nothing.
const LONGEST_DIRECT_ROW: u32 = 1 << 20;

/// A shortcut: checks rows where they lie in the read buffer, with no copy. It stops before any row that is
/// not plainly sound, which the token reader then takes.
struct DirectRows<'a> {
    text: &'a [u8],
    length: usize,
    claims: &'a mut Claims,
    board: Board,
    rows: std::ops::Range<u32>,
    symbols: [u8; 4],
    hole: u8,
    by_lines: bool,
    checking: bool,
}

impl Kernel for DirectRows<'_> {
    /// The first row not passed, and where the last one passed ends.
    type Output = (u32, usize);

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> (u32, usize) {
        let (side, hole) = (self.board.side() as usize, self.board.hole());
        let real = &self.text[..self.length];
        let mut end = 0;
        for row in self.rows.clone() {
            let mut start = end;
            while real.get(start).is_some_and(|&byte| is_space(byte)) {
                start += 1;
            }
            let mut after = start + side;
            while real.get(after).is_some_and(|&byte| byte == b' ' || byte == b'\t') {
                after += 1;
            }
            if !real.get(after).is_some_and(|&byte| is_line_end(byte) || !self.by_lines)
                || row == hole.row && real[start + hole.column as usize] != self.hole
            {
                return (row, end);
            }
            match self.claims.check_row(lanes, self.board, row, &self.text[start..], self.symbols) {
                RowState::Sound => {}
                RowState::Broken if !self.checking => {}
                _ => return (row, end),
            }
            self.claims.advance();
            end = start + side;
        }
        (self.rows.end, end)
    }
}

/// Reads boards of shapes.
pub(super) struct ShapeRows {
    alphabet: Alphabet,
    claims: Claims,
    /// The codes of the last row passed, which the excerpt of a flaw in the next one needs.
    above: Vec<u8>,
    current: Vec<u8>,
}

impl ShapeRows {
    pub fn new(format: &Format) -> Self {
        let alphabet = Alphabet::shapes(format);
        Self { alphabet, claims: Claims::default(), above: vec![], current: vec![] }
    }

    /// Reads one board to its end, even past a flaw: a token that is missing later explains more.
    #[inline]
    pub fn board(
        &mut self,
        tokens: &mut Tokens<'_>,
        board: Board,
        mut checking: bool,
        mut witness: Witness<'_>,
    ) -> Result<(), Box<Flaw>> {
        let side = board.side();
        let symbols = std::array::from_fn(|index| self.alphabet.codes[index]);
        let direct = self.alphabet.direct && tokens.is_glued() && side <= LONGEST_DIRECT_ROW;
        if direct {
            self.claims.start(board);
        }
        // The broken row, and the rows gathered around it.
        let mut broken: Option<(u32, Grid, Claims)> = None;
        let mut row = 0;
        while row < side {
            let gathering = broken.as_ref().is_some_and(|(at, ..)| row <= at + 2);
            let last = if witness.is_some() || gathering { row + 1 } else { side };
            let reached = if direct { self.direct_rows(tokens, board, row..last, checking) } else { row };
            if reached == side && witness.is_none() && !gathering {
                break;
            }
            if reached == row {
                read_letter_row(tokens, &self.alphabet, side, row, &mut self.current)?;
                if row == 0 {
                    self.claims.start(board);
                }
                let cells = &mut self.current;
                let verdict =
                    tokens.engine.run(OneRow { claims: &mut self.claims, board, row, cells, symbols });
                if checking && verdict != RowState::Sound {
                    broken = Some((row, self.grid_above(side, row), std::mem::take(&mut self.claims)));
                    self.claims.start(board);
                    checking = false;
                }
                self.claims.advance();
                std::mem::swap(&mut self.above, &mut self.current);
            }
            if let Some((_, grid, _)) = broken.as_mut().filter(|(at, ..)| row <= at + 2) {
                grid.labels.extend(self.above.iter().map(|&byte| self.alphabet.label(byte)));
            }
            if let Some(witness) = &mut witness {
                witness(Seen::Letters(&self.above, &self.alphabet));
            }
            row = reached.max(row + 1);
        }
        broken.map_or(Ok(()), |(row, grid, claims)| {
            Err(shape_flaw(
                &grid,
                board,
                row,
                claims.above(),
                [0, 1, 2, 3].map(|shape| self.alphabet.label_at(shape)),
            ))
        })
    }

    /// Returns the first row not passed, and keeps the one before it.
    #[inline]
    fn direct_rows(
        &mut self,
        tokens: &mut Tokens<'_>,
        board: Board,
        rows: std::ops::Range<u32>,
        checking: bool,
    ) -> u32 {
        let side = board.side() as usize;
        tokens.buffer.fill(side + 16);
        let (text, length) = tokens.buffer.with_slack();
        let [symbols @ .., hole]: [u8; 5] = std::array::from_fn(|index| self.alphabet.codes[index]);
        let (claims, by_lines, whole) = (&mut self.claims, tokens.by_lines, rows.len() > 1);
        let (reached, end) = tokens.engine.run(DirectRows {
            text,
            length,
            claims,
            board,
            rows,
            symbols,
            hole,
            by_lines,
            checking,
        });
        if end > 0 {
            tokens.buffer.unpin();
        }
        let passed = tokens.buffer.take(end);
        if end > 0 && !(whole && reached == board.side()) {
            self.above.clear();
            self.above.extend_from_slice(&passed[end - side..]);
        }
        reached
    }

    #[cold]
    fn grid_above(&self, side: u32, row: u32) -> Grid {
        let labels = self.above.iter().filter(|_| row > 0).map(|&byte| self.alphabet.label(byte)).collect();
        Grid { columns: side, top: row.saturating_sub(1), labels, names: self.alphabet.names.clone() }
    }
}
