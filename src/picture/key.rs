//! The four shapes side by side, in the order of a format's symbols.

use std::ops::Range;

use super::panel::Scene;
use super::spot::{Paint, Spot};
use crate::board::{Cell, Shape, Tile};

/// The picture's width: four shapes of two columns each, with an empty column between neighbours.
pub(super) const COLUMNS: u32 = 11;

pub(super) struct Key;

impl Scene for Key {
    fn row(&mut self, row: u32, columns: Range<u32>, _: bool, spots: &mut Vec<Spot>) {
        spots.clear();
        spots.extend(columns.map(|column| {
            let cell = Cell::new(row, column);
            let index = column / 3;
            let cells = Tile {
                origin: Cell::new(0, 3 * index),
                shape: Shape::from_index(index as usize),
            }
            .cells();
            let belongs = |cell| cells.contains(&cell);
            if belongs(cell) {
                Spot::new(Paint::ALL[index as usize], cell, belongs)
            } else {
                Spot::alone(Paint::Empty)
            }
        }));
    }
}
