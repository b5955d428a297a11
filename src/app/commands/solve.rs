//! The default command: answers each case of the input.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;

use super::boards::Boards;
use super::failure::say;
use super::progress::Progress;
use crate::app::files::Destination;
use crate::io::escape_path;
use crate::solve::{Event, SolveError, Solver};

pub(crate) fn run(Solve { output, boards }: &Solve) -> Result<()> {
    let format = boards.format.resolve()?;
    let mut solver = Solver::new(format.clone())?.max_k(boards.max_k);
    if let Some(window) = boards.window() {
        solver = solver.window(window.rows, window.columns)?;
    }
    let input = boards.open()?;
    let to_standard_output = output == Path::new("-");
    let cannot_write = || {
        format!("cannot write {}", if to_standard_output { "the output".into() } else { escape_path(output) })
    };
    let mut destination = Destination::create(output).with_context(cannot_write)?;

    let typed = input.is_terminal();
    let wanted = io::stderr().is_terminal() && !typed && !(to_standard_output && io::stdout().is_terminal());
    let progress = Progress::new(wanted, &format, boards.window());
    let solved =
        solver.solve_watched(input, progress.counting(&mut destination), typed, |event| match event {
            Event::Case { number, of, board } => progress.start_case(number, of, board),
            Event::Warning(warning) => progress.pause(|| say("warning", warning)),
        });
    match solved {
        Err(SolveError::Output(error)) => Err(error).with_context(cannot_write),
        Err(error) => Err(boards.blame(error)),
        Ok(()) => destination.finish().with_context(cannot_write),
    }
}

#[derive(Args)]
pub(crate) struct Solve {
    /// Write to FILE, which appears only if all goes well
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub output: PathBuf,
    #[command(flatten)]
    pub boards: Boards,
}
