//! Feeds a stream's rows of numbers or colours to the regions check.

use std::collections::VecDeque;

use super::script::Script;
use super::tokens::Tokens;
use super::witness::{Seen, Witness};
use crate::messages::Flaw;
use crate::model::{Board, Grid, Label};
use crate::verify::check::{Links, RegionRow, Rules, Suspect, region_flaw};

/// The row being checked, the two above it and the two below: enough to show a flaw.
const HELD_ROWS: usize = 5;

/// Reads boards of labelled tiles, and has each row checked once the row below it has come.
pub(super) struct LabelRows<R> {
    pub rules: R,
    script: Script,
    links: Links,
    /// The last rows read, the newest at the back.
    rows: VecDeque<Vec<Label>>,
}

impl<R: Rules> LabelRows<R> {
    pub fn new(rules: R, script: Script) -> Self {
        Self { rules, script, links: Links::new(), rows: vec![vec![]; HELD_ROWS].into() }
    }

    /// Reads one board to its end, even past a flaw: a token that is missing later explains more.
    #[inline]
    pub fn board(
        &mut self,
        tokens: &mut Tokens<'_>,
        board: Board,
        checking: bool,
        mut witness: Witness<'_>,
    ) -> Result<(), Box<Flaw>> {
        let side = board.side();
        let (mut suspect, mut flaw) = (None, None);
        for row in 0..side {
            self.rows.rotate_left(1);
            let newest = &mut self.rows[HELD_ROWS - 1];
            self.script.read_row(tokens, board, row, newest)?;
            if let Some(witness) = &mut witness {
                witness(Seen::Labels(newest, self.script.names()));
            }
            if let Some(suspect) = suspect.take() {
                flaw = Some(self.explain(suspect, board, row));
            } else if checking && flaw.is_none() && row > 0 {
                suspect = self.check_row(tokens, board, row - 1).err();
            }
        }
        if checking && flaw.is_none() {
            flaw = match suspect.map_or_else(|| self.check_row(tokens, board, side - 1), Err) {
                Ok(()) => self.rules.finish(board, self.script.names()).err(),
                Err(suspect) => Some(self.explain(suspect, board, side - 1)),
            };
        }
        flaw.map_or(Ok(()), Err)
    }

    #[inline]
    fn check_row(&mut self, tokens: &Tokens<'_>, board: Board, row: u32) -> Result<(), Suspect> {
        let (before, newest) = (&self.rows[HELD_ROWS - 2][..], &self.rows[HELD_ROWS - 1][..]);
        let (labels, below) = if row + 1 == board.side() { (newest, &[][..]) } else { (before, newest) };
        let (links, rules, names) = (&mut self.links, &mut self.rules, self.script.names());
        tokens.engine.run(RegionRow { links, rules, board, row, labels, below, names })
    }

    /// Puts the rows that are held, of which `newest` is the last, into a grid for the flaw to be told from.
    #[cold]
    fn explain(&self, suspect: Suspect, board: Board, newest: u32) -> Box<Flaw> {
        let held = HELD_ROWS.min(newest as usize + 1);
        let labels = self.rows.iter().skip(HELD_ROWS - held).flatten().copied().collect();
        let grid = Grid {
            columns: board.side(),
            top: newest + 1 - held as u32,
            labels,
            names: self.script.names().into(),
        };
        region_flaw(suspect, &grid, board, &self.rules)
    }
}
