//! The labels of a printed board in memory: all its rows, or the few around a fault.

use std::collections::HashSet;
use std::ops::Range;

use super::cell::Cell;
use super::label::Label;

/// Rows × columns of labels. Cells keep their places on the board, so a grid of rows 5 to 7 has `top` 5.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    pub top: u32,
    pub columns: u32,
    /// Row after row.
    pub labels: Vec<Label>,
    /// The texts of the labels that are no numbers.
    pub names: Vec<String>,
}

impl Grid {
    pub fn rows(&self) -> Range<u32> {
        self.top..self.top + (self.labels.len() / self.columns as usize) as u32
    }

    /// Where a cell lies in `labels`.
    pub fn index(&self, cell: Cell) -> usize {
        (cell.row - self.top) as usize * self.columns as usize + cell.column as usize
    }

    pub fn row(&self, row: u32) -> &[Label] {
        &self.labels[self.index(Cell::new(row, 0))..][..self.columns as usize]
    }

    /// In reading order.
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

    /// The neighbours of `cell`, among the rows held, that have its label.
    pub fn like_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let label = self.label(cell);
        let is_held = |next: &Cell| self.rows().contains(&next.row) && next.column < self.columns;
        cell.neighbours()
            .filter(is_held)
            .filter(move |&next| self.label(next) == label)
    }

    /// The cells that have the label of `start` and are joined to it by edges, in reading order.
    ///
    /// The search never enters `without`, and stops once it has `most` cells or a few more.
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
