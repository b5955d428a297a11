//! Where is the board?

mod arrays;
mod blank;
mod decode;
mod flat;
mod grid;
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
mod token;

pub(crate) use located::Located;
pub(crate) use page::Page;
pub(crate) use survey::{Survey, USUAL_SIDE};
pub(crate) use token::Punctuation;
