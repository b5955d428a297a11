//! From what was handed in to programs that can be built. Nothing is unpacked to the disk.
//!
//! ```text
//! download: its layout, by its site's names or plain ones ─┐
//!                                   paths named one by one ┴► submission: items → unpack: sources → programs
//! ```

mod download;
mod item;
mod layout;
mod litter;
mod notebook;
mod pattern;
mod plain_names;
mod programs;
mod sites;
mod submission;
#[cfg(test)]
mod tests;
mod unpack;

pub(crate) use download::{Download, read_download};
pub(crate) use layout::TELLING_ID_LENGTH;
pub(crate) use programs::{Candidate, programs};
pub(crate) use sites::MOODLE;
pub(crate) use submission::{Identity, Submission, named};
pub(crate) use unpack::{Unpacked, unpack};
