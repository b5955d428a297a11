//! The one step that turns the text of cells into [labels](crate::board::Label).
//!
//! | file | takes | for |
//! |---|---|---|
//! | `alphabet` | a format's own letters | clean shapes and colors |
//! | `numerals` | plain numbers, and the hole's mark | clean numbers |
//! | `lexicon` | any text | what the finder found |
//!
//! The whole grid then tells what its author meant: `marks` which texts stand for no tile, and `notation`
//! whether the others are shapes, or numbers from where.

mod alphabet;
mod lexicon;
mod marks;
mod notation;
mod numerals;

pub(crate) use alphabet::Alphabet;
pub(crate) use lexicon::{Lexicon, is_mark_text, is_unset, label_in, whole_number};
pub(crate) use marks::{code_run, with_marks};
pub(crate) use notation::{first_number, likeliest_hole, only_symbols, symbols_in_use};
pub(crate) use numerals::{Numerals, plain_number};
