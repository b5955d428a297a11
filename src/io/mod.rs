//! Bytes in and text out.

mod buffer;
mod decode;
mod escape;
mod source;

pub(crate) use buffer::ReadBuffer;
#[cfg(test)]
pub(crate) use buffer::SLACK;
pub(crate) use decode::{Decoded, legacy_text, read_some};
pub(crate) use escape::{escape, escape_path, markup, quote, shorten};
pub(crate) use source::Replay;
pub use source::Source;
