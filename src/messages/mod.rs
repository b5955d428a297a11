//! Everything that is said about an output, as typed values, and the one catalogue that words them.
//!
//! | value | says | in words |
//! |---|---|---|
//! | `Flaw`, with its `Cause` | what is wrong, and where | a [`Fault`] |
//! | `Advice` | the likely bug behind it | a [`Hint`] |
//! | `Note` | what was skipped, reshaped or assumed | a string |
//!
//! Values hold users' text as it came. The catalogue quotes and escapes it, and no other code builds a
//! sentence of a verdict.

mod advice;
pub(crate) mod catalogue;
mod cause;
mod flaw;
mod grading;
mod lang;
mod note;
mod report;
mod worded;

pub(crate) use advice::{Advice, Line, ListChange, SizeClue, Slip, Visit};
pub(crate) use cause::{Cause, Misplacement, Obstacle, Part};
pub(crate) use flaw::Flaw;
pub(crate) use grading::{
    Adapted, CasePart, Crash, CrashCause, Doubt, Farewell, Grade, NoProgram, Reads, Reason, ReviewKind,
    RunNote, StressResult,
};
pub(crate) use lang::{Lang, Words, say};
pub(crate) use note::{Leniency, Note, Notes, Surplus};
pub use report::Report;
pub(crate) use report::{Evidence, REPORT_VERSION};
pub use worded::{Fault, Hint, Verdict};
