//! Builds, runs and assesses a class's programs.
//!
//! ```text
//! class → assess, each program: build, with its adaptations → program, in its workshop's sandbox
//!       → examine: detect (candidates, fit, learn) → the suite → own_board, or sizes and diagnose
//! ```

mod assess;
mod build;
mod class;
mod detect;
mod diagnose;
mod examine;
mod options;
pub(crate) mod sandbox;
mod sizes;
#[cfg(test)]
mod tests;

pub(crate) use class::grade_class;
pub(crate) use options::Options;
