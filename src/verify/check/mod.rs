//! Is this a tiling? Nothing here knows how the solver works, so a bug there cannot hide itself.
//!
//! There are two checks, each of a row at a time: `shapes` for labels that name a tile's shape, and
//! `regions` for labels that tell tiles apart. `numbers`, `colors` and `lenient` are `rules` for the second.
//! A list of tiles has no rows, and goes to `tile_list`.

mod bit_set;
mod coding;
mod colors;
mod grid;
mod label_scheme;
mod lenient;
mod numbers;
mod regions;
mod rules;
mod shape_fault;
mod shapes;
#[cfg(test)]
mod tests;
mod tile_list;

pub(crate) use bit_set::BitSet;
pub(crate) use coding::Coding;
pub(crate) use colors::ColorRules;
#[cfg(feature = "cli")]
pub(crate) use grid::sound_tiles;
pub(crate) use grid::{check_grid, check_regions, check_shapes};
pub(crate) use label_scheme::LabelScheme;
pub(crate) use lenient::{Allowances, LenientRules};
pub(crate) use numbers::NumberRules;
pub(crate) use regions::{Regions, RowFault, region_fault};
pub(crate) use rules::Rules;
pub(crate) use shape_fault::shape_fault;
pub(crate) use shapes::{Claims, ShapeRow};
pub(crate) use tile_list::{TileList, line_text};
