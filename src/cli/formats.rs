//! `tromino formats`: each preset, with an example that the solver prints on the spot.

use std::io::Write;

use anyhow::Result;
use itertools::{EitherOrBoth, Itertools};

use crate::board::{Board, Cell};
use crate::files::standard_output;
use crate::format::{Format, presets};
use crate::input::write_cases;
use crate::solve::Solver;

pub(crate) fn run() -> Result<()> {
    let board = Board::new(2, Cell::new(0, 1)).expect("the hole is on the board");
    let mut listing = Vec::new();
    for preset in presets() {
        let (mut input, mut answer) = (Vec::new(), Vec::new());
        write_cases(1, [board], &preset.format, &mut input)?;
        Solver::new(preset.format.clone())?.solve(&input[..], &mut answer)?;
        let flags = preset.format.flags_from(&Format::default());
        writeln!(listing, "{}: {}", preset.name, preset.about)?;
        writeln!(
            listing,
            "  {}\n",
            if flags.is_empty() {
                "(no flags)"
            } else {
                &flags
            }
        )?;
        let (input, answer) = (String::from_utf8(input)?, String::from_utf8(answer)?);
        for (index, lines) in input
            .lines()
            .zip_longest(answer.trim_end().lines())
            .enumerate()
        {
            let (case, row) = EitherOrBoth::or(lines, "", "");
            writeln!(
                listing,
                "{}",
                format!(
                    "    {case:8}{}  {row}",
                    if index == 0 { "->" } else { "  " }
                )
                .trim_end()
            )?;
        }
        writeln!(listing)?;
    }
    writeln!(
        listing,
        "Each flag overrides one field of a format. None of these was tried on a live judge."
    )?;
    Ok(standard_output().write_all(&listing)?)
}
