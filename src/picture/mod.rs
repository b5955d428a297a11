//! Boards as pictures. A `figure` is one or more panels of spots, and each `medium` draws spots in its own way.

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
