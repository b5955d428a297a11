//! The limits that a problem states, which are computed from its cases.

use super::cases::{Input, cells};
use crate::format::Format;

/// A plain program that prints cell by cell manages this many cells in a second, with room to
/// spare.
const CELLS_A_SECOND: u64 = 1 << 20;
/// This is the judges' own default limit on output.
const LEAST_OUTPUT_MIB: u64 = 8;

pub(crate) struct ProblemLimits {
    /// The most cases in one input file.
    pub cases: u64,
    /// The most cells that the boards of one input file have together.
    pub cells: u64,
    pub seconds: u64,
    pub memory_mib: u64,
    pub output_mib: u64,
}

impl ProblemLimits {
    pub fn fitting(inputs: &[Input], format: &Format) -> Self {
        let most = |measure: &dyn Fn(&Input) -> u64| inputs.iter().map(measure).max().unwrap_or(0);
        let cells = most(&|input| input.boards.iter().map(cells).sum());
        let bytes = most(&|input| {
            input
                .boards
                .iter()
                .map(|board| format.size_bound(board.k()))
                .sum()
        });
        Self {
            cases: most(&|input| input.boards.len() as u64),
            cells,
            seconds: 1 + cells.div_ceil(CELLS_A_SECOND),
            memory_mib: if cells > 1 << 22 { 2048 } else { 1024 },
            // Extra whitespace is allowed, so a right answer may well be longer than the solver's.
            output_mib: (2 * bytes).div_ceil(1 << 20).max(LEAST_OUTPUT_MIB),
        }
    }
}
