//! Turns what was handed in into programs that can be built. Nothing is unpacked to the disk.
//!
//! ```text
//! a download, split by its layout ─┐
//!           paths named one by one ┴► submission: items → unpack: sources → programs
//! ```

mod download;
mod ignored;
mod item;
mod layout;
mod notebook;
mod programs;
mod submission;
#[cfg(test)]
mod tests;
mod unpack;

pub(crate) use download::{Download, read_download};
pub(super) use ignored::{is_a_document, without_txt};
pub(crate) use programs::{Candidate, programs};
pub(crate) use submission::{Submission, named};
pub(crate) use unpack::{Unpacked, unpack};
