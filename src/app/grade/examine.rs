//! Takes one built program through the suite, and narrows a failure down to its smallest input.

use anyhow::Result;
use itertools::Itertools;

use super::assessment::{Assessment, Grade};
use super::detect;
use super::detect::{Findings, PROBE, SECOND_PROBE};
use super::options::Options;
use super::program::Program;
use super::sandbox::{Ending, Limits, Run};
use crate::io::counted;
use crate::model::Board;
use crate::verify::{Verdict, found};

const SHOWN_OUTPUT_BYTES: usize = 1200;

struct Examination<'p, 'a> {
    program: &'p mut Program<'a>,
    findings: Findings,
    limits: Limits,
}

pub(super) fn examine(program: &mut Program<'_>, options: &Options) -> Result<Assessment> {
    let findings = detect::study(program, &options.format, options.limits, options.detect_input)?;
    let mut exam = Examination { program, findings, limits: options.limits };
    let boards = options.suite.boards();
    let several = exam.findings.is_grounded() && exam.reads_several_cases()?;
    let mut assessment =
        if several { exam.in_batches(&options.suite.batches)? } else { exam.one_by_one(&boards)? };
    let mut convention = Some(format!(
        "{}; {}",
        exam.findings.convention,
        if several { "many cases a run" } else { "one case a run" }
    ));

    let passed = assessment.verdict == Grade::Accepted;
    if passed {
        let how = if several { "" } else { ", each in a run of its own" };
        let cases = options.suite.batches.iter().map(Vec::len).sum::<usize>();
        assessment = Assessment {
            notes: assessment.notes,
            ..Assessment::new(Grade::Accepted, format!("passed {}{how}", counted(cases as u64, "case")))
        };
    }
    if (matches!(assessment.verdict, Grade::WrongAnswer | Grade::Unreadable) || passed && boards.len() == 1)
        && let Some(fixed) = exam.fixed_board()?
    {
        (assessment, convention) =
            (Assessment { input: assessment.input, ..fixed }, Some("reads no input".into()));
    } else if assessment.evidence.as_ref().is_some_and(|evidence| evidence.board.k() == 1) {
        // Four cells are too few to show a bug that is all over the board.
        let mut larger = exam.attempt(&[PROBE])?.hints;
        larger.retain(|hint| ["rows-identical", "tiles-not-told-apart"].contains(&hint.kind));
        larger.iter_mut().for_each(|hint| hint.message.insert_str(0, "at k = 3, "));
        if !larger.is_empty() {
            assessment.hints = larger;
        }
    } else if options.detect_input && !exam.findings.is_grounded() {
        assessment.notes.push("no way of giving it a case made it print a board of that size".into());
        convention = None;
    }
    Ok(Assessment { convention, ..assessment })
}

impl Examination<'_, '_> {
    fn run(&mut self, boards: &[Board]) -> Result<Run> {
        self.program.run(self.findings.convention.input(boards), self.limits)
    }

    /// One run, checked.
    fn attempt(&mut self, boards: &[Board]) -> Result<Assessment> {
        let run = self.run(boards)?;
        let ran_dry = matches!(run.ending, Ending::Exited(1..))
            && self.program.language().out_of_input.iter().any(|words| run.errors.contains(words));
        let checked = (run.ending == Ending::Exited(0) || ran_dry).then(|| self.judge(&run, boards));
        let mut assessment = match checked {
            Some(assessment) if !ran_dry || assessment.verdict != Grade::Unreadable => assessment,
            _ => self.abnormal(&run),
        };
        if ran_dry && assessment.verdict != Grade::RuntimeError {
            assessment.notes.push("after its last board it waited for more input, and stopped with an error when there was none".into());
        }
        Ok(Assessment { input: Some(self.findings.convention.input(boards)), ..assessment })
    }

    fn judge(&self, run: &Run, boards: &[Board]) -> Assessment {
        let habits = &self.findings.habits;
        let report = habits.judge(&run.output, boards).into_report(habits.format());
        let assessment = match report.verdict {
            Verdict::Accepted => Assessment::new(Grade::Accepted, ""),
            Verdict::WrongAnswer => Assessment::new(Grade::WrongAnswer, report.summary()),
            Verdict::Unreadable => {
                let start = &run.output[..run.output.len().min(SHOWN_OUTPUT_BYTES)];
                Assessment::new(Grade::Unreadable, report.summary())
                    .with_details(&String::from_utf8_lossy(start))
            }
        };
        let evidence = report.evidence.filter(|_| report.verdict == Verdict::WrongAnswer);
        Assessment { fault: report.fault, hints: report.hints, notes: report.notes, evidence, ..assessment }
    }

    fn abnormal(&self, run: &Run) -> Assessment {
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
        Assessment::new(grade, message).with_details(&run.errors)
    }

    fn reads_several_cases(&mut self) -> Result<bool> {
        let verdict = self.attempt(&[SECOND_PROBE, PROBE])?.verdict;
        Ok(matches!(verdict, Grade::Accepted | Grade::WrongAnswer))
    }

    /// The first failure, or else the last pass.
    fn one_by_one(&mut self, boards: &[Board]) -> Result<Assessment> {
        let mut assessment = Assessment::new(Grade::Accepted, "");
        for &board in boards {
            assessment = self.attempt(&[board])?;
            if assessment.verdict != Grade::Accepted {
                break;
            }
        }
        Ok(assessment)
    }

    fn in_batches(&mut self, batches: &[Vec<Board>]) -> Result<Assessment> {
        let mut assessment = Assessment::new(Grade::Accepted, "");
        for batch in batches {
            assessment = self.attempt(batch)?;
            if assessment.verdict != Grade::Accepted {
                return self.narrow(batch, assessment);
            }
        }
        Ok(assessment)
    }

    /// The failing case alone, or as few cases as fail together.
    fn narrow(&mut self, batch: &[Board], whole: Assessment) -> Result<Assessment> {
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
        let (end, mut assessment) = (case.unwrap_or(batch.len()), whole);
        for length in
            std::iter::successors(Some(2), |length| Some(2 * length)).take_while(|&length| length < 2 * end)
        {
            let shorter = self.attempt(&batch[end.saturating_sub(length)..end])?;
            if shorter.verdict != Grade::Accepted {
                assessment = shorter;
                break;
            }
        }
        assessment.notes.insert(
            0,
            "it passes this case alone, but not after others in one run. Is everything reset between cases?"
                .into(),
        );
        Ok(assessment)
    }

    /// The assessment of a program that prints one and the same board whatever it is given.
    fn fixed_board(&mut self) -> Result<Option<Assessment>> {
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
        Ok(Some(Assessment {
            fault: report.fault,
            notes: report.notes,
            evidence: report.evidence,
            ..Assessment::new(Grade::WrongAnswer, message)
        }))
    }
}
