//! A student's board as spots, with every cell that is in no sound tile shown as a fault.

use std::collections::HashSet;
use std::ops::Range;

use super::panel::Scene;
use super::spot::{Paint, Spot};
use crate::io::shorten;
use crate::model::{Cell, Label, Shape, Tile};
use crate::verify::Evidence;

pub(super) struct Submitted {
    evidence: Evidence,
    faulty: HashSet<Cell>,
    /// For each cell, the sound tile that covers it.
    tiles: Vec<Option<Tile>>,
}

impl Submitted {
    pub fn new(evidence: &Evidence) -> Self {
        let Evidence { board, grid, symbols, .. } = evidence;
        let index = |cell: Cell| (cell.row * grid.side + cell.column) as usize;
        let mut tiles = vec![None; grid.labels.len()];
        for first in grid.cells() {
            let label = grid.label(first);
            let is_sound = |tile: &Tile| {
                let is_free = |cell: Cell| {
                    cell.row.max(cell.column) < grid.side
                        && cell != board.hole()
                        && tiles[index(cell)].is_none()
                };
                let stands_apart = || {
                    grid.region(first, (label == 0).then_some(board.hole()), 4).len() == 3
                        && !Label::is_mark(label)
                };
                tile.cells().into_iter().all(|cell| is_free(cell) && grid.label(cell) == label)
                    && symbols.map_or_else(stands_apart, |symbols| symbols[tile.shape.index()] == label)
            };
            // Only the last shape starts in its box's right column.
            let starting_here = |shape| {
                Some(Tile {
                    origin: first.step(0, -i32::from(shape == 3), grid.side)?,
                    shape: Shape::from_index(shape),
                })
            };
            if let Some(tile) = (0..4).filter_map(starting_here).find(is_sound) {
                tile.cells().into_iter().for_each(|cell| tiles[index(cell)] = Some(tile));
            }
        }
        Self { evidence: evidence.clone(), faulty: evidence.faulty.iter().copied().collect(), tiles }
    }

    fn spot(&self, cell: Cell) -> Spot {
        let Evidence { board, grid, .. } = &self.evidence;
        let tile = |cell: Cell| self.tiles[(cell.row * grid.side + cell.column) as usize];
        let (faulty, label) = (self.faulty.contains(&cell), grid.label(cell));
        let is_bare = label == 0 || Label::is_mark(label);
        let in_its_region = |other: Cell| {
            !is_bare && grid.like_neighbours(cell).any(|like| like == other) && tile(other).is_none()
        };
        let spot = match tile(cell) {
            Some(tile) => {
                let paint =
                    if self.faulty.is_empty() { Paint::ALL[tile.shape.index()] } else { Paint::Muted };
                let at_fault = tile.cells().iter().any(|cell| self.faulty.contains(cell));
                Spot::new(if at_fault { Paint::Fault } else { paint }, cell, |other| {
                    tile.cells().contains(&other)
                })
            }
            None if cell == board.hole() && !faulty && !cell.neighbours(grid.side).any(in_its_region) => {
                Spot::alone(Paint::Hole)
            }
            None => Spot::new(Paint::Fault, cell, in_its_region),
        };
        Spot { faulty, hole: cell == board.hole(), ..spot }
    }
}

impl Scene for Submitted {
    fn row(&mut self, row: u32, columns: Range<u32>, labelled: bool, spots: &mut Vec<Spot>) {
        spots.clear();
        spots.extend(columns.map(|column| Cell::new(row, column)).map(|cell| {
            let label = labelled.then(|| shorten(self.evidence.grid.text(cell), 7));
            Spot { label, ..self.spot(cell) }
        }));
    }
}
