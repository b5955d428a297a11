//! The basic types: a board, its cells, the tiles that cover them, and the labels that a printed
//! board shows.

mod board;
mod cell;
mod grid;
mod label;
mod tile;

pub use board::Board;
pub(crate) use board::tile_count;
pub use cell::Cell;
pub(crate) use grid::Grid;
pub(crate) use label::{Label, Legend, Meaning};
pub(crate) use tile::{Corner, Shape, Tile};
