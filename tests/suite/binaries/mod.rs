//! Tests that start `tromino` or `verify`.

mod cli;
mod corpus;
mod folders;
mod formats;
mod generate;
#[cfg(target_os = "linux")]
mod grade;
mod languages;
#[cfg(target_os = "linux")]
mod late_work;
mod package;
mod pictures;
mod platforms;
mod protocols;
#[cfg(unix)]
mod stress;
