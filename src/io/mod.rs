//! Bytes in and text out.

mod buffer;
mod decode;
mod escape;
mod source;

#[cfg(test)]
pub(crate) use buffer::SLACK;
pub(crate) use buffer::Scanner;
pub(crate) use decode::{Decoded, legacy_text, read_some};
pub(crate) use escape::{counted, digit_count, escape, markup, quote, shorten, shown};
pub(crate) use source::Replay;
pub use source::Source;
