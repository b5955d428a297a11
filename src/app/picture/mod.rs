//! Boards as pictures.

mod figure;
mod key;
mod png;
mod solved;
mod spot;
mod submitted;
mod svg;
mod terminal;

pub use figure::{Figure, Medium};
