//! Draws boards as pictures.
//!
//! A [`Figure`] has one or more panels. Each panel has a scene, which describes the look of every
//! cell as a `Spot`. A [`Medium`] (the terminal, SVG or PNG) then draws the spots in its own way.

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
