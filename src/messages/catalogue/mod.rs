//! The English for every message. A translation needs to touch nothing outside this folder.

mod excerpt;
mod faults;
mod grades;
mod hints;
mod notes;
mod phrases;
mod verdicts;

pub(crate) use phrases::counted;
