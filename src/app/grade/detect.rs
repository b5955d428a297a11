//! Finds how a program wants its input, and how it labels its boards, by trying it on a few.
//!
//! One run tries one way of giving the size and the count. Where the hole lands in that run then tells
//! the base and the axes, so those need no runs of their own.

use std::time::Duration;

use anyhow::Result;
use itertools::iproduct;

use super::convention::Convention;
use super::learn::{from_invalid, from_valid, outcome_for};
use super::options::Options;
use super::runner::Runner;
use super::sandbox::{Ending, Limits};
use crate::format::{Axes, Base};
use crate::messages::Verdict;
use crate::model::{Board, Cell};
use crate::verify::Settings;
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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Score {
    Crashed,
    Ended,
    BoardOfThatSize,
    HoleInPlace,
    ValidOnce,
    Valid,
}

/// What the tries showed of one program.
pub(super) struct Profile {
    pub convention: Convention,
    /// What its outputs are verified with.
    pub settings: Settings,
    score: Score,
}

impl Profile {
    /// Whether the program ever printed a board for the probe.
    pub fn printed_a_board(&self) -> bool {
        self.score >= Score::BoardOfThatSize
    }
}

/// Tries conventions until one gives valid boards, and otherwise takes the one that got furthest.
///
/// Without `--detect-input`, only the line breaks between the format's numbers are tried.
pub(super) fn study(program: &mut dyn Runner, options: &Options) -> Result<Profile> {
    let &Options { ref format, detect_input, limits, .. } = options;
    let (own, limits) = (Convention::of(format), Limits { output: limits.output.min(MOST_OUTPUT), ..limits });
    let candidates = if detect_input { own.alternatives() } else { own.line_breaks().collect() };
    // Every try but the first gets half the time, or a second or two if that is more.
    let brief = |least: u64, limit: Duration| limit.min(Duration::from_secs(least).max(limit / 2));
    let brief = Limits { time: brief(1, limits.time), wall_time: brief(2, limits.wall_time), ..limits };
    let unknown =
        |convention, score| Profile { convention, settings: Settings::lenient(format.clone()), score };
    let (mut best, mut wasted) = (unknown(own, Score::Crashed), 0);
    for (index, convention) in candidates.into_iter().enumerate() {
        let run = program.run(convention.input(&[PROBE]), if index == 0 { limits } else { brief })?;
        let ended = if run.ending == Ending::Exited(0) { Score::Ended } else { Score::Crashed };
        let mut profile = best_fit(&run.output, &convention, options).unwrap_or(unknown(convention, ended));
        let mut is_confirmed = || -> Result<bool> {
            let run = program.run(profile.convention.input(&[SECOND_PROBE]), brief)?;
            Ok(outcome_for(&profile.settings, &[SECOND_PROBE], &run.output).flaw.is_none())
        };
        if profile.score == Score::ValidOnce && (!detect_input || is_confirmed()?) {
            profile.score = Score::Valid;
        }
        if profile.score > best.score {
            best = profile;
        }
        // A program that sleeps through its time shows no interest in the input at all.
        wasted += match run.ending {
            Ending::WallTime => MOST_WASTED_RUNS / 2 + 1,
            Ending::Time => 1,
            _ => 0,
        };
        let has_seen_enough = !detect_input && (wasted > 0 || best.printed_a_board());
        if best.score == Score::Valid || wasted >= MOST_WASTED_RUNS || has_seen_enough {
            break;
        }
    }
    Ok(best)
}

/// The base, axes and labels that fit the output best. `None` if it has no board of the probe's size.
///
/// Given `3 6`, a program that counts from 0 and reads the column first puts the hole in row 7, column 4.
fn best_fit(
    output: &[u8],
    sent: &Convention,
    Options { format, detect_input, .. }: &Options,
) -> Option<Profile> {
    let plain = Settings::lenient(format.clone());
    let outcome = outcome_for(&Settings { keeps_valid_board: true, ..plain.clone() }, &[PROBE], output);
    let (_, grid) = outcome.shown.as_ref().filter(|_| outcome.verdict() != Verdict::Unreadable)?;
    let fit = |(base, axes)| {
        let mut convention = sent.clone();
        (convention.format.base, convention.format.axes) = (base, axes);
        let numbers = sent.format.coordinates(PROBE.hole(), PROBE.side());
        let board = Board::new(PROBE.k(), convention.format.cell_at(numbers, PROBE.side())?)?;
        let (settings, valid) = if format.notation.is_list() {
            (plain.clone(), outcome_for(&plain, &[board], output).flaw.is_none())
        } else {
            from_valid(grid, board, format)
                .map_or_else(|| (from_invalid(grid, board, format), false), |own| (own, true))
        };
        let score = match valid {
            true => Score::ValidOnce,
            false if likeliest_hole(grid) == Some(board.hole()) => Score::HoleInPlace,
            false => Score::BoardOfThatSize,
        };
        Some(Profile { convention, settings, score })
    };
    let others =
        iproduct!([Base::One, Base::Zero], [Axes::RowColumn, Axes::ColumnRow]).filter(|_| *detect_input);
    let fits = std::iter::once((sent.format.base, sent.format.axes)).chain(others).filter_map(fit);
    fits.min_by_key(|profile| std::cmp::Reverse(profile.score))
}
