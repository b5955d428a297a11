//! Limits that fit a problem's data.

use super::cases::{Input, cells};
use crate::format::Format;

/// What a plain program that prints cell by cell can be expected to manage in a second, with room to spare.
const CELLS_A_SECOND: u64 = 1 << 20;
/// The judges' own default.
const LEAST_OUTPUT_MIB: u64 = 8;

pub(crate) struct ProblemLimits {
    /// In one file.
    pub cases: u64,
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
            // Whitespace is free, so a right answer may well be longer than ours.
            output_mib: (2 * bytes).div_ceil(1 << 20).max(LEAST_OUTPUT_MIB),
        }
    }
}
