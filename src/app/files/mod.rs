//! The files and pipes at the ends of both binaries.

mod destination;
mod staged;
mod streams;

pub(crate) use destination::Destination;
pub(crate) use streams::{open, standard_output};
