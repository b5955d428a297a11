//! Puts each message into words. The words are in `text/`, a file for each language, and the rest of this
//! folder picks a message and its values.

mod excerpt;
mod faults;
mod grades;
mod hints;
mod notes;
mod phrases;
#[cfg(test)]
mod tests;
mod verdicts;

pub(crate) use phrases::counted;
