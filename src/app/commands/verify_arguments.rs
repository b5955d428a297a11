//! The command line of `verify`.

use std::path::PathBuf;

use clap::{Parser, value_parser};

use super::format_flags::FormatFlags;
use crate::app::picture::Medium;
use crate::app::protocol::Protocol;
use crate::input::DEFAULT_MAX_K;
use crate::model::Board;
use crate::verify::{Mode, Settings, Verifier};

const USAGE: &str = "\
verify [OPTIONS] INPUT [OUTPUT]
       verify [OPTIONS] --no-input [OUTPUT]
       verify [OPTIONS] --protocol NAME FILES...";

const AFTER: &str = "\
Exit codes: 0 accepted, 1 wrong answer, 2 unreadable, 3 bad usage, file or INPUT.

Examples:
  ./homework < cases.in | verify cases.in
  verify cases.in printed.txt --picture fault.svg
  verify --strict -f luogu-p1228 1.in 1.out
  python3 fixed_board.py | verify --no-input";

/// Judge an L-tromino tiling. Any valid one passes, among prompts and padding too.
#[derive(Parser)]
#[command(name = "verify", version, override_usage = USAGE, after_help = AFTER, max_term_width = 100)]
pub(crate) struct VerifyArguments {
    /// The cases, and what a program printed for them [default OUTPUT: standard input]
    pub files: Vec<PathBuf>,
    /// Read as a judge does: the format's tokens and nothing else
    #[arg(long)]
    strict: bool,
    /// As --strict, and demand the solver's own tiling and numbering
    #[arg(long)]
    exact: bool,
    /// Read as a teacher does, even under --protocol
    #[arg(long, conflicts_with_all = ["strict", "exact"])]
    lenient: bool,
    /// Take the size and the hole from the board itself
    #[arg(long, conflicts_with_all = ["strict", "exact", "protocol"])]
    pub no_input: bool,
    /// Print the verdict as one JSON object
    #[arg(long, conflicts_with = "protocol")]
    pub json: bool,
    /// Draw the board with its faults marked, as .svg or .png
    #[arg(long, value_name = "FILE", value_parser = picture)]
    pub picture: Option<(PathBuf, Medium)>,
    /// Act as a judge system's checker: testlib, kattis, cms, hustoj, lemon
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    pub protocol: Option<Protocol>,
    /// Refuse larger boards
    #[arg(long, value_name = "K", default_value_t = DEFAULT_MAX_K, value_parser = value_parser!(u8).range(..=i64::from(Board::MAX_K)))]
    max_k: u8,
    #[command(flatten)]
    format: FormatFlags,
}

fn picture(path: &str) -> Result<(PathBuf, Medium), &'static str> {
    Medium::of_file(path.as_ref())
        .map(|medium| (path.into(), medium))
        .ok_or("the name must end in .svg or .png")
}

impl VerifyArguments {
    pub fn verifier(&self) -> anyhow::Result<Verifier> {
        let strict = self.strict || self.protocol.is_some() && !self.lenient;
        let mode = if self.exact {
            Mode::Exact
        } else if strict {
            Mode::Strict
        } else {
            Mode::Lenient
        };
        let Verifier(settings) = Verifier::new(self.format.resolve()?)?.mode(mode).max_k(self.max_k);
        Ok(Verifier(Settings { keeps_valid_board: self.picture.is_some(), ..settings }))
    }
}
