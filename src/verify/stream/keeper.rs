//! Keeps the cells of one streamed board, for hints and pictures.

use super::boards::BoardStream;
use super::row_callback::Seen;
use crate::board::{Board, Grid, Label};
use crate::verify::report::RawFault;

/// Larger boards would cost more than 8 MiB to keep.
pub(crate) const LARGEST_KEPT_K: u8 = 10;

impl BoardStream<'_> {
    /// As [`Self::board`], and also returns the rows that were read.
    ///
    /// The cells of a tile list are numbered by their lines, and are 0 where no tile lies.
    pub fn keep_board(
        &mut self,
        board: Board,
        checking: bool,
    ) -> (Grid, Result<(), Box<RawFault>>) {
        let area = if self.format.notation.is_list() {
            (board.side() as usize).pow(2)
        } else {
            0
        };
        let mut grid = Grid {
            top: 0,
            columns: board.side(),
            labels: vec![Label::ZERO; area],
            names: vec![],
        };
        let mut line = 0;
        let mut keep = |seen: Seen<'_>| match seen {
            Seen::Letters(codes, alphabet) => {
                grid.labels
                    .extend(codes.iter().map(|&code| alphabet.label(code)));
                grid.names.clone_from(&alphabet.names);
            }
            Seen::Labels(labels, names) => {
                grid.labels.extend(labels);
                names.clone_into(&mut grid.names);
            }
            Seen::Tile(_, cells) => {
                line += 1;
                for cell in cells.into_iter().flatten() {
                    let index = grid.index(cell);
                    grid.labels[index] = Label::number(line);
                }
            }
        };
        let checked = self.board(board, checking, Some(&mut keep));
        (grid, checked)
    }
}
