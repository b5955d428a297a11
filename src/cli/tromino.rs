//! `tromino`: solves boards, and has the commands around that.

use std::process::ExitCode;

use clap::Parser;

use super::arguments::{Arguments, Command};
use super::shared::failure;
use super::{draw, formats, generate, grade, manual, package, solve, stress};
use crate::grade::sandbox::serve_if_helper;

/// Runs `tromino` on this process's arguments.
pub fn tromino_main() -> ExitCode {
    if let Some(code) = serve_if_helper() {
        return code;
    }
    let arguments = Arguments::parse();
    let done = match arguments.command {
        None => solve::run(&arguments.solve),
        Some(Command::Draw(draw)) => draw::run(&draw),
        Some(Command::Gen(generate)) => generate::run(&generate),
        Some(Command::Stress(stress)) => return stress::run(&stress),
        Some(Command::Grade(class)) => return grade::run(&class),
        Some(Command::Package(package)) => package::run(&package),
        Some(Command::Formats) => formats::run(),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::man_page(),
    };
    done.map_or_else(|error| failure::report(&error), |()| ExitCode::SUCCESS)
}
