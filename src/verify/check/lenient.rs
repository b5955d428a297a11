//! The lenient rules for the regions check. They allow any labels, and any symbol in the hole.
//!
//! Two checks need the whole board. A tile numbered `0` looks like three uncovered cells, so it
//! is accepted only if the other numbers show that the tiles count from 0. And the hole's label may
//! turn up on a tile far away. That is fine if the label is a number and only one tile has it.
//! Otherwise it means that those cells are uncovered.

use super::bit_set::BitSet;
use super::rules::Rules;
use crate::board::{Board, Cell, Label, Legend};
use crate::format::Format;
use crate::verify::report::{FaultKind, Leniency, RawFault};
use crate::verify::simd::BLOCK;

/// The ways in which valid boards departed from the strict rules. Each field keeps the first
/// example that was seen.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Allowances {
    /// The hole's symbol, if it is not the format's.
    pub hole_symbol: Option<String>,
    /// A label that several tiles have.
    pub reused: Option<String>,
    pub zero_is_a_tile: bool,
    /// The hole's symbol, if it is a number that also labels a tile.
    pub hole_symbol_is_a_tile: Option<u64>,
}

impl Allowances {
    /// Adds the allowances of a later board.
    pub fn merge(&mut self, later: Self) {
        self.hole_symbol = self.hole_symbol.take().or(later.hole_symbol);
        self.reused = self.reused.take().or(later.reused);
        self.zero_is_a_tile |= later.zero_is_a_tile;
        self.hole_symbol_is_a_tile = self.hole_symbol_is_a_tile.or(later.hole_symbol_is_a_tile);
    }

    pub fn leniencies(&self) -> impl Iterator<Item = Leniency> + use<> {
        let all = [
            self.hole_symbol.clone().map(Leniency::OtherHoleSymbol),
            self.zero_is_a_tile.then_some(Leniency::ZeroIsATile),
            self.hole_symbol_is_a_tile.map(Leniency::HoleSymbolIsATile),
            self.reused.clone().map(Leniency::LabelReused),
        ];
        all.into_iter().flatten()
    }
}

pub(crate) struct LenientRules<'a> {
    format: &'a Format,
    /// The label that the hole may show without needing an allowance.
    usual_hole: Label,
    legend: Legend,
    hole: Label,
    numbers_used: BitSet,
    numbers_used_again: BitSet,
    names_used: BitSet,
    first_reused: Option<Label>,
    /// The cells of the tile numbered 0.
    zero: Option<[Cell; 3]>,
    /// The allowances of all the boards so far.
    pub allowances: Allowances,
}

impl<'a> LenientRules<'a> {
    pub fn new(format: &'a Format, usual_hole: Label) -> Self {
        Self {
            format,
            usual_hole,
            legend: Legend::new(Cell::new(0, 0)),
            hole: Label::ZERO,
            numbers_used: BitSet::default(),
            numbers_used_again: BitSet::default(),
            names_used: BitSet::default(),
            first_reused: None,
            zero: None,
            allowances: Allowances::default(),
        }
    }

    /// Does the work of `admit` for any label that is not a positive number.
    #[cold]
    fn admit_unusual(&mut self, label: Label, tile: [Cell; 3]) -> bool {
        // The first tile of zeros is accepted for now, and `finish` decides about it.
        let is_first_zero = label == Label::ZERO && self.zero.replace(tile).is_none();
        if self.legend.is_untiled(label) && !is_first_zero {
            return false;
        }
        let used = if label.is_number() {
            &mut self.numbers_used
        } else {
            &mut self.names_used
        };
        if !used.insert(label.key()) {
            self.first_reused.get_or_insert(label);
        }
        true
    }

    /// Whether the three cells of `0` are the first tile of a program that counts from 0.
    ///
    /// A program that counts from 1 and never places its last tile prints the same numbers. So `0`
    /// must also lie where a program starts: in the centre, or on the first cell in reading order.
    #[cold]
    fn counts_from_zero(&self, board: Board, zero: [Cell; 3]) -> bool {
        if board.k() < 2 {
            return false;
        }
        let middle = board.side() / 2 - 1..=board.side() / 2;
        let is_the_centre = zero
            .iter()
            .all(|cell| middle.contains(&cell.row) && middle.contains(&cell.column));
        let first_cell = Cell::new(0, u32::from(board.hole() == Cell::new(0, 0)));
        (is_the_centre || zero.contains(&first_cell))
            && (0..board.tiles()).all(|number| self.numbers_used.contains(number))
    }

    #[cold]
    fn note_reuse(&mut self, label: Label) {
        self.first_reused.get_or_insert(label);
        self.numbers_used_again.insert(label.key());
    }
}

impl Rules for LenientRules<'_> {
    #[inline]
    fn start(&mut self, board: Board) {
        // Programs start at 0, 1 or 2 unless the format says otherwise. Other numbers work too,
        // more slowly. 0 is never expected, so that it always comes to `admit`.
        self.numbers_used.reset(
            self.format.first.saturating_sub(2).max(1),
            board.tiles() + 4,
        );
        self.numbers_used_again.reset(0, board.tiles().min(256));
        self.names_used.reset(Label::FIRST_NAME.key(), 64);
        self.legend = self.legend(board);
        self.first_reused = None;
        self.zero = None;
    }

    fn legend(&self, board: Board) -> Legend {
        Legend::new(board.hole()).with_tile_numbers(self.format.first..=i64::MAX as u64)
    }

    fn hole(&mut self, label: Label, _: &[String]) -> Result<(), FaultKind> {
        self.hole = label;
        Ok(())
    }

    /// A hole that shows `7` beside two more cells of `7` is covered by that tile, unless `--hole`
    /// is 7.
    fn sets_hole_apart(&self, label: Label) -> bool {
        label.is_bare() || label == self.usual_hole
    }

    #[inline(always)]
    fn admit(&mut self, label: Label, tile: [Cell; 3]) -> bool {
        if label == Label::ZERO || !label.is_number() {
            return self.admit_unusual(label, tile);
        }
        if !self.numbers_used.insert(label.key()) {
            self.note_reuse(label);
        }
        true
    }

    #[inline(always)]
    fn admit_new_numbers(&mut self, block: &[Label; BLOCK], elbows: u64) -> u64 {
        self.numbers_used.insert_while_new(block, elbows)
    }

    fn is_done_with_names(&self) -> bool {
        self.first_reused.is_some()
    }

    #[inline]
    fn finish(&mut self, board: Board, names: &[String]) -> Result<(), Box<RawFault>> {
        if let Some(zero) = self.zero
            && self.legend.is_untiled(Label::ZERO)
            && !self.counts_from_zero(board, zero)
        {
            return Err(FaultKind::Uncovered {
                mark: Label::ZERO.text(names),
            }
            .at(zero[0]));
        }
        let hole = self.hole;
        let allowances = &mut self.allowances;
        if !hole.is_bare()
            && (self.numbers_used.contains(hole.key()) || self.names_used.contains(hole.key()))
        {
            match hole.as_number() {
                Some(number) if !self.numbers_used_again.contains(number) => {
                    allowances.hole_symbol_is_a_tile.get_or_insert(number);
                }
                _ => {
                    let kind = FaultKind::MarkRepeated {
                        mark: hole.text(names),
                    };
                    return Err(kind.at(board.hole()));
                }
            }
        }
        allowances.zero_is_a_tile |= self.zero.is_some();
        if hole != self.usual_hole {
            allowances
                .hole_symbol
                .get_or_insert_with(|| hole.text(names));
        }
        if let Some(label) = self.first_reused {
            allowances.reused.get_or_insert_with(|| label.text(names));
        }
        Ok(())
    }
}
