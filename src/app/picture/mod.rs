//! Boards as pictures.

mod figure;
mod key;
mod medium;
mod panel;
mod png;
mod solved;
mod spot;
mod submitted;
mod svg;
mod terminal;

pub use figure::Figure;
pub use medium::Medium;
