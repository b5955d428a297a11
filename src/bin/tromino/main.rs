//! `tromino`: solves boards, and has the commands around that.

mod arguments;
mod draw;
mod failure;
mod formats;
mod manual;
mod progress;
mod solve;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let done = match arguments.command {
        None => solve::run(&arguments.solve),
        Some(Command::Draw(draw)) => draw::run(&draw),
        Some(Command::Formats) => formats::run(),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::man_page(),
    };
    done.map_or_else(|error| failure::report(&error), |()| ExitCode::SUCCESS)
}
