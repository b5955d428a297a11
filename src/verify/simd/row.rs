//! A row of cells with spare room after it, so that whole blocks can be stored to it and loaded
//! from it.

use std::ops::Deref;

use super::lanes::BLOCK;

#[derive(Clone)]
pub(crate) struct Row<T> {
    /// This is always at least a block longer than the row. The cells past `length` mean nothing.
    cells: Vec<T>,
    length: usize,
}

impl<T: Copy + Default> Default for Row<T> {
    fn default() -> Self {
        Self {
            cells: vec![T::default(); BLOCK],
            length: 0,
        }
    }
}

impl<T: Copy + Default> Row<T> {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Returns room for `count` more cells and a spare block. What is written there becomes part of
    /// the row when [`Self::advance`] is called.
    #[inline(always)]
    pub fn space(&mut self, count: usize) -> &mut [T] {
        if self.cells.len() < self.length + count + BLOCK {
            self.cells.resize(self.length + count + BLOCK, T::default());
        }
        &mut self.cells[self.length..]
    }

    #[inline(always)]
    pub fn advance(&mut self, count: usize) {
        self.length += count;
    }

    pub fn push(&mut self, cell: T) {
        self.space(1)[0] = cell;
        self.advance(1);
    }

    pub fn replace(&mut self, cells: impl ExactSizeIterator<Item = T>) {
        self.clear();
        let length = cells.len();
        self.space(length)
            .iter_mut()
            .zip(cells)
            .for_each(|(slot, cell)| *slot = cell);
        self.advance(length);
    }

    /// Returns the row, followed by at least a block of padding.
    #[inline(always)]
    pub fn padded(&self) -> &[T] {
        &self.cells
    }
}

impl<T> Deref for Row<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.cells[..self.length]
    }
}
