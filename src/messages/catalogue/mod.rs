//! The words of every message.

mod faults;

pub(crate) use faults::{fault, label_text, note_remarks};
