//! Builds, runs and assesses a class's programs.
//!
//! ```text
//! class → assess, each program: build, with its adaptations → program, in its workshop's sandbox
//!       → examine: detect (candidates, fit, learn) → the suite → own_board, or sizes and diagnose
//! ```

mod assess;
mod build;
mod candidates;
mod class;
mod detect;
mod diagnose;
mod examine;
mod fit;
mod java;
mod learn;
mod lists;
mod options;
mod own_board;
mod program;
pub(crate) mod sandbox;
mod sizes;
#[cfg(test)]
mod tests;
mod toolchain;
mod workshop;

pub(crate) use class::grade_class;
pub(crate) use options::Options;
