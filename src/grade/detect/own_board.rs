//! Programs that pick their own hole, or their own size too, in their source or at random.
//!
//! Each is given the suite, and each output is read with no input. Where two inputs bring different boards,
//! both are given again and again. If the boards keep following them, the program does not pick its own.

use anyhow::Result;
use itertools::Itertools;

use super::Profile;
use crate::board::{Board, Grid};
use crate::format::{Count, Format};
use crate::grade::options::Options;
use crate::run::{Call, Convention, Delivery, Suite, Trials};
use crate::verify::infer::probes::read_own_board;
use crate::verify::{Mode, Outcome};

/// A random hole of k = 1 passes for one that follows the input once in 4 to the power of twice this.
const REPEATS: usize = 4;
/// A random hole gets at least this many chances to go wrong, at each size.
const LEAST_RUNS: usize = 6;

pub(crate) struct OwnBoard {
    /// The first wrong board, or else the last.
    pub outcome: Outcome,
    pub format: Format,
    pub has_own_size: bool,
    /// Whether it ever picked another board of that size.
    pub varies: bool,
    /// The largest k up to which all its boards are valid.
    pub valid_up_to: Option<u8>,
    /// Whether it fails above that.
    pub fails: bool,
    pub convention: Convention,
}

/// What one run printed.
struct Seen {
    outcome: Outcome,
    format: Format,
    read_input: bool,
}

impl Seen {
    fn valid_board(&self) -> Option<Board> {
        self.outcome
            .shown
            .as_ref()
            .filter(|_| self.outcome.fault.is_none())
            .map(|&(board, _)| board)
    }

    /// Labels may be random, so of a valid board only the size and the hole count.
    fn is_like(&self, other: &Self) -> bool {
        let grid =
            |seen: &Self| -> Option<Grid> { seen.outcome.shown.clone().map(|(_, grid)| grid) };
        self.valid_board() == other.valid_board()
            && (self.valid_board().is_some() || grid(self) == grid(other))
    }
}

struct Watcher<'t, 'p> {
    trials: &'t mut Trials<'p>,
    options: &'t Options,
    varies: bool,
}

/// `None` if its boards follow the holes that it is given, or if it prints none.
pub(crate) fn examine(
    trials: &mut Trials<'_>,
    profile: &Profile,
    suite: &Suite,
    options: &Options,
) -> Result<Option<OwnBoard>> {
    let files =
        Some(trials.clues().files).filter(|files| !files.is_empty() && !profile.printed_a_board());
    let with_files = files.map(|files| Convention {
        delivery: Delivery::Files(files),
        ..profile.convention.clone()
    });
    let mut watcher = Watcher {
        trials,
        options,
        varies: false,
    };
    let conventions = [profile.convention.clone()].into_iter().chain(with_files);
    for convention in conventions.filter(|_| !profile.follows_the_size()) {
        if let Some(own) = watcher.own_size(&convention)? {
            return Ok(Some(own));
        }
    }
    let reads_a_size = profile.printed_a_board() && profile.one_size().is_none();
    if reads_a_size {
        watcher.own_hole(&profile.convention, suite)
    } else {
        Ok(None)
    }
}

impl Watcher<'_, '_> {
    fn own_hole(&mut self, convention: &Convention, suite: &Suite) -> Result<Option<OwnBoard>> {
        let (mut last, mut valid_up_to, mut fails) = (None, None, false);
        // A suite of a few cases could not show whether the hole follows.
        for k in suite
            .sizes()
            .into_iter()
            .chain([1, 2])
            .filter(|&k| k > 0)
            .sorted()
            .dedup()
        {
            let calls = Suite::of_sizes(k..=k, self.options.seed)
                .boards()
                .into_iter()
                .map(|board| convention.call(&[board]));
            let Some(seen) = self.watch(calls.collect())? else {
                return Ok(None);
            };
            // Its hole may lie off the smallest board.
            if k == 1 || !suite.sizes().contains(&k) {
                continue;
            }
            fails = seen.valid_board().is_none_or(|board| board.k() != k);
            valid_up_to = if fails { valid_up_to } else { Some(k) };
            last = Some(seen);
            if fails {
                break;
            }
        }
        // Equal wrong boards may also come from a program that reads the hole and then loses it.
        let is_sure = valid_up_to.is_some() || self.varies || convention.numbers.len() == 1;
        Ok(last.filter(|_| is_sure).map(
            |Seen {
                 outcome, format, ..
             }| OwnBoard {
                outcome,
                format,
                has_own_size: false,
                varies: self.varies,
                valid_up_to,
                fails,
                convention: convention.clone(),
            },
        ))
    }

    fn own_size(&mut self, convention: &Convention) -> Result<Option<OwnBoard>> {
        // Every counted input starts with 1, which a program that expects no count takes for its size.
        let uncounted = Convention {
            format: Format {
                count: Count::None,
                ..convention.format.clone()
            },
            ..convention.clone()
        };
        let boards = Suite::of_sizes(2..=3, self.options.seed).boards();
        let calls = boards
            .iter()
            .rev()
            .step_by(3)
            .flat_map(|&board| [convention, &uncounted].map(|way| way.call(&[board])));
        let Some(seen) = self
            .watch(calls.collect())?
            .filter(|seen| seen.outcome.shown.is_some())
        else {
            return Ok(None);
        };
        let valid_up_to = seen.valid_board().map(Board::k);
        Ok(Some(OwnBoard {
            outcome: seen.outcome,
            format: seen.format,
            has_own_size: true,
            varies: self.varies,
            valid_up_to,
            fails: valid_up_to.is_none(),
            convention: convention.clone(),
        }))
    }

    /// The first of these runs with no valid board, or else the first. `None` if the board follows the input.
    fn watch(&mut self, calls: Vec<Call>) -> Result<Option<Seen>> {
        let calls = calls
            .into_iter()
            .dedup_by(|one, other| one.text() == other.text())
            .collect_vec();
        let Some(first) = self.see(&calls[0])? else {
            return Ok(None);
        };
        let is_deaf = !first.read_input && calls[0].arguments.is_empty();
        let (runs, mut wrong) = (
            if is_deaf {
                LEAST_RUNS
            } else {
                LEAST_RUNS.max(calls.len())
            },
            None,
        );
        for call in calls.iter().cycle().take(runs).skip(1) {
            let Some(seen) = self.see(call)? else {
                return Ok(None);
            };
            if !seen.is_like(&first) && !self.varies {
                if self.keeps_following([(&calls[0], &first), (call, &seen)])? {
                    return Ok(None);
                }
                self.varies = true;
            }
            if seen.valid_board().is_none() && first.valid_board().is_some() {
                wrong.get_or_insert(seen);
            } else if first.outcome.shown.is_none() && seen.outcome.shown.is_none() {
                break;
            }
        }
        Ok(wrong.or(Some(first)))
    }

    fn keeps_following(&mut self, pair: [(&Call, &Seen); 2]) -> Result<bool> {
        for (call, before) in pair.into_iter().cycle().take(2 * REPEATS) {
            if self.see(call)?.is_some_and(|again| !again.is_like(before)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `None` once patience has run out.
    fn see(&mut self, call: &Call) -> Result<Option<Seen>> {
        if !self.trials.has_patience() {
            return Ok(None);
        }
        let run = self.trials.run(call)?;
        let output = if self.trials.ended_well(&run) {
            &run.output[..]
        } else {
            &[]
        };
        let Options {
            format,
            strict,
            detect_input,
            ..
        } = self.options;
        let mode = if *strict { Mode::Strict } else { Mode::Lenient };
        let (outcome, format) = read_own_board(output, format, mode, *detect_input)?;
        Ok(Some(Seen {
            outcome,
            format,
            read_input: run.read_input,
        }))
    }
}
