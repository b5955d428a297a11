//! The recursion, and the ways to get one row of its tiling without building the board.

mod band;
mod copy;
mod numbered;
mod numbering;
mod reading_order;
mod square;
mod stencil;

pub(crate) use band::Span;
pub(crate) use numbered::{NUMBERED_LEAF_K, NumberedPiece, NumberedRows};
pub(crate) use numbering::Numbering;
pub(crate) use reading_order::{FirstCell, ReadingOrderRows};
pub(crate) use square::Square;
#[cfg(feature = "cli")]
pub(crate) use stencil::tile_of;
pub(crate) use stencil::{ByteRows, Palette};
