//! Runs a command with files for its three streams, so that it never waits on us and we never wait
//! on it.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};

use super::process_tree::Launcher;
use crate::format::Format;
use crate::io::escape_path;
use crate::run::{Call, Ending, Limits, Run, Runner, both_ends};

/// A run is cut off once its output exceeds this many times a right answer's size, plus
/// `SPARE_BYTES` for prompts.
const ANSWERS_OF_OUTPUT: u64 = 8;
const SPARE_BYTES: u64 = 1 << 20;
/// Standard error is for debugging, so it may be far longer.
const SPARE_ERROR_BYTES: u64 = 256 << 20;
const SHORTEST_SLEEP: Duration = Duration::from_micros(200);
const LONGEST_SLEEP: Duration = Duration::from_millis(10);

pub(super) struct OwnProgram<'a> {
    command: &'a [OsString],
    format: &'a Format,
    trying: &'a dyn Fn(u8),
    launcher: Launcher,
}

impl<'a> OwnProgram<'a> {
    pub fn new(
        command: &'a [OsString],
        format: &'a Format,
        trying: &'a dyn Fn(u8),
    ) -> Result<Self> {
        Ok(Self {
            command,
            format,
            trying,
            launcher: Launcher::new().context("cannot watch for Ctrl-C")?,
        })
    }
}

impl Runner for OwnProgram<'_> {
    fn run(&mut self, call: &Call, limits: Limits) -> Result<Run> {
        if let Some(largest_k) = call.boards.iter().map(|board| board.k()).max() {
            (self.trying)(largest_k);
        }
        let answer: u64 = call
            .boards
            .iter()
            .map(|board| self.format.size_bound(board.k()))
            .sum();
        let most_output = ANSWERS_OF_OUTPUT * answer + SPARE_BYTES;
        let scratch = || tempfile::tempfile().context("cannot make a temporary file");
        let (mut input, mut output, mut errors) = (scratch()?, scratch()?, scratch()?);
        input
            .write_all(call.input.as_bytes())
            .and_then(|()| input.rewind())?;

        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(input)
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);
        let mut tree = self
            .launcher
            .start(command)
            .map_err(|error| cannot_run(self.command[0].as_ref(), error))?;
        let started = Instant::now();
        let ending = loop {
            let status = tree.status()?;
            if output.metadata()?.len() > most_output
                || errors.metadata()?.len() > most_output + SPARE_ERROR_BYTES
            {
                break Ending::Output;
            }
            match status {
                Some(status) => break Ending::of(status),
                None if started.elapsed() > limits.wall_time => break Ending::WallTime,
                None => {
                    std::thread::sleep((started.elapsed() / 8).clamp(SHORTEST_SLEEP, LONGEST_SLEEP))
                }
            }
        };
        let elapsed = started.elapsed();
        drop(tree);

        let mut printed = Vec::new();
        output.rewind()?;
        if ending != Ending::Output {
            output.take(most_output).read_to_end(&mut printed)?;
        }
        let errors = both_ends(&mut errors)?;
        let output_length = printed.len() as u64;
        Ok(Run {
            ending,
            elapsed,
            read_input: true,
            errors,
            output_length,
            output: printed,
        })
    }
}

/// Explains why a program did not start. `cmd.exe` looks for a program in the current folder, so
/// its users expect `solution.exe` to be found there and get a hint when it is not.
fn cannot_run(program: &Path, error: io::Error) -> anyhow::Error {
    let name = escape_path(program);
    let is_a_bare_name = program.parent() == Some(Path::new(""));
    if error.kind() == io::ErrorKind::NotFound && is_a_bare_name && program.is_file() {
        return anyhow!(
            "cannot run {name}: it is not on PATH; \
             write .{MAIN_SEPARATOR}{name} for the file in this folder"
        );
    }
    anyhow!(error).context(format!("cannot run {name}"))
}
