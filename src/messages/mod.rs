//! What is said about an output.

pub(crate) mod catalogue;
mod fault;
mod note;

pub(crate) use fault::{Cause, Flaw, Obstacle};
pub(crate) use note::{Notes, note_skipped_lines};
