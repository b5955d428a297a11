//! Takes one built program through the suite, and narrows a failure down to its smallest input.

use anyhow::Result;
use itertools::Itertools;

use super::assessment::{Grade, Mark};
use super::detect::{Findings, PROBE, SECOND_PROBE};
use super::program::Program;
use super::sandbox::{Ending, Limits, Run};
use super::{Options, detect};
use crate::io::counted;
use crate::model::Board;
use crate::verify::{Verdict, found};

const SHOWN_OUTPUT_BYTES: usize = 1200;

struct Examination<'p, 'a> {
    program: &'p mut Program<'a>,
    findings: Findings,
    limits: Limits,
}

pub(super) fn examine(program: &mut Program<'_>, options: &Options) -> Result<Mark> {
    let findings = detect::study(program, &options.format, options.limits, options.detect_input)?;
    let mut exam = Examination { program, findings, limits: options.limits };
    let boards = options.suite.boards();
    let several = exam.findings.is_grounded() && exam.reads_several_cases()?;
    let mut mark = if several { exam.in_batches(&options.suite.batches)? } else { exam.one_by_one(&boards)? };
    let mut convention = Some(format!(
        "{}; {}",
        exam.findings.convention,
        if several { "many cases a run" } else { "one case a run" }
    ));

    let passed = mark.verdict == Grade::Accepted;
    if passed {
        let how = if several { "" } else { ", each in a run of its own" };
        let cases = options.suite.batches.iter().map(Vec::len).sum::<usize>();
        mark = Mark {
            notes: mark.notes,
            ..Mark::new(Grade::Accepted, format!("passed {}{how}", counted(cases as u64, "case")))
        };
    }
    if (matches!(mark.verdict, Grade::WrongAnswer | Grade::Unreadable) || passed && boards.len() == 1)
        && let Some(fixed) = exam.fixed_board()?
    {
        (mark, convention) = (Mark { input: mark.input, ..fixed }, Some("reads no input".into()));
    } else if mark.evidence.as_ref().is_some_and(|evidence| evidence.board.k() == 1) {
        // Four cells are too few to show a bug that is all over the board.
        let mut larger = exam.attempt(&[PROBE])?.hints;
        larger.retain(|hint| ["rows-identical", "tiles-not-told-apart"].contains(&hint.kind));
        larger.iter_mut().for_each(|hint| hint.message.insert_str(0, "at k = 3, "));
        if !larger.is_empty() {
            mark.hints = larger;
        }
    } else if options.detect_input && !exam.findings.is_grounded() {
        mark.notes.push("no way of giving it a case made it print a board of that size".into());
        convention = None;
    }
    Ok(Mark { convention, ..mark })
}

impl Examination<'_, '_> {
    fn run(&mut self, boards: &[Board]) -> Result<Run> {
        self.program.run(self.findings.convention.input(boards), self.limits)
    }

    /// One run, judged.
    fn attempt(&mut self, boards: &[Board]) -> Result<Mark> {
        let run = self.run(boards)?;
        let ran_dry = matches!(run.ending, Ending::Exited(1..))
            && self.program.language().out_of_input.iter().any(|words| run.errors.contains(words));
        let judged = (run.ending == Ending::Exited(0) || ran_dry).then(|| self.judge(&run, boards));
        let mut mark = match judged {
            Some(mark) if !ran_dry || mark.verdict != Grade::Unreadable => mark,
            _ => self.abnormal(&run),
        };
        if ran_dry && mark.verdict != Grade::RuntimeError {
            mark.notes.push("after its last board it waited for more input, and stopped with an error when there was none".into());
        }
        Ok(Mark { input: Some(self.findings.convention.input(boards)), ..mark })
    }

    fn judge(&self, run: &Run, boards: &[Board]) -> Mark {
        let habits = &self.findings.habits;
        let report = habits.judge(&run.output, boards).into_report(habits.format());
        let mark = match report.verdict {
            Verdict::Accepted => Mark::new(Grade::Accepted, ""),
            Verdict::WrongAnswer => Mark::new(Grade::WrongAnswer, report.summary()),
            Verdict::Unreadable => {
                let start = &run.output[..run.output.len().min(SHOWN_OUTPUT_BYTES)];
                Mark::new(Grade::Unreadable, report.summary()).with_details(&String::from_utf8_lossy(start))
            }
        };
        let evidence = report.evidence.filter(|_| report.verdict == Verdict::WrongAnswer);
        Mark { fault: report.fault, hints: report.hints, notes: report.notes, evidence, ..mark }
    }

    fn abnormal(&self, run: &Run) -> Mark {
        let Limits { time, wall_time, memory, output } = self.limits;
        let (grade, message) = match &run.ending {
            Ending::Time => {
                (Grade::TimeLimit, format!("it used more than {} s of processor time", time.as_secs_f32()))
            }
            Ending::WallTime => (
                Grade::TimeLimit,
                format!("it was still waiting or sleeping after {} s", wall_time.as_secs_f32()),
            ),
            Ending::Memory => {
                (Grade::MemoryLimit, format!("it needed more than {} MiB of memory", memory >> 20))
            }
            Ending::Output => (Grade::OutputLimit, format!("it wrote more than {} MiB", output >> 20)),
            Ending::Threads => (Grade::RuntimeError, "it started hundreds of threads".into()),
            Ending::Killed(signal) => (Grade::RuntimeError, format!("it was killed by {signal}")),
            Ending::Exited(code) => (Grade::RuntimeError, format!("it exited with code {code}")),
        };
        Mark::new(grade, message).with_details(&run.errors)
    }

    fn reads_several_cases(&mut self) -> Result<bool> {
        let verdict = self.attempt(&[SECOND_PROBE, PROBE])?.verdict;
        Ok(matches!(verdict, Grade::Accepted | Grade::WrongAnswer))
    }

    /// The first failure, or else the last pass.
    fn one_by_one(&mut self, boards: &[Board]) -> Result<Mark> {
        let mut mark = Mark::new(Grade::Accepted, "");
        for &board in boards {
            mark = self.attempt(&[board])?;
            if mark.verdict != Grade::Accepted {
                break;
            }
        }
        Ok(mark)
    }

    fn in_batches(&mut self, batches: &[Vec<Board>]) -> Result<Mark> {
        let mut mark = Mark::new(Grade::Accepted, "");
        for batch in batches {
            mark = self.attempt(batch)?;
            if mark.verdict != Grade::Accepted {
                return self.narrow(batch, mark);
            }
        }
        Ok(mark)
    }

    /// The failing case alone, or as few cases as fail together.
    fn narrow(&mut self, batch: &[Board], whole: Mark) -> Result<Mark> {
        let case = whole
            .fault
            .as_ref()
            .and_then(|fault| fault.case)
            .filter(|_| whole.verdict == Grade::WrongAnswer)
            .map(|case| case as usize);
        let suspects =
            case.map_or_else(|| batch.iter().copied().unique().collect(), |case| vec![batch[case - 1]]);
        let alone = self.one_by_one(&suspects)?;
        if alone.verdict != Grade::Accepted {
            return Ok(alone);
        }
        let (end, mut mark) = (case.unwrap_or(batch.len()), whole);
        for length in
            std::iter::successors(Some(2), |length| Some(2 * length)).take_while(|&length| length < 2 * end)
        {
            let shorter = self.attempt(&batch[end.saturating_sub(length)..end])?;
            if shorter.verdict != Grade::Accepted {
                mark = shorter;
                break;
            }
        }
        mark.notes.insert(
            0,
            "it passes this case alone, but not after others in one run. Is everything reset between cases?"
                .into(),
        );
        Ok(mark)
    }

    /// The mark of a program that prints one and the same board whatever it is given.
    fn fixed_board(&mut self) -> Result<Option<Mark>> {
        let format = self.findings.habits.format().clone();
        let mut printed =
            |board| self.run(&[board]).map(|run| found::judge_alone(&run.output, &format, Board::MAX_K).0);
        let (outcome, other) = (printed(PROBE)?, printed(SECOND_PROBE)?);
        let Some(&(board, _)) = outcome.shown.as_ref().filter(|_| outcome.shown == other.shown) else {
            return Ok(None);
        };
        // A program that is given a count it does not expect takes that for its size, every time.
        let other_input = self.program.run("4\n3 2\n".into(), self.limits)?;
        if found::judge_alone(&other_input.output, &format, Board::MAX_K).0.shown != outcome.shown {
            return Ok(None);
        }
        let report = outcome.into_report(&format);
        let state = report
            .fault
            .as_ref()
            .map_or("is a valid tiling".into(), |fault| format!("is not a valid tiling either: {fault}"));
        let message =
            format!("it ignores its input. The one board that it prints, of side {}, {state}", board.side());
        Ok(Some(Mark {
            fault: report.fault,
            notes: report.notes,
            evidence: report.evidence,
            ..Mark::new(Grade::WrongAnswer, message)
        }))
    }
}
