//! The one step that turns the text of cells into [labels](crate::model::Label).
//!
//! | file | takes | for |
//! |---|---|---|
//! | `alphabet` | a format's own letters | clean shapes and colors |
//! | `numerals` | plain numbers, and the hole's mark | clean numbers |
//! | `lexicon` | any text | what the finder found |
//!
//! `notation` then tells from the labels what their author meant by them: shapes, or numbers from where.

mod alphabet;
mod lexicon;
mod notation;
mod numerals;

pub(crate) use alphabet::Alphabet;
pub(crate) use lexicon::{Lexicon, is_unset, label_in, whole_number};
pub(crate) use notation::{
    corner_symbols, first_number, likeliest_hole, number_range, only_symbols, opens_with_numbers,
    symbols_in_use, with_hole_marks,
};
pub(crate) use numerals::{Numerals, plain_number};
