//! Feeds a stream's rows of numbers or colours to the regions check.

use super::cell_reader::Script;
use super::row_callback::Witness;
use super::tokens::Tokens;
use crate::board::{Board, Grid};
use crate::verify::check::{Regions, Rules, Suspect, region_flaw};
use crate::verify::report::Flaw;
use crate::verify::simd::{Kernel, Lanes, Row};

/// The row being checked, the two above it and the two below: enough to show a flaw.
const HELD_ROWS: usize = 5;

/// Reads boards of labelled tiles, and has each row checked once the row below it has come.
pub(super) struct LabelRows<R, S: Script> {
    pub regions: Regions<R>,
    pub script: S,
    /// The last rows read, taking turns.
    rows: [Row<S::Code>; HELD_ROWS],
}

fn slot(row: u32) -> usize {
    row as usize % HELD_ROWS
}

impl<R: Rules, S: Script> LabelRows<R, S> {
    pub fn new(rules: R, script: S) -> Box<Self> {
        Box::new(Self { regions: Regions::new(rules), script, rows: Default::default() })
    }

    /// Reads one board to its end, even past a flaw: a token that is missing later explains more.
    #[inline]
    pub fn board(
        &mut self,
        tokens: &mut Tokens<'_>,
        board: Board,
        checking: bool,
        witness: Witness<'_>,
    ) -> Result<(), Box<Flaw>> {
        tokens.engine.run(OneBoard { rows: self, tokens, board, checking, witness })
    }

    /// Puts the rows that are held, of which `newest` is the last, into a grid for the flaw to be told from.
    #[cold]
    fn explain(&self, suspect: Suspect, board: Board, newest: u32) -> Box<Flaw> {
        let top = (newest + 1).saturating_sub(HELD_ROWS as u32);
        let codes = (top..=newest).flat_map(|row| self.rows[slot(row)].iter());
        let labels = codes.map(|&code| self.script.decode(code)).collect();
        let grid = Grid { columns: board.side(), top, labels, names: self.script.names().into() };
        region_flaw(suspect, &grid, board, &self.regions.rules)
    }
}

struct OneBoard<'a, 't, 'w, R, S: Script> {
    rows: &'a mut LabelRows<R, S>,
    tokens: &'a mut Tokens<'t>,
    board: Board,
    checking: bool,
    witness: Witness<'w>,
}

impl<R: Rules, S: Script> Kernel for OneBoard<'_, '_, '_, R, S> {
    type Output = Result<(), Box<Flaw>>;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Result<(), Box<Flaw>> {
        let Self { rows: held, tokens, board, checking, mut witness } = self;
        let side = board.side();
        let (mut suspect, mut flaw) = (None, None);
        // One more turn than there are rows, since the check is a row behind.
        for row in 0..=side {
            if row < side {
                let newest = &mut held.rows[slot(row)];
                held.script.read_row(lanes, tokens, board, row, newest)?;
                if let Some(witness) = &mut witness {
                    witness(held.script.seen(newest));
                }
            }
            if let Some(suspect) = suspect.take() {
                flaw = Some(held.explain(suspect, board, row.min(side - 1)));
            } else if checking && flaw.is_none() && row > 0 {
                let (cells, below) = (&held.rows[slot(row - 1)], (row < side).then(|| &held.rows[slot(row)]));
                suspect = held.regions.check_row(lanes, &held.script, board, row - 1, cells, below).err();
            }
        }
        match (flaw, suspect) {
            (Some(flaw), _) => Err(flaw),
            (_, Some(suspect)) => Err(held.explain(suspect, board, side - 1)),
            _ if checking => held.regions.rules.finish(board, held.script.names()),
            _ => Ok(()),
        }
    }
}
