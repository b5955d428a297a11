//! The labels of a printed board in memory: all its rows, or the few around a fault.

use std::collections::HashSet;
use std::ops::Range;

use super::cell::Cell;
use super::label::Label;

/// Consecutive rows of a printed board. Cells keep their coordinates on the board, so a grid of
/// rows 5 to 7 has `top` 5.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    pub top: u32,
    pub columns: u32,
    /// The labels, in reading order.
    pub labels: Vec<Label>,
    /// The text of each label that is not a number. See [`Label`].
    pub names: Vec<String>,
}

impl Grid {
    pub fn rows(&self) -> Range<u32> {
        self.top..self.top + (self.labels.len() / self.columns as usize) as u32
    }

    /// The index of a cell in `labels`.
    pub fn index(&self, cell: Cell) -> usize {
        (cell.row - self.top) as usize * self.columns as usize + cell.column as usize
    }

    pub fn row(&self, row: u32) -> &[Label] {
        &self.labels[self.index(Cell::new(row, 0))..][..self.columns as usize]
    }

    /// All cells of the grid, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        itertools::iproduct!(self.rows(), 0..self.columns)
            .map(|(row, column)| Cell::new(row, column))
    }

    /// All cells but `hole`, in reading order, each with its label.
    pub fn around(&self, hole: Cell) -> impl Iterator<Item = (Cell, Label)> {
        self.cells()
            .zip(self.labels.iter().copied())
            .filter(move |&(cell, _)| cell != hole)
    }

    pub fn label(&self, cell: Cell) -> Label {
        self.labels[self.index(cell)]
    }

    pub fn text(&self, cell: Cell) -> String {
        self.label(cell).text(&self.names)
    }

    /// The neighbours of `cell` that lie in the grid and have the same label.
    pub fn like_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let label = self.label(cell);
        let is_held = |next: &Cell| self.rows().contains(&next.row) && next.column < self.columns;
        cell.neighbours()
            .filter(is_held)
            .filter(move |&next| self.label(next) == label)
    }

    /// The cells that have the label of `start` and are joined to it by edges, in reading order.
    ///
    /// The search never enters the cell `without`. It stops once it has found `most` cells, and may
    /// return a few more than that.
    pub fn region(&self, start: Cell, without: Option<Cell>, most: usize) -> Vec<Cell> {
        let (mut cells, mut seen) = (vec![start], HashSet::from([start]));
        seen.extend(without);
        let mut visited = 0;
        while visited < cells.len() && cells.len() < most {
            cells.extend(
                self.like_neighbours(cells[visited])
                    .filter(|&next| seen.insert(next)),
            );
            visited += 1;
        }
        cells.sort();
        cells
    }
}
