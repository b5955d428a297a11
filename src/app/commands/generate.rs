//! `tromino gen`: writes an input file.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};

use super::boards::sizes;
use super::format_flags::FormatFlags;
use crate::app::files::Destination;
use crate::input::{every_hole, seeded, write_cases};
use crate::io::escape_path;
use crate::model::Board;

#[derive(Args)]
#[command(group = ArgGroup::new("which").required(true), after_help = "\
Examples:
  tromino gen --k 1-3 --every-hole
  tromino gen -f hunnu-10432 --k 2-9 --cases 50 --seed 7")]
pub(crate) struct Generate {
    /// The boards' sizes
    #[arg(long, value_name = "A-B", value_parser = sizes)]
    k: RangeInclusive<u8>,
    /// Every hole of every size
    #[arg(long, group = "which")]
    every_hole: bool,
    /// This many boards, drawn from the seed
    #[arg(long, value_name = "N", group = "which", value_parser = clap::value_parser!(u64).range(1..1 << 63))]
    cases: Option<u64>,
    /// A seed gives the same bytes in every release
    #[arg(long, value_name = "S", default_value_t = 1, conflicts_with = "every_hole")]
    seed: u64,
    /// Write to FILE
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    #[command(flatten)]
    format: FormatFlags,
}

pub(crate) fn run(Generate { k, cases, seed, output, format, .. }: &Generate) -> Result<()> {
    let format = format.resolve()?;
    let (count, boards): (u64, Box<dyn Iterator<Item = Board>>) = match *cases {
        Some(count) => (count, Box::new((0..count).zip(seeded(k.clone(), *seed)).map(|(_, board)| board))),
        None => (k.clone().map(|k| 1 << (2 * k)).sum(), Box::new(every_hole(k.clone()))),
    };
    Destination::write(output, |file| write_cases(count, boards, &format, file))
        .with_context(|| format!("cannot write {}", escape_path(output)))
}
