//! Is this a tiling? Nothing here knows how the solver works, so a bug there cannot hide itself.

mod bit_set;
mod colors;
mod grid;
mod lenient;
mod numbers;
mod regions;
mod shape_flaw;
mod shapes;
pub(crate) mod simd;

pub(crate) use bit_set::BitSet;
pub(crate) use colors::ColorRules;
pub(crate) use grid::{check_grid, check_shapes, lone_cells, symbols_in_use};
pub(crate) use lenient::{Allowances, LenientRules, check_regions};
pub(crate) use numbers::NumberRules;
pub(crate) use regions::{Links, RegionRow, Rules, Suspect, region_flaw};
pub(crate) use shape_flaw::shape_flaw;
pub(crate) use shapes::{Claims, OneRow, RowState};
