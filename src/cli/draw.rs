//! `tromino draw` draws the solver's tiling of each case.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, ColorChoice};

use crate::board::Board;
use crate::cli::shared::boards::{Boards, open_input, with_input_name};
use crate::cli::shared::failure::{Usage, say};
use crate::files::{Destination, standard_output};
use crate::format::Format;
use crate::i18n::{Lang, Words};
use crate::input::Cases;
use crate::io::escape_path;
use crate::picture::{Figure, Medium};
use crate::solve::render::Window;

/// More files than this from one command is surely a mistake.
const MOST_FILES: usize = 2000;

#[derive(Args)]
#[command(after_help = "\
Examples:
  echo 3 2 5 | tromino draw
  echo 4 3 11 | tromino draw --steps -o steps.svg
  echo 12 1 1 | tromino draw --rows 2041-2056 --columns 2041-2056 -o centre.png")]
pub(crate) struct Draw {
    /// The cases: a count, then `k row column` for each [default: standard input]
    #[arg(default_value = "-", hide_default_value = true)]
    input: PathBuf,
    /// Write an .svg or .png file; several cases give FILE-1, FILE-2 and so on
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show the recursion level by level
    #[arg(long)]
    steps: bool,
    /// Colour in the terminal; auto heeds NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    #[command(flatten)]
    boards: Boards,
}

pub(crate) fn run(draw: &Draw) -> Result<()> {
    let format = draw.boards.format.resolve()?;
    let file = draw
        .output
        .as_deref()
        .filter(|path| *path != Path::new("-"));
    let medium = match file {
        Some(path) => Medium::of_file(path)
            .ok_or_else(|| Usage(format!("{} must end in .svg or .png", escape_path(path))))?,
        None => Medium::Terminal {
            color: draw.wants_color(),
        },
    };
    let input = open_input(&draw.input)?;
    let typed = input.is_terminal();
    let mut cases = Cases::maybe_typed(input, typed, &format, draw.boards.max_k);
    let mut terminal = standard_output();
    let mut boards = Vec::new();
    let mut case = 0;
    while let Some(board) = cases
        .next_case()
        .map_err(|error| with_input_name(&draw.input, error))?
    {
        case += 1;
        let mut figure = draw
            .figure(board, &format, medium)
            .with_context(|| format!("case {case}"))?;
        if file.is_none() {
            if case > 1 {
                terminal
                    .write_all(b"\n")
                    .context("cannot write the output")?;
            }
            medium
                .draw(&mut figure, &mut terminal)
                .context("cannot write the output")?;
        } else if case > MOST_FILES {
            bail!("the input has more than {MOST_FILES} cases, and each would be a file");
        } else {
            boards.push(board);
        }
    }
    if let Some(surplus) = cases.surplus() {
        say("warning", surplus.words(Lang::En));
    }
    let Some(file) = file else {
        return Ok(());
    };
    // Files are written last, so that a bad case leaves none behind.
    for (index, &board) in boards.iter().enumerate() {
        let path = if boards.len() == 1 {
            file.to_owned()
        } else {
            numbered(file, index + 1)
        };
        let mut figure = draw.figure(board, &format, medium)?;
        Destination::write(&path, |file| medium.draw(&mut figure, file))
            .with_context(|| format!("cannot write {}", escape_path(&path)))?;
    }
    Ok(())
}

impl Draw {
    fn wants_color(&self) -> bool {
        match self.color {
            ColorChoice::Auto => {
                anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            }
            choice => choice == ColorChoice::Always,
        }
    }

    fn figure(&self, board: Board, format: &Format, medium: Medium) -> Result<Figure> {
        let figure = Figure::solution(
            board,
            format,
            &self.boards.window().unwrap_or(Window::WHOLE),
            self.steps,
        );
        let figure = figure.with_context(|| {
            format!(
                "--rows and --columns lie outside this board of side {}",
                board.side()
            )
        })?;
        medium.admit(&figure)?;
        Ok(figure)
    }
}

/// Adds a case's number to a file name, so `board.svg` becomes `board-2.svg` for case 2.
fn numbered(path: &Path, case: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{case}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}
