//! Exports a finished problem for a judge system. The same options always give the same bytes.

mod cases;
mod export;
mod layout;
mod limits;
mod problem;
mod settings;
mod sources;
mod statement;

pub use layout::Layout;
pub use problem::Problem;
