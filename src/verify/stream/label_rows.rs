//! Feeds a stream's rows of numbers or colours to the regions check.

use std::collections::VecDeque;

use super::tokens::{Tokens, canonical, foreign};
use super::witness::{Seen, Witness};
use crate::messages::{Cause, Flaw};
use crate::model::{Board, Cell, Grid, Label};
use crate::verify::check::{Links, RegionRow, Rules, Suspect, region_flaw};
use crate::verify::labelling::Alphabet;

/// The row being judged, the two above it and the two below: enough to show a flaw.
const HELD_ROWS: usize = 5;

/// How cells are spelled.
pub(super) enum Spelling {
    /// The first name is the format's hole mark; the second is the last other mark seen in a hole.
    Numbers {
        names: [String; 2],
        any_hole: bool,
    },
    Colors(Box<Alphabet>, Vec<u8>),
}

impl Spelling {
    pub fn numbers(hole: &str, any_hole: bool) -> Self {
        Self::Numbers { names: [hole.into(), String::new()], any_hole }
    }

    pub fn colors(hole: &str) -> Self {
        Self::Colors(Alphabet::new('a'..='z', hole).into(), vec![])
    }

    /// The label of the format's hole mark.
    pub fn hole(&self) -> u64 {
        match self {
            Self::Numbers { names, .. } => canonical(names[0].as_bytes()).unwrap_or(Label::mark(0)),
            Self::Colors(alphabet, _) => Label::mark(alphabet.names.len() - 1),
        }
    }

    fn names(&self) -> &[String] {
        match self {
            Self::Numbers { names, .. } => names,
            Self::Colors(alphabet, _) => &alphabet.names,
        }
    }

    #[inline]
    fn read_row(
        &mut self,
        tokens: &mut Tokens<'_>,
        board: Board,
        row: u32,
        labels: &mut Vec<u64>,
    ) -> Result<(), Box<Flaw>> {
        let side = board.side();
        labels.clear();
        let (names, any_hole) = match self {
            Self::Numbers { names, any_hole } => (names, *any_hole),
            Self::Colors(alphabet, cells) => {
                alphabet.read_row(tokens, side, row, cells)?;
                labels.extend(cells.iter().map(|&byte| alphabet.label(byte)));
                return Ok(());
            }
        };
        tokens.start_row();
        loop {
            tokens.plain_numbers(labels, side as usize);
            if labels.len() == side as usize {
                return tokens.end_row().map_err(|cause| cause.at(Cell::new(row, side - 1)));
            }
            let cell = Cell::new(row, labels.len() as u32);
            let label =
                tokens.word().and_then(|token| label_of(token, names, any_hole && cell == board.hole()));
            labels.push(label.map_err(|cause| cause.at(cell))?);
        }
    }
}

fn label_of(token: &[u8], names: &mut [String; 2], any_mark: bool) -> Result<u64, Cause> {
    if let Some(number) = canonical(token) {
        return Ok(number);
    }
    if token == names[0].as_bytes() {
        return Ok(Label::mark(0));
    }
    // A longer word could be a prompt that hides a tile's number.
    let is_a_mark = |text: &&str| text.chars().count() == 1 || text.parse().is_ok_and(i64::is_negative);
    let mark = str::from_utf8(token)
        .ok()
        .filter(|text| any_mark && is_a_mark(text))
        .ok_or_else(|| foreign(token))?;
    mark.clone_into(&mut names[1]);
    Ok(Label::mark(1))
}

pub(super) struct LabelRows<R> {
    pub rules: R,
    spelling: Spelling,
    links: Links,
    /// The last rows read, the newest at the back.
    rows: VecDeque<Vec<u64>>,
}

impl<R: Rules> LabelRows<R> {
    pub fn new(rules: R, spelling: Spelling) -> Self {
        Self { rules, spelling, links: Links::new(), rows: vec![vec![]; HELD_ROWS].into() }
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
            self.spelling.read_row(tokens, board, row, newest)?;
            if let Some(witness) = &mut witness {
                witness(Seen::Labels(newest, self.spelling.names()));
            }
            if let Some(suspect) = suspect.take() {
                flaw = Some(self.explain(suspect, board, row));
            } else if checking && flaw.is_none() && row > 0 {
                suspect = self.check_row(tokens, board, row - 1).err();
            }
        }
        if checking && flaw.is_none() {
            flaw = match suspect.map_or_else(|| self.check_row(tokens, board, side - 1), Err) {
                Ok(()) => self.rules.finish(self.spelling.names()).err(),
                Err(suspect) => Some(self.explain(suspect, board, side - 1)),
            };
        }
        flaw.map_or(Ok(()), Err)
    }

    #[inline]
    fn check_row(&mut self, tokens: &Tokens<'_>, board: Board, row: u32) -> Result<(), Suspect> {
        let (before, newest) = (&self.rows[HELD_ROWS - 2][..], &self.rows[HELD_ROWS - 1][..]);
        let (labels, below) = if row + 1 == board.side() { (newest, &[][..]) } else { (before, newest) };
        let (links, rules, names) = (&mut self.links, &mut self.rules, self.spelling.names());
        tokens.engine.run(RegionRow { links, rules, board, row, labels, below, names })
    }

    #[cold]
    fn explain(&self, suspect: Suspect, board: Board, newest: u32) -> Box<Flaw> {
        let held = HELD_ROWS.min(newest as usize + 1);
        let labels = self.rows.iter().skip(HELD_ROWS - held).flatten().copied().collect();
        let grid = Grid {
            side: board.side(),
            top: newest + 1 - held as u32,
            labels,
            names: self.spelling.names().into(),
        };
        region_flaw(suspect, &grid, board.hole(), &self.rules)
    }
}
