//! Is this a tiling? Nothing here knows how the solver works, so a bug there cannot hide itself.
//!
//! [`Stream`] judges text as it arrives, holding a few rows. A [`Grid`] that is already in memory
//! goes through the same row checks.

mod alphabet;
mod colors;
mod flaw;
mod grid;
mod known;
mod label_rows;
mod lanes;
mod lenient;
mod list;
mod marks;
mod number_scan;
mod numbers;
mod reader;
mod regions;
mod scanner;
mod shape_flaw;
mod shape_rows;
mod shapes;
mod stream;
#[cfg(test)]
mod twins;

pub(crate) use flaw::{Cause, Excerpt, Flaw, Obstacle};
pub(crate) use grid::{Grid, Label};
pub(crate) use lenient::{Remarks, judge_regions};
pub(crate) use list::quote_line;
pub(crate) use reader::Reader;
pub(crate) use shapes::judge_shapes;
pub(crate) use stream::{Seen, Stream};
