//! Labelled regions as a teacher reads them: any labels, any hole mark, and a remark for each allowance.

use super::bit_set::BitSet;
use super::regions::{Links, RegionRow, Rules, region_flaw};
use super::simd::Engine;
use crate::format::Format;
use crate::messages::{Cause, Flaw};
use crate::model::{Board, Cell, Grid, Label};

/// What a valid board needed allowances for.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Allowances {
    /// The hole's mark, where it is not the format's.
    pub hole_mark: Option<String>,
    /// A label that several tiles have.
    pub reused: Option<String>,
    pub zero_is_a_tile: bool,
    /// The hole's mark, where it also labels a tile.
    pub mark_is_a_tile: Option<u64>,
}

pub(crate) struct LenientRules<'a> {
    format: &'a Format,
    /// The hole's label that needs no remark.
    usual_hole: u64,
    board: Option<Board>,
    hole: u64,
    used: BitSet,
    used_again: BitSet,
    /// Letters come back all the time, so the first 64 names skip the sets.
    names_used: u64,
    first_reused: Option<u64>,
    highest: u64,
    zero: Option<Cell>,
    /// Of all the boards so far.
    pub allowances: Allowances,
}

impl<'a> LenientRules<'a> {
    pub fn new(format: &'a Format, usual_hole: u64) -> Self {
        Self {
            format,
            usual_hole,
            board: None,
            hole: 0,
            used: BitSet::default(),
            used_again: BitSet::default(),
            names_used: 0,
            first_reused: None,
            highest: 0,
            zero: None,
            allowances: Allowances::default(),
        }
    }

    fn name_bit(label: u64) -> Option<u64> {
        label.checked_sub(Label::name(0)).filter(|&index| index < 64).map(|index| 1 << index)
    }

    #[cold]
    fn admit_unusual(&mut self, label: u64, elbow: Cell) -> bool {
        if Label::is_mark(label) || label == 0 && self.zero.replace(elbow).is_some() && self.format.first != 0
        {
            return false;
        }
        let new = match Self::name_bit(label) {
            Some(bit) => {
                let new = self.names_used & bit == 0;
                self.names_used |= bit;
                new
            }
            None => self.used.insert(label),
        };
        if !new {
            self.first_reused.get_or_insert(label);
        }
        true
    }

    #[cold]
    fn note_reuse(&mut self, number: u64) {
        self.first_reused.get_or_insert(number);
        self.used_again.insert(number);
    }
}

impl Rules for LenientRules<'_> {
    #[inline]
    fn start(&mut self, board: Board) {
        // Programs start at 0, 1 or 2 unless the format says otherwise.
        let lowest = self.format.first.saturating_sub(2);
        self.used.reset(lowest, board.tiles() + 4);
        self.used_again.reset(0, board.tiles().min(256));
        (self.board, self.names_used, self.first_reused, self.highest, self.zero) =
            (Some(board), 0, None, 0, None);
    }

    fn hole(&mut self, label: u64, _: &[String]) -> Result<(), Cause> {
        self.hole = label;
        Ok(())
    }

    fn sets_hole_apart(&self, label: u64) -> bool {
        label == 0 || Label::is_mark(label)
    }

    fn is_uncovered(&self, label: u64) -> bool {
        Label::is_mark(label) || label == 0 && self.format.first != 0
    }

    #[inline(always)]
    fn admit(&mut self, label: u64, elbow: Cell) -> bool {
        self.highest = self.highest.max(label);
        if label == 0 || !Label::is_number(label) {
            return self.admit_unusual(label, elbow);
        }
        if !self.used.insert(label) {
            self.note_reuse(label);
        }
        true
    }

    fn objection(&self, _: u64) -> Cause {
        unreachable!("only labels that mean uncovered are refused")
    }

    #[inline]
    fn finish(&mut self, names: &[String]) -> Result<(), Box<Flaw>> {
        let Some(board) = self.board else { return Ok(()) };
        let text = |label| Label::text(label, names);
        if let Some(zero) = self.zero.filter(|_| self.format.first != 0)
            && (board.k() < 2 || self.first_reused.is_some() || self.highest != board.tiles() - 1)
        {
            return Err(Cause::Uncovered { mark: text(0) }.at(zero));
        }
        let also_a_tile =
            Self::name_bit(self.hole).map_or(self.used.contains(self.hole), |bit| self.names_used & bit != 0);
        if also_a_tile && self.hole != 0 {
            if !Label::is_number(self.hole) || self.used_again.contains(self.hole) {
                return Err(Cause::MarkRepeated { mark: text(self.hole) }.at(board.hole()));
            }
            self.allowances.mark_is_a_tile.get_or_insert(self.hole);
        }
        self.allowances.zero_is_a_tile |= self.zero.is_some();
        if self.hole != self.usual_hole {
            self.allowances.hole_mark.get_or_insert_with(|| text(self.hole));
        }
        if let Some(label) = self.first_reused {
            self.allowances.reused.get_or_insert_with(|| text(label));
        }
        Ok(())
    }
}

/// Judges a whole grid in which each edge-connected region of one label must be an L.
pub(crate) fn check_regions(grid: &Grid, board: Board, format: &Format) -> Result<Allowances, Box<Flaw>> {
    let hole = grid.label(board.hole());
    let is_usual = grid.text(board.hole()) == format.hole_mark() || hole == 0 && format.hole.is_none();
    let mut rules = LenientRules::new(format, if is_usual { hole } else { u64::MAX });
    let (engine, mut links) = (Engine::best(), Links::new());
    for row in grid.rows() {
        let (labels, below) = (grid.row(row), if row + 1 < grid.side { grid.row(row + 1) } else { &[] });
        let checked = engine.run(RegionRow {
            links: &mut links,
            rules: &mut rules,
            board,
            row,
            labels,
            below,
            names: &grid.names,
        });
        checked.map_err(|suspect| region_flaw(suspect, grid, board.hole(), &rules))?;
    }
    rules.finish(&grid.names).map_err(|flaw| flaw.shown_in(grid))?;
    Ok(rules.allowances)
}
