//! Turns the text of cells into [labels](crate::board::Label). No other module does that.
//!
//! | file | takes | for |
//! |---|---|---|
//! | `alphabet` | a format's own letters | clean shapes and colors |
//! | `numerals` | plain numbers, and the hole's symbol | clean numbers |
//! | `lexicon` | any text | what the finder found |
//!
//! Some choices need the whole grid. `marks` decides which texts are *marks*, the labels that
//! stand for no tile, such as `*` or `-1`. `notation` guesses whether the other labels are shapes
//! or numbers, and which number comes first.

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
