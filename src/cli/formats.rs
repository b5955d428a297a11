//! `tromino formats` lists the presets. Each comes with an example that the solver answers on the
//! spot.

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
        let mut input = Vec::new();
        let mut answer = Vec::new();
        write_cases(1, [board], &preset.format, &mut input)?;
        Solver::new(preset.format.clone())?.solve(&input[..], &mut answer)?;
        let flags = preset.format.flags_from(&Format::default());
        writeln!(listing, "{}: {}", preset.name, preset.about)?;
        let flags = if flags.is_empty() {
            "(no flags)"
        } else {
            &flags
        };
        writeln!(listing, "  {flags}\n")?;
        // The input stands on the left and its answer on the right.
        let (input, answer) = (String::from_utf8(input)?, String::from_utf8(answer)?);
        for (index, lines) in input
            .lines()
            .zip_longest(answer.trim_end().lines())
            .enumerate()
        {
            let (case, row) = EitherOrBoth::or(lines, "", "");
            let arrow = if index == 0 { "->" } else { "  " };
            let line = format!("    {case:8}{arrow}  {row}");
            writeln!(listing, "{}", line.trim_end())?;
        }
        writeln!(listing)?;
    }
    writeln!(
        listing,
        "Each flag overrides one field of a format. None of these was tried on a live judge."
    )?;
    Ok(standard_output().write_all(&listing)?)
}
