//! The four shapes side by side, in the order of a format's symbols.

use std::ops::Range;

use super::panel::Scene;
use super::spot::{Paint, Spot};
use crate::board::{Cell, Shape, Tile};

/// Each shape's box, and a column between two boxes.
pub(super) const COLUMNS: u32 = 11;

pub(super) struct Key;

impl Scene for Key {
    fn row(&mut self, row: u32, columns: Range<u32>, _: bool, spots: &mut Vec<Spot>) {
        spots.clear();
        spots.extend(columns.map(|column| {
            let (cell, index) = (Cell::new(row, column), column / 3);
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
