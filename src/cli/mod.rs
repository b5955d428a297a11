//! The command lines of both binaries. Each command's file has its arguments, and a `run` that maps them
//! to a call and its result to an exit code.

mod arguments;
mod boards;
mod draw;
mod failure;
mod format_flags;
mod formats;
mod generate;
mod grade;
mod grade_flags;
mod grade_summary;
mod manual;
mod package;
mod progress;
mod solve;
mod solve_folder;
mod stress;
mod tromino;
mod verify;
mod verify_arguments;
mod verify_folder;

pub use tromino::tromino_main;
pub use verify::verify_main;
