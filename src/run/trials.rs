//! The runs of one program, and the patience that is left for more.

use std::time::Duration;

use anyhow::Result;

use super::process::{Ending, Limits, Run};
use super::runner::{Call, Clues, Runner};

/// Runs that end at a limit may take this many time limits in all.
const PATIENCE: u32 = 10;
/// Of those, this many runs are kept for the last try, the suite and its smallest case.
const RESERVED_RUNS: u32 = 3;
/// Plenty for a probe, and little enough that searching every try is quick.
const MOST_BRIEF_OUTPUT: u64 = 1 << 20;

pub(crate) struct Trials<'p> {
    program: &'p mut dyn Runner,
    pub limits: Limits,
    /// Whether an exit code counts for nothing where the program wrote no error.
    forgives_exit_codes: bool,
    has_run: bool,
    /// Every later run would end as the last one did.
    is_hopeless: bool,
    wasted: Duration,
    longest_wasted: Duration,
}

impl<'p> Trials<'p> {
    pub fn new(program: &'p mut dyn Runner, limits: Limits, forgives_exit_codes: bool) -> Self {
        let (wasted, longest_wasted) = (Duration::ZERO, Duration::ZERO);
        Self {
            program,
            limits,
            forgives_exit_codes,
            has_run: false,
            is_hopeless: false,
            wasted,
            longest_wasted,
        }
    }

    pub fn clues(&self) -> Clues {
        self.program.clues()
    }

    /// Whether a run is still worth making that the verdict can do without.
    pub fn has_patience(&self) -> bool {
        !self.is_hopeless
            && self.wasted + RESERVED_RUNS * self.longest_wasted < PATIENCE * self.limits.time
    }

    pub fn run(&mut self, call: &Call) -> Result<Run> {
        self.run_within(call, self.limits)
    }

    /// For a small board. Every run but the first gets half the time, or a second or two if that is more.
    pub fn run_briefly(&mut self, call: &Call) -> Result<Run> {
        let Limits {
            time,
            wall_time,
            output,
            memory,
        } = self.limits;
        let brief = |least: u64, limit: Duration| match self.has_run {
            true => limit.min(Duration::from_secs(least).max(limit / 2)),
            false => limit,
        };
        let output = output.min(MOST_BRIEF_OUTPUT);
        self.run_within(
            call,
            Limits {
                time: brief(1, time),
                wall_time: brief(2, wall_time),
                output,
                memory,
            },
        )
    }

    fn run_within(&mut self, call: &Call, limits: Limits) -> Result<Run> {
        let run = self.program.run(call, limits)?;
        let wasted = match run.ending {
            Ending::Time => limits.time,
            Ending::WallTime => limits.wall_time,
            Ending::Memory | Ending::Output | Ending::Threads => run.elapsed,
            _ => Duration::ZERO,
        };
        (self.wasted, self.longest_wasted) =
            (self.wasted + wasted, self.longest_wasted.max(wasted));
        self.is_hopeless |= matches!(run.ending, Ending::NoModule(_) | Ending::Folders(_));
        self.has_run = true;
        Ok(run)
    }

    /// Whether a run that printed its boards is graded by them. Failing on "Press Enter" is no crash.
    pub fn ended_well(&self, run: &Run) -> bool {
        match run.ending {
            Ending::Exited(0) | Ending::OutOfInput(_) | Ending::NoWindow => true,
            Ending::Exited(_) => self.forgives_exit_codes && run.errors.is_empty(),
            _ => false,
        }
    }
}
