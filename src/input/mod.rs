//! Bytes to cases, and seeds to cases.

mod case;
mod error;
mod generate;
mod header;
mod lexer;
mod reader;
mod spelling;
mod suggest;

pub use error::InputError;
pub(crate) use generate::{case_numbers, seeded};
pub use generate::{every_hole, write_cases};
pub(crate) use reader::{Cases, DEFAULT_MAX_K, Surplus};
