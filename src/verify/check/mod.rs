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

pub(crate) use bit_set::Marks;
pub(crate) use colors::ColorRules;
pub(crate) use grid::{judge_grid, lone_cells, symbols_in_use};
pub(crate) use lenient::{LenientRules, Remarks, judge_regions};
pub(crate) use numbers::NumberRules;
pub(crate) use regions::{Links, RegionRow, Rules, Suspect, region_flaw};
pub(crate) use shape_flaw::shape_flaw;
pub(crate) use shapes::{Claims, OneRow, RowVerdict, judge_shapes};
