//! The arguments that say which boards to read, and which part of each to show.

use std::fs::File;
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use clap::{Args, value_parser};

use super::format_flags::FormatFlags;
use crate::board::Board;
use crate::files::open;
use crate::input::DEFAULT_MAX_K;
use crate::io::escape_path;
use crate::solve::render::Window;

/// Which boards to read, and which part of each to show.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub(crate) struct Boards {
    /// Refuse larger boards; k = 15 is a gigabyte of letters
    #[arg(long, value_name = "K", default_value_t = DEFAULT_MAX_K, value_parser = value_parser!(u8).range(..=i64::from(Board::MAX_K)))]
    pub max_k: u8,
    /// Only these rows of each board, from 1
    #[arg(long, value_name = "A-B", value_parser = from_one)]
    rows: Option<Range<u32>>,
    /// Only these columns of each board, from 1
    #[arg(long, value_name = "A-B", value_parser = from_one)]
    columns: Option<Range<u32>>,
    #[command(flatten)]
    pub format: FormatFlags,
}

pub(crate) fn open_input(path: &Path) -> anyhow::Result<File> {
    open(path).with_context(|| format!("cannot read {}", escape_path(path)))
}

/// Puts the input's name, if it has one, before an error about it.
pub(crate) fn blame(input: &Path, error: impl Into<anyhow::Error>) -> anyhow::Error {
    if input == Path::new("-") {
        error.into()
    } else {
        error.into().context(escape_path(input))
    }
}

impl Boards {
    pub fn window(&self) -> Option<Window> {
        let all = |range: &Option<Range<u32>>| range.clone().unwrap_or(Window::WHOLE.rows);
        self.rows
            .as_ref()
            .or(self.columns.as_ref())
            .map(|_| Window {
                rows: all(&self.rows),
                columns: all(&self.columns),
            })
    }
}

/// `A-B`, or `A` alone, within `allowed`.
fn range(text: &str, allowed: RangeInclusive<u32>) -> Result<RangeInclusive<u32>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let number = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|number| allowed.contains(number))
    };
    match (number(first), number(last)) {
        (Some(first), Some(last)) if first <= last => Ok(first..=last),
        _ => Err(format!(
            "expected A-B or A, with {} <= A <= B <= {}",
            allowed.start(),
            allowed.end()
        )),
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds, from 0.01 to 86400")
}

/// A range of `k`.
pub(crate) fn sizes(text: &str) -> Result<RangeInclusive<u8>, String> {
    range(text, 0..=Board::MAX_K.into()).map(|range| *range.start() as u8..=*range.end() as u8)
}

fn from_one(text: &str) -> Result<Range<u32>, String> {
    range(text, 1..=u32::MAX).map(|range| range.start() - 1..*range.end())
}
