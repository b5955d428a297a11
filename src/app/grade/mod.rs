//! Builds, runs and assesses a class's programs.
//!
//! ```text
//! class → submission → toolchain → program, in its sandbox → detect and learn → examine → report
//! ```

mod assessment;
mod class;
mod convention;
mod detect;
mod examine;
mod java;
mod language;
mod learn;
mod options;
mod program;
pub(crate) mod report;
mod runner;
pub(crate) mod sandbox;
mod submission;
mod suite;
#[cfg(test)]
mod tests;
mod toolchain;

pub(crate) use class::grade_class;
pub(crate) use options::Options;
pub(crate) use suite::Suite;
