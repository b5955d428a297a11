//! Whether every edge-connected region of one label is an L, from two rows at a time.
//!
//! Link each cell to the neighbours that share its label. An L is an elbow, with one link across and
//! one up or down, between two ends that have no other link. So all regions are Ls exactly when no
//! cell has links on opposite sides, every cell but the hole has a link, and each link joins an elbow
//! to an end. Those are a few operations on bit masks, and each tile shows up once, as its elbow.
//!
//! ```text
//! 7─7    the left 7 is an elbow,    7─7─7    links on opposite sides    7─7    elbow joined
//! │      and the others are ends                                        │ │    to elbow
//! 7                                                                     7─7
//! ```

use super::rules::Rules;
use super::simd::{BLOCK, Kernel, Lanes, low_bits};
use crate::messages::{Cause, Flaw};
use crate::model::{Board, Cell, Grid, Label, Meaning};

/// A region is followed no further than this.
const LARGEST_COUNTED: usize = 1000;

/// Where a row failed, and which test it failed.
pub(crate) enum Suspect {
    Hole(Cause),
    Region(Cell),
    Label(Cell),
    Contact(Cell, Cell),
}

/// For each word of the row above: its links down, and its elbows.
pub(crate) type Links = Vec<(u64, u64)>;

/// Checks one row of labels, given the row below and what the row above left in `links`.
pub(crate) struct RegionRow<'a, R> {
    pub links: &'a mut Links,
    pub rules: &'a mut R,
    pub board: Board,
    pub row: u32,
    pub labels: &'a [Label],
    /// Empty under the last row.
    pub below: &'a [Label],
    pub names: &'a [String],
}

/// Bit `i` says that `left[i]` is `right[i]`, as far as both go.
#[inline(always)]
fn same(lanes: impl Lanes, left: &[Label], right: &[Label]) -> u64 {
    match (left.first_chunk(), right.first_chunk()) {
        (Some(left), Some(right)) => lanes.same(left, right),
        _ => left.iter().zip(right).rev().fold(0, |mask, (left, right)| mask << 1 | u64::from(left == right)),
    }
}

impl<R: Rules> Kernel for RegionRow<'_, R> {
    type Output = Result<(), Suspect>;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Result<(), Suspect> {
        let Self { links, rules, board, row, labels, below, names } = self;
        let (hole, side) = (board.hole(), labels.len());
        let hole_column = hole.column as usize;
        if row == 0 {
            links.clear();
            links.resize(side.div_ceil(BLOCK), (0, 0));
            rules.start(board);
        }
        if row == hole.row {
            rules.hole(labels[hole_column], names).map_err(Suspect::Hole)?;
        }
        let cut_across = row == hole.row && rules.sets_hole_apart(labels[hole_column]);
        let cut_down = cut_across || row + 1 == hole.row && rules.sets_hole_apart(below[hole_column]);
        let (mut last_right, mut last_elbow) = (0, 0);

        for (word, (up, elbows_above)) in links.iter_mut().enumerate() {
            let start = word * BLOCK;
            let bit_of = |column: usize, wanted: bool| {
                if wanted && column / BLOCK == word { 1 << (column % BLOCK) } else { 0 }
            };
            let beside_the_hole =
                bit_of(hole_column, cut_across) | bit_of(hole_column.wrapping_sub(1), cut_across);
            // Bit `i` of `right` links cell `i` to cell `i + 1`, and so on for the other directions.
            let right = same(lanes, &labels[start..], &labels[start + 1..]) & !beside_the_hole;
            let down = same(lanes, &labels[start..], below.get(start..).unwrap_or(&[]))
                & !bit_of(hole_column, cut_down);
            let left = right << 1 | last_right;
            let mut elbows = (left | right) & (*up | down);
            let unlinked =
                (left | right | *up | down) ^ low_bits(side) ^ bit_of(hole_column, row == hole.row);
            let straight = left & right | *up & down;
            let unmatched = left & !(elbows ^ (elbows << 1 | last_elbow)) | *up & !(elbows ^ *elbows_above);
            let cell = |bits: u64| Cell::new(row, start as u32 + bits.trailing_zeros());
            if unlinked | straight | unmatched != 0 {
                return Err(Suspect::Region(cell(unlinked | straight | unmatched)));
            }
            (last_right, last_elbow) = (right >> 63, elbows >> 63);
            (*up, *elbows_above) = (down, elbows);
            while elbows != 0 {
                if !rules.admit(labels[cell(elbows).column as usize], cell(elbows)) {
                    return Err(Suspect::Label(cell(elbows)));
                }
                elbows &= elbows - 1;
            }
        }
        match rules.contact(labels, below) {
            Some((column, other)) => {
                Err(Suspect::Contact(Cell::new(row, column as u32), Cell::new(row + 1, other as u32)))
            }
            None => Ok(()),
        }
    }
}

/// Says what is wrong, from the rows around the suspect.
#[cold]
pub(crate) fn region_flaw(suspect: Suspect, grid: &Grid, board: Board, rules: &impl Rules) -> Box<Flaw> {
    let hole = board.hole();
    let cell = match suspect {
        Suspect::Hole(cause) => return cause.at(hole).shown_in(grid),
        Suspect::Region(cell) | Suspect::Label(cell) | Suspect::Contact(cell, _) => cell,
    };
    let (label, text) = (grid.label(cell), grid.text(cell));
    let region = grid.region(cell, rules.sets_hole_apart(label).then_some(hole), LARGEST_COUNTED);
    let is_cut_off = |cell: &Cell| {
        cell.row == grid.top && grid.top > 0 || cell.row + 1 == grid.rows().end && cell.row + 1 < board.side()
    };
    let at_least = region.len() >= LARGEST_COUNTED || region.iter().any(is_cut_off);
    let flaw = match suspect {
        _ if rules.legend(board).meaning(cell, label) == Meaning::Uncovered => {
            Cause::Uncovered { mark: text }.at(region[0])
        }
        _ if region.contains(&hole) => Cause::HoleCovered { label: text }.at(hole),
        Suspect::Contact(_, other) => {
            return Cause::CornersTouch { color: text, other }
                .at(cell)
                .spanning([cell, other])
                .shown_in(grid);
        }
        _ => {
            let objection =
                rules.objection(label).filter(|_| matches!(suspect, Suspect::Label(_)) && region.len() == 3);
            objection.unwrap_or(Cause::NotAnL { label: text, cells: region.len(), at_least }).at(region[0])
        }
    };
    flaw.spanning(region).shown_in(grid)
}
