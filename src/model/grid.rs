//! A board's cells in memory: all of them, or the few rows around a fault.

use std::collections::HashSet;
use std::ops::Range;

use super::cell::Cell;
use super::label::Label;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    pub side: u32,
    /// The board's row that `labels` starts with.
    pub top: u32,
    /// Row after row: see [`Label`].
    pub labels: Vec<u64>,
    pub names: Vec<String>,
}

impl Grid {
    pub fn rows(&self) -> Range<u32> {
        self.top..self.top + (self.labels.len() / self.side as usize) as u32
    }

    pub fn row(&self, row: u32) -> &[u64] {
        &self.labels[(row - self.top) as usize * self.side as usize..][..self.side as usize]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        itertools::iproduct!(self.rows(), 0..self.side).map(|(row, column)| Cell::new(row, column))
    }

    pub fn label(&self, cell: Cell) -> u64 {
        self.row(cell.row)[cell.column as usize]
    }

    pub fn text(&self, cell: Cell) -> String {
        Label::text(self.label(cell), &self.names)
    }

    /// The label that stands for `text` here. No cell has it if the grid does not know the text.
    pub fn label_of(&self, text: &str) -> u64 {
        match self.names.iter().position(|name| name == text) {
            Some(index) if self.labels.contains(&Label::mark(index)) => Label::mark(index),
            Some(index) => Label::name(index),
            None => text.parse().unwrap_or(u64::MAX),
        }
    }

    /// The neighbours of `cell`, among the rows held, that have its label.
    pub fn like_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let label = self.label(cell);
        cell.neighbours(self.side)
            .filter(move |next| self.rows().contains(&next.row) && self.label(*next) == label)
    }

    /// The edge-connected cells that have the label of `start`, in reading order. It stops after `most`.
    pub fn region(&self, start: Cell, without: Option<Cell>, most: usize) -> Vec<Cell> {
        let (mut cells, mut seen) = (vec![start], HashSet::from([start]));
        seen.extend(without);
        let mut visited = 0;
        while visited < cells.len() && cells.len() < most {
            cells.extend(
                self.like_neighbours(cells[visited]).filter(|&next| seen.insert(next)).collect::<Vec<_>>(),
            );
            visited += 1;
        }
        cells.sort();
        cells
    }
}
