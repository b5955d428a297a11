//! The scene of a submitted board. Every cell that is in no valid tile is shown as a fault.

use std::collections::HashSet;
use std::ops::Range;

use super::panel::Scene;
use super::spot::{Paint, Spot};
use crate::board::{Cell, Legend, Tile};
use crate::io::shorten;
use crate::verify::check::sound_tiles;
use crate::verify::report::Evidence;

pub(super) struct Submitted {
    evidence: Evidence,
    faulty: HashSet<Cell>,
    /// For each cell, the valid tile that covers it, if there is one.
    tiles: Vec<Option<Tile>>,
}

impl Submitted {
    pub fn new(evidence: &Evidence) -> Self {
        let Evidence {
            board,
            grid,
            symbols,
            ..
        } = evidence;
        let tiles = sound_tiles(grid, *board, *symbols);
        Self {
            evidence: evidence.clone(),
            faulty: evidence.faulty.iter().copied().collect(),
            tiles,
        }
    }

    fn spot(&self, cell: Cell) -> Spot {
        let Evidence { board, grid, .. } = &self.evidence;
        let tile = |cell: Cell| self.tiles[grid.index(cell)];
        let faulty = self.faulty.contains(&cell);
        let is_bare = Legend::new(board.hole()).is_untiled(grid.label(cell));
        // Neighbours with one label that form no valid tile are drawn as one region.
        let in_its_region = |other: Cell| {
            !is_bare
                && grid.like_neighbours(cell).any(|like| like == other)
                && tile(other).is_none()
        };
        let spot = match tile(cell) {
            Some(tile) => {
                let paint = if self.faulty.is_empty() {
                    Paint::ALL[tile.shape.index()]
                } else {
                    Paint::Muted
                };
                let at_fault = tile.cells().iter().any(|cell| self.faulty.contains(cell));
                Spot::new(if at_fault { Paint::Fault } else { paint }, cell, |other| {
                    tile.cells().contains(&other)
                })
            }
            None if cell == board.hole() && !faulty && !cell.neighbours().any(in_its_region) => {
                Spot::alone(Paint::Hole)
            }
            None => Spot::new(Paint::Fault, cell, in_its_region),
        };
        Spot {
            faulty,
            hole: cell == board.hole(),
            ..spot
        }
    }
}

impl Scene for Submitted {
    fn row(&mut self, row: u32, columns: Range<u32>, labelled: bool, spots: &mut Vec<Spot>) {
        spots.clear();
        spots.extend(columns.map(|column| Cell::new(row, column)).map(|cell| {
            let label = labelled.then(|| shorten(self.evidence.grid.text(cell), 7));
            Spot {
                label,
                ..self.spot(cell)
            }
        }));
    }
}
