//! Tries a program on a suite of cases, for `grade` and `stress` alike. How it is started is a `Runner`'s business.

pub(crate) mod adaptation;
mod convention;
pub(crate) mod includes;
pub(crate) mod language;
pub(crate) mod names;
mod process;
mod runner;
mod sitting;
pub(crate) mod source;
mod suite;
pub(crate) mod syntax;
mod trials;

pub(crate) use convention::{Convention, Number, SIZE_FIRST};
pub(crate) use process::{Delivery, Ending, Limits, Run, both_ends, tidied};
pub(crate) use runner::{Call, Clues, Runner};
pub(crate) use sitting::{Attempt, Exam, outcome_for};
pub(crate) use suite::Suite;
pub(crate) use trials::Trials;
