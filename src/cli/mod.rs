//! The command lines of both binaries. Each command's file has its arguments, and a `run` that maps them
//! to a call and its result to an exit code.

mod arguments;
mod draw;
mod formats;
mod generate;
mod grade;
mod manual;
mod package;
mod shared;
mod solve;
mod stress;
mod tromino;
mod verify;

pub use tromino::tromino_main;
pub use verify::verify_main;
