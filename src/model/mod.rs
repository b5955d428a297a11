//! The problem's nouns.

mod board;
mod grid;

pub use board::{Board, Cell};
pub(crate) use board::{Corner, Shape, Tile, tile_count};
pub(crate) use grid::{Grid, Label};
