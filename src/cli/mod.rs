//! What both binaries share: the format flags, and the files and pipes at their ends.

mod destination;
mod format_flags;
mod staged;
mod streams;

pub use destination::Destination;
pub use format_flags::FormatFlags;
pub use streams::{open, standard_output};
