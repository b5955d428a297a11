//! The two binaries, and what only they need. It is built with the feature `cli`.

mod commands;
mod exam;
mod files;
mod grade;
mod package;
mod parallel;
mod picture;
mod protocol;
mod stress;

pub use commands::{tromino_main, verify_main};
pub use package::{Layout, Problem};
pub use picture::{Figure, Medium};
pub use protocol::Protocol;
