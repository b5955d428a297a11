//! Collects the cells of one streamed board, for hints and pictures.

use super::witness::Seen;
use crate::format::Format;
use crate::model::{Board, Grid, Label};

/// Larger boards would cost more than a few MiB to keep.
const LARGEST_KEPT_K: u8 = 10;

pub(crate) struct Keeper {
    /// The cells of a tile list are numbered by line, and are 0 where no tile lies.
    pub grid: Grid,
    tiles: u64,
}

impl Keeper {
    pub fn new(board: Board, format: &Format) -> Option<Self> {
        let side = Some(board.side()).filter(|_| board.k() <= LARGEST_KEPT_K)?;
        let labels =
            if format.notation.is_list() { vec![Label::ZERO; (side * side) as usize] } else { vec![] };
        Some(Self { grid: Grid { columns: side, top: 0, labels, names: vec![] }, tiles: 0 })
    }

    pub fn keep(&mut self, seen: &Seen<'_>) {
        let grid = &mut self.grid;
        match *seen {
            Seen::Letters(cells, alphabet) => {
                grid.labels.extend(cells.iter().map(|&cell| alphabet.label(cell)));
                grid.names.clone_from(&alphabet.names);
            }
            Seen::Labels(labels, names) => {
                grid.labels.extend(labels);
                names.clone_into(&mut grid.names);
            }
            Seen::Tile(_, cells) => {
                self.tiles += 1;
                for cell in cells.into_iter().flatten() {
                    let index = grid.index(cell);
                    grid.labels[index] = Label::number(self.tiles);
                }
            }
        }
    }
}
