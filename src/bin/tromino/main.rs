//! `tromino`: solves boards, and has the commands around that.

mod arguments;
mod draw;
mod failure;
mod formats;
mod generate;
mod grade;
mod manual;
mod package;
mod progress;
mod solve;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;
use itertools::Itertools;
use tromino::internal::grade::{HELPER_ARGUMENT, serve};

fn main() -> ExitCode {
    // The sandbox's helper is this same binary. It is no command, so it stays out of help and completions.
    if let Some([_, first, scratch]) = std::env::args_os().collect_array()
        && first == HELPER_ARGUMENT
    {
        return if serve(scratch.as_ref()).is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    }
    let arguments = Arguments::parse();
    let done = match arguments.command {
        None => solve::run(&arguments.solve),
        Some(Command::Draw(draw)) => draw::run(&draw),
        Some(Command::Gen(generate)) => generate::run(&generate),
        Some(Command::Grade(class)) => return grade::run(&class),
        Some(Command::Package(package)) => package::run(&package),
        Some(Command::Formats) => formats::run(),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::man_page(),
    };
    done.map_or_else(|error| failure::report(&error), |()| ExitCode::SUCCESS)
}
