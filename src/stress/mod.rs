//! Takes the user's own program through the shared exam, with no sandbox and on any system.

mod own_program;
#[cfg_attr(unix, path = "process_tree/unix.rs")]
#[cfg_attr(windows, path = "process_tree/windows.rs")]
mod process_tree;

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;

use crate::i18n::{Lang, Words, counted, say};
use crate::run::{
    Attempt, Convention, Ending, Grade, Limits, Reason, RunNote, Suite, TestRun, Trials, tidied,
};
use crate::verify::{Report, Settings};
use own_program::OwnProgram;

pub(crate) struct Plan<'a> {
    pub command: &'a [OsString],
    pub settings: Settings,
    pub sizes: RangeInclusive<u8>,
    pub seed: u64,
    pub time_limit: Duration,
}

pub(crate) struct Finding {
    pub failing_input: Option<String>,
    /// Whole lines, safe to show in a terminal.
    pub words: String,
}

/// `trying` hears the k of each run before it starts.
pub(crate) fn stress(plan: &Plan<'_>, trying: &dyn Fn(u8)) -> Result<Finding> {
    let format = &plan.settings.format;
    let limits = Limits {
        time: plan.time_limit,
        wall_time: plan.time_limit,
        memory: u64::MAX,
        output: u64::MAX,
    };
    let mut program = OwnProgram::new(plan.command, format, trying)?;
    let trials = &mut Trials::new(&mut program, limits, false);
    let mut test_run = TestRun::new(trials, Convention::of(format), plan.settings.clone());
    let suite = Suite::thorough(plan.sizes.clone(), plan.seed);
    let last = test_run.take(&suite, format.has_several_cases())?;
    if last.is_a_pass() {
        let passed = StressResult::Passed {
            cases: suite.cases(),
            sizes: plan.sizes.clone(),
        };
        return Ok(Finding {
            failing_input: None,
            words: passed.to_string(),
        });
    }
    let Attempt {
        boards,
        run,
        outcome,
    } = last;
    let result = match (outcome, run.ending) {
        (Some(outcome), _) => StressResult::Judged(outcome.into_report(format, Lang::En).into()),
        (None, Ending::WallTime) => StressResult::Stopped(Reason::Clock(plan.time_limit)),
        (None, Ending::Output) => StressResult::Stopped(Reason::Flood),
        (None, ending) => StressResult::Stopped(ending.reason(&limits)),
    };
    let said = tidied(&run.errors)
        .filter(|_| matches!(result, StressResult::Stopped(_)))
        .map(StressResult::Said);
    let note = (boards.len() > 1).then_some(StressResult::Note(RunNote::FailsOnlyAfterOthers));
    let words = [Some(result), said, note]
        .into_iter()
        .flatten()
        .map(|part| part.to_string())
        .collect();
    Ok(Finding {
        failing_input: Some(test_run.convention.call(&boards).text()),
        words,
    })
}

/// One part of what a stress test says.
pub(crate) enum StressResult {
    Passed {
        cases: usize,
        sizes: RangeInclusive<u8>,
    },
    Judged(Box<Report>),
    Stopped(Reason),
    /// On standard error.
    Said(String),
    Note(RunNote),
}

/// `stress` speaks English alone.
impl std::fmt::Display for StressResult {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let lang = Lang::En;
        match self {
            Self::Passed { cases, sizes } => {
                let cases = counted(*cases, "case");
                writeln!(
                    f,
                    "no failure in {cases}, from k = {} to {}",
                    sizes.start(),
                    sizes.end()
                )
            }
            Self::Judged(report) => write!(f, "{report}"),
            Self::Stopped(reason) => {
                writeln!(
                    f,
                    "{}: {}",
                    reason.grade().to_string().replace('-', " "),
                    reason.words(lang)
                )
            }
            Self::Said(text) => {
                writeln!(f, "{}:\n{text}", Grade::RuntimeError.details_heading(lang))
            }
            Self::Note(note) => writeln!(f, "{}", say!(lang, "note-line", note = note.words(lang))),
        }
    }
}
