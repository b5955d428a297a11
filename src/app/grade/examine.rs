//! Takes one program through the suite, and narrows a failure down to its smallest input.

use anyhow::Result;
use itertools::Itertools;

use super::assessment::Assessment;
use super::detect::{PROBE, Profile, SECOND_PROBE, study};
use super::learn::outcome_for;
use super::options::Options;
use super::runner::Runner;
use super::sandbox::{Ending, Limits, Run};
use crate::messages::{Advice, Grade, Hint, Reads, Reason, Report, RunNote, Verdict};
use crate::model::Board;
use crate::verify::{Outcome, Settings, outcome_without_input};

const SHOWN_OUTPUT_BYTES: usize = 1200;

struct Examination<'p> {
    program: &'p mut dyn Runner,
    profile: Profile,
    limits: Limits,
}

/// The assessment of a run that failed, or the notes on one that passed.
type Attempt = Result<Vec<String>, Box<Assessment>>;

pub(super) fn examine(program: &mut dyn Runner, options: &Options) -> Result<Assessment> {
    let mut exam = Examination { profile: study(program, options)?, program, limits: options.limits };
    let (batches, boards) = (&options.suite.batches, options.suite.boards());
    let several = exam.profile.printed_a_board() && exam.reads_several_cases()?;
    let passed = Reason::Passed { cases: batches.iter().map(Vec::len).sum(), in_one_run: several };
    let attempt = if several { exam.in_batches(batches)? } else { exam.one_by_one(&boards)? };
    let mut assessment =
        attempt.map_or_else(|failed| *failed, |notes| Assessment { notes, ..Assessment::new(passed) });
    let mut reads = Some(exam.profile.convention.described(several));

    // A suite of one board may happen to be the board that a program always prints.
    let may_ignore_input = matches!(assessment.verdict, Grade::WrongAnswer | Grade::Unreadable)
        || assessment.is_accepted() && boards.len() == 1;
    if may_ignore_input && let Some(fixed) = exam.fixed_board()? {
        (assessment, reads) = (Assessment { input: assessment.input, ..fixed }, Some(Reads::Nothing));
    } else if assessment.evidence.as_ref().is_some_and(|evidence| evidence.board.k() == 1) {
        assessment.hints = exam.hints_from_a_larger_board()?.unwrap_or(assessment.hints);
    } else if options.detect_input && !exam.profile.printed_a_board() {
        assessment.notes.push(RunNote::NeverPrintedABoard.to_string());
        reads = None;
    }
    Ok(Assessment { convention: reads.map(|reads| reads.to_string()), ..assessment })
}

impl Examination<'_> {
    /// One run, and the outcome of its output unless it crashed.
    ///
    /// A program that prints its boards and then fails on "Press Enter" did not crash.
    fn run(&mut self, boards: &[Board]) -> Result<(Run, Option<Outcome>)> {
        let run = self.program.run(self.profile.convention.input(boards), self.limits)?;
        let outcome = || outcome_for(&self.profile.settings, boards, &run.output);
        let outcome = match run.ending {
            Ending::Exited(0) => Some(outcome()),
            Ending::OutOfInput(_) => {
                Some(outcome()).filter(|outcome| outcome.verdict() != Verdict::Unreadable)
            }
            _ => None,
        };
        Ok((run, outcome))
    }

    fn attempt(&mut self, boards: &[Board]) -> Result<Attempt> {
        let (run, outcome) = self.run(boards)?;
        let assessment = match outcome.map(|outcome| outcome.into_report(&self.profile.settings.format)) {
            None => Assessment::new(run.ending.reason(&self.limits)).with_details(&run.errors),
            Some(mut report) => {
                let waited = matches!(run.ending, Ending::OutOfInput(_));
                report.notes.extend(waited.then(|| RunNote::WaitedForMoreInput.to_string()));
                let Some(fault) = report.fault.clone() else { return Ok(Ok(report.notes)) };
                if report.verdict == Verdict::WrongAnswer {
                    reported(Reason::WrongBoard(fault), report)
                } else {
                    let start =
                        String::from_utf8_lossy(&run.output[..run.output.len().min(SHOWN_OUTPUT_BYTES)]);
                    reported(Reason::NoBoard(fault), Report { evidence: None, ..report }).with_details(&start)
                }
            }
        };
        Ok(Err(Assessment { input: Some(self.profile.convention.input(boards)), ..assessment }.into()))
    }

    fn reads_several_cases(&mut self) -> Result<bool> {
        let (_, outcome) = self.run(&[SECOND_PROBE, PROBE])?;
        Ok(outcome.is_some_and(|outcome| outcome.verdict() != Verdict::Unreadable))
    }

    /// The first failure, or else the last pass.
    fn one_by_one(&mut self, boards: &[Board]) -> Result<Attempt> {
        boards.iter().try_fold(
            Ok(vec![]),
            |last: Attempt, &board| if last.is_ok() { self.attempt(&[board]) } else { Ok(last) },
        )
    }

    fn in_batches(&mut self, batches: &[Vec<Board>]) -> Result<Attempt> {
        let mut notes = vec![];
        for batch in batches {
            notes = match self.attempt(batch)? {
                Ok(notes) => notes,
                Err(failed) => return self.narrow(batch, failed).map(Err),
            };
        }
        Ok(Ok(notes))
    }

    /// The failing case alone. If it passes alone: with the 1, 3, 7 and so on before it, until it fails.
    fn narrow(&mut self, batch: &[Board], mut failed: Box<Assessment>) -> Result<Box<Assessment>> {
        let fault = failed.fault.as_ref().filter(|_| failed.verdict == Grade::WrongAnswer);
        let case = fault.and_then(|fault| fault.case).map(|case| case as usize);
        let suspects =
            case.map_or_else(|| batch.iter().copied().unique().collect(), |case| vec![batch[case - 1]]);
        if let Err(alone) = self.one_by_one(&suspects)? {
            return Ok(alone);
        }
        let end = case.unwrap_or(batch.len());
        for length in (1..).map(|doublings| 1 << doublings).take_while(|&length| length < 2 * end) {
            if let Err(shorter) = self.attempt(&batch[end.saturating_sub(length)..end])? {
                failed = shorter;
                break;
            }
        }
        failed.notes.insert(0, RunNote::FailsOnlyAfterOthers.to_string());
        Ok(failed)
    }

    /// The four cells of k = 1 are too few to show a bug that is all over the board, such as equal rows.
    fn hints_from_a_larger_board(&mut self) -> Result<Option<Vec<Hint>>> {
        let hints = self.run(&[PROBE])?.1.into_iter().flat_map(|outcome| outcome.hints);
        let mut hints =
            hints.filter(|hint| matches!(hint, Advice::RowsIdentical | Advice::TilesNotToldApart { .. }));
        Ok(hints.next().map(|hint| vec![Advice::AtSize(PROBE.k(), hint.into()).worded()]))
    }

    /// The assessment of a program that prints one and the same board whatever it is given.
    fn fixed_board(&mut self) -> Result<Option<Assessment>> {
        let settings = Settings { max_k: Board::MAX_K, ..self.profile.settings.clone() };
        let mut printed = |input| -> Result<Outcome> {
            Ok(outcome_without_input(&settings, self.program.run(input, self.limits)?.output[..].into())?)
        };
        let [first, second] = [PROBE, SECOND_PROBE].map(|board| self.profile.convention.input(&[board]));
        let (outcome, other) = (printed(first)?, printed(second)?);
        let Some(&(board, _)) = outcome.shown.as_ref().filter(|_| outcome.shown == other.shown) else {
            return Ok(None);
        };
        // Both inputs may start with the count 1, which a program that expects none takes for its size.
        if printed("4\n3 2\n".into())?.shown != outcome.shown {
            return Ok(None);
        }
        let report = Outcome { hints: vec![], ..outcome }.into_report(&settings.format);
        Ok(Some(reported(Reason::IgnoresInput(board.side(), report.fault.clone()), report)))
    }
}

fn reported(reason: Reason, Report { fault, hints, notes, evidence, .. }: Report) -> Assessment {
    Assessment { fault, hints, notes, evidence, ..Assessment::new(reason) }
}
