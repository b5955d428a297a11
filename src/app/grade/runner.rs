//! All that examining a program needs of it.

use anyhow::Result;

use super::sandbox::{Limits, Run};

/// A program that is ready to run. Tests put a function in its place.
pub(super) trait Runner {
    /// An error is the machine's fault, never the program's.
    fn run(&mut self, input: String, limits: Limits) -> Result<Run>;
}
