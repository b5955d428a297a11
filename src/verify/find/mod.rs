//! Where is the board? Locates grids among prompts, boxes and array syntax, without looking at whether
//! they are valid.
//!
//! ```text
//! bytes → decode → strip → arrays → page of lines → search → the cells of each board
//! ```
//!
//! `search` tries each `row_form` in turn: a way to `split` a line into cells, with or without a `margin`.
//! `runs` collects the lines that fit the form, `block` cuts them where their `likeness` ends, and `flat`
//! finds the boards that have no rows. The stream asks its own questions through `text_between`.

mod arrays;
mod blank;
mod block;
mod decode;
mod flat;
mod grid;
mod likeness;
mod list;
mod located;
mod margin;
mod page;
mod prompt;
mod row_form;
mod runs;
mod search;
mod split;
mod strip;
mod survey;
mod table;
mod text_between;
mod token;

pub(crate) use located::Located;
pub(crate) use page::Page;
pub(crate) use survey::{Survey, USUAL_SIDE};
pub(crate) use text_between::CellLook;
pub(crate) use token::Punctuation;
