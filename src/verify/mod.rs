//! An output to a verdict.

pub(crate) mod check;
mod exact;
mod find;
pub(crate) mod found;
pub(crate) mod hints;
pub(crate) mod labelling;
mod outcome;
mod report;
mod stream;
mod streamed;
mod verifier;

pub(crate) use outcome::Outcome;
pub(crate) use report::Evidence;
pub use report::{Fault, Hint, Report, Verdict};
pub use verifier::{Mode, Verifier, VerifyError};
