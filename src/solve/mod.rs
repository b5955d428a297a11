//! Cases to answers.

pub(crate) mod render;
mod solver;
pub(crate) mod tiling;

pub(crate) use solver::Event;
pub use solver::{SolveError, Solver, Warning};
