//! Everything about a class that needs no sandbox.
//!
//! ```text
//! intake: what was handed in, and identity: whose it is
//!   → (the grader makes an assessment of each submission)
//!   → entry: one student's assessment and marks, with the rules for scores
//!   → report: the record of all entries, and the files made from it, the gradebook among them
//! ```

pub(crate) mod assessment;
mod encoding;
pub(crate) mod entry;
pub(crate) mod gradebook;
pub(crate) mod identity;
pub(crate) mod intake;
mod pattern;
pub(crate) mod report;
pub(crate) mod review;
mod table;

/// The start of a hash, which is enough to tell one file from another.
fn hexadecimal(hash: &[u8]) -> String {
    hash.iter()
        .take(12)
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
