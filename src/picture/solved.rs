//! The solver's tiling as spots: whole, or as far as one level of the recursion.

use std::ops::Range;

use super::panel::Scene;
use super::spot::{Paint, Spot};
use crate::board::{Board, Cell};
use crate::format::{Format, Notation};
use crate::solve::tiling::{ByteRows, Numbering, Palette, Span, tile_of};

pub(super) struct Solved {
    board: Board,
    /// The squares of this size have just got their tiles, and smaller ones have none yet.
    newest_k: Option<u8>,
    parts: ByteRows,
    /// With the first number. Other notations say nothing that the picture does not.
    numbering: Option<(Numbering, u64)>,
}

impl Solved {
    pub fn new(board: Board, format: &Format, newest_k: Option<u8>) -> Self {
        let numbering = (format.notation == Notation::Numbers)
            .then(|| (Numbering::new(format.order), format.first));
        Self {
            board,
            newest_k,
            parts: ByteRows::new(Palette::Parts, 0),
            numbering,
        }
    }
}

impl Scene for Solved {
    fn row(&mut self, row: u32, columns: Range<u32>, labelled: bool, spots: &mut Vec<Spot>) {
        let span = Span { row, columns };
        let (mut parts, mut numbers) = (vec![0; span.columns.len()], vec![]);
        self.parts.fill(self.board, &span, &mut parts);
        let first = self
            .numbering
            .as_mut()
            .filter(|_| labelled)
            .map(|(numbering, first)| {
                numbering.fill(self.board, &span, &mut numbers);
                *first
            });
        spots.clear();
        spots.extend(
            span.columns
                .zip(parts)
                .enumerate()
                .map(|(index, (column, part))| {
                    let cell = Cell::new(row, column);
                    if cell == self.board.hole() {
                        return Spot::alone(Paint::Hole);
                    }
                    let tile = tile_of(cell, part);
                    // A square's centre lies on a multiple of half its side, and on no multiple of the whole.
                    let k = (tile.origin.row + 1).trailing_zeros() as u8 + 1;
                    let paint = match self.newest_k {
                        Some(newest) if k < newest => return Spot::alone(Paint::Empty),
                        Some(newest) if k > newest => Paint::Muted,
                        _ => Paint::ALL[tile.shape.index()],
                    };
                    let cells = tile.cells();
                    let label = first
                        .filter(|_| cell == tile.elbow())
                        .map(|first| (first + numbers[index]).to_string());
                    Spot {
                        label,
                        ..Spot::new(paint, cell, |other| cells.contains(&other))
                    }
                }),
        );
    }
}
