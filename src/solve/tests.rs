//! Output limits are computed from [`Format::size_bound`], so this test compares it with what the
//! solver really writes.

use super::Solver;
use crate::board::{Board, Cell};
use crate::format::{Format, presets};

#[test]
fn the_size_bound_is_never_short_and_is_close() {
    for (preset, k, width) in itertools::iproduct!(presets(), [0, 1, 3, 6], [0, 9]) {
        let format = Format {
            width: preset.format.width.max(width),
            ..preset.format
        };
        let mut text = Vec::new();
        let board = Board::new(k, Cell::new(0, 0)).unwrap();
        Solver::new(format.clone())
            .unwrap()
            .write_board(board, &mut text)
            .unwrap();
        let written = text.len() as u64;
        let bound = format.size_bound(k);
        assert!(
            (written..=written * 5 / 4 + 48).contains(&bound),
            "{}, k = {k}: {written}, {bound}",
            preset.name
        );
    }
}
