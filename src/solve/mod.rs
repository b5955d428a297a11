//! The solver. `tiling` works out which tile covers each cell of a row, and `render` writes that as
//! text.

pub(crate) mod render;
mod solver;
#[cfg(all(test, feature = "cli"))]
mod tests;
pub(crate) mod tiling;

#[cfg(feature = "cli")]
pub(crate) use solver::Event;
pub use solver::{SolveError, Solver, Warning};
