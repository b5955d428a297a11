//! Finds how a program wants its input, and how it labels its boards, by trying it on a few.
//!
//! One run tries one way of giving the size and the count. Where the hole lands in that run then tells
//! the base and the axes, so those need no runs of their own.

use std::time::Duration;

use anyhow::Result;
use itertools::iproduct;

use super::convention::Convention;
use super::habits::Habits;
use super::program::Program;
use super::sandbox::{Ending, Limits};
use crate::format::{Axes, Base, Format};
use crate::model::{Board, Cell};
use crate::verify::found;
use crate::verify::labelling::likeliest_hole;

/// Its coordinates are on the board under either base, and no two conventions put its hole in one place.
pub(super) const PROBE: Board = Board::new(3, Cell::new(2, 5)).unwrap();
/// Of another size, and asymmetric too.
pub(super) const SECOND_PROBE: Board = Board::new(2, Cell::new(2, 1)).unwrap();
/// A program that hangs on most inputs is not tried on all of them.
const MOST_WASTED_RUNS: u32 = 9;

/// Plenty for one board of k = 3, and little enough that searching every try is quick.
const MOST_OUTPUT: u64 = 1 << 20;

/// How well a run went, the worst first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Score {
    Crashed,
    Ended,
    BoardOfThatSize,
    HoleInPlace,
    ValidOnce,
    Valid,
}

pub(super) struct Findings {
    pub convention: Convention,
    pub habits: Habits,
    score: Score,
}

impl Findings {
    /// Whether the program ever printed a board for the probe.
    pub fn is_grounded(&self) -> bool {
        self.score >= Score::BoardOfThatSize
    }
}

/// Without `detect_input`, only the line breaks between the format's numbers are tried.
pub(super) fn study(
    program: &mut Program<'_>,
    format: &Format,
    limits: Limits,
    detect_input: bool,
) -> Result<Findings> {
    let (own, limits) = (Convention::of(format), Limits { output: limits.output.min(MOST_OUTPUT), ..limits });
    let candidates = if detect_input { own.alternatives() } else { own.layouts().collect() };
    let brief = |most: u64, limit: Duration| limit.min(Duration::from_secs(most).max(limit / 2));
    let brief = Limits { time: brief(1, limits.time), wall_time: brief(2, limits.wall_time), ..limits };
    let mut best = Findings { convention: own, habits: Habits::unknown(format), score: Score::Crashed };
    let mut wasted = 0;
    for (index, convention) in candidates.into_iter().enumerate() {
        let run = program.run(convention.input(&[PROBE]), if index == 0 { limits } else { brief })?;
        let ended = if run.ending == Ending::Exited(0) { Score::Ended } else { Score::Crashed };
        let mut findings = assess(&run.output, &convention, format, detect_input).unwrap_or(Findings {
            convention,
            habits: Habits::unknown(format),
            score: ended,
        });
        if findings.score == Score::ValidOnce {
            let confirms =
                |output: Vec<u8>| findings.habits.judge(&output, &[SECOND_PROBE]).failure.is_none();
            if !detect_input
                || confirms(program.run(findings.convention.input(&[SECOND_PROBE]), brief)?.output)
            {
                findings.score = Score::Valid;
            }
        }
        if findings.score > best.score {
            best = findings;
        }
        // Waiting for the clock shows no interest in the input at all.
        wasted += match run.ending {
            Ending::WallTime => MOST_WASTED_RUNS / 2 + 1,
            Ending::Time => 1,
            _ => 0,
        };
        if best.score == Score::Valid
            || wasted >= MOST_WASTED_RUNS
            || !detect_input && (wasted > 0 || best.is_grounded())
        {
            break;
        }
    }
    Ok(best)
}

/// The base, axes and habits that fit the output best. `None` if it has no board of the probe's size.
fn assess(output: &[u8], sent: &Convention, format: &Format, detect_input: bool) -> Option<Findings> {
    let numbers = sent.format.coordinates(PROBE.hole(), PROBE.side());
    let others =
        iproduct!([Base::One, Base::Zero], [Axes::RowColumn, Axes::ColumnRow]).filter(|_| detect_input);
    let checked = |board: Board| found::judge(output, &[board], format, &mut |_, _| Ok(())).0;
    let outcome = checked(PROBE);
    let (_, grid) = outcome.shown.as_ref().filter(|_| !outcome.is_unreadable())?;
    let mut best: Option<Findings> = None;
    for (base, axes) in std::iter::once((sent.format.base, sent.format.axes)).chain(others) {
        let mut convention = sent.clone();
        (convention.format.base, convention.format.axes) = (base, axes);
        let board = Board::new(PROBE.k(), convention.format.cell_at(numbers, PROBE.side())?)?;
        let (habits, valid) = if format.notation.is_list() {
            (Habits::unknown(format), checked(board).failure.is_none())
        } else {
            Habits::of_valid(grid, board, format)
                .map_or_else(|| (Habits::of_invalid(grid, board, format), false), |habits| (habits, true))
        };
        let in_place = likeliest_hole(grid) == Some(board.hole());
        let score = if valid {
            Score::ValidOnce
        } else if in_place {
            Score::HoleInPlace
        } else {
            Score::BoardOfThatSize
        };
        if best.as_ref().is_none_or(|best| score > best.score) {
            best = Some(Findings { convention, habits, score });
        }
    }
    best
}
