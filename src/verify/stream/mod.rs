//! Reads clean output as it arrives, holding a few rows, and hands each row to its check.
//!
//! `tokens` cuts the bytes, and `boards` picks the reader for the notation: `shape_rows`, `label_rows` or
//! `list_rows`.

mod boards;
mod keeper;
mod known;
mod label_rows;
mod letter_row;
mod list_rows;
mod script;
mod shape_rows;
mod tokens;
#[cfg(test)]
mod twins;
mod witness;

pub(crate) use boards::BoardStream;
pub(crate) use keeper::LARGEST_KEPT_K;
pub(crate) use list_rows::line_text;
pub(crate) use tokens::Tokens;
pub(crate) use witness::Seen;
