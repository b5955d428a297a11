//! Assesses one built program: detects its input convention, runs the suite, and explains any
//! failure.

use std::io::Cursor;

use anyhow::Result;

use super::detect::own_board::{self, OwnBoard};
use super::detect::{Profile, detect_profile};
use super::diagnose::diagnose;
use super::options::Options;
use super::sizes::{LEAST_CONVINCING_K, try_every_size};
use crate::board::Board;
use crate::course::assessment::Assessment;
use crate::course::review::ReviewReason;
use crate::i18n::Words;
use crate::picture::{Figure, Medium};
use crate::run::{
    Attempt, Delivery, Ending, Reads, Reason, RunNote, Runner, Suite, TestRun, Trials, both_ends,
    tidied,
};
use crate::verify::infer::labels;
use crate::verify::infer::probes::Level;
use crate::verify::report::{Evidence, HintKind};
use crate::verify::{Mode, Outcome, Report, Settings, Verdict, outcome_for};

const SHOWN_OUTPUT_BYTES: usize = 1200;
const MOST_CELLS_ACROSS: u32 = 16;
/// A program that picks its own hole passes this many cases only by a freak of chance.
const ENOUGH_PASSES: usize = 6;

/// How many cases a program is given in one run.
#[derive(Clone, Copy, PartialEq)]
enum CasesPerRun {
    One,
    Several,
    /// It is given a count but quietly answers only the first case, so it gets one case a run.
    StopsAfterOne,
}

pub(super) fn examine(program: &mut dyn Runner, options: &Options) -> Result<Assessment> {
    let lang = options.lang;
    let trials = &mut Trials::new(
        program,
        options.limits,
        options.detect_input && !options.strict,
    );
    let profile = detect_profile(trials, options)?;
    let settings = if options.strict {
        Settings {
            mode: Mode::Strict,
            ..Settings::lenient(options.format.clone())
        }
    } else {
        profile.inference.settings.clone()
    };
    let mut test_run = TestRun::new(trials, profile.convention.clone(), settings);
    // A program with a fixed size gets the suite's cases of that size, or the usual cases of that
    // size if the suite has none.
    let one_size = profile.one_size().map(|k| {
        options
            .suite
            .only(&(k..=k))
            .unwrap_or_else(|| Suite::of_sizes(k..=k, options.seed))
    });
    let suite = one_size.as_ref().unwrap_or(&options.suite);
    let cases_per_run = cases_per_run(&mut test_run, &profile, options)?;
    let in_batches = cases_per_run == CasesPerRun::Several;
    let last = test_run.run_suite(suite, in_batches)?;

    if test_run.passed.len() < ENOUGH_PASSES
        && let Some(own) = own_board::examine(test_run.trials, &profile, suite, options)?
    {
        let input = if last.is_a_pass() {
            None
        } else {
            Some(test_run.convention.call(&last.boards).text())
        };
        return Ok(assess_own_board(own, input, options));
    }
    let reads = test_run.convention.described(in_batches).words(lang);
    let is_known = !is_not_understood(&test_run, &profile, &last)
        || profile.inference.reaching(Level::NearlyABoard) == 2
        || !options.detect_input;
    let notes = notes(&test_run, &profile, &last, cases_per_run, options);
    let mut assessment = match profile.one_size() {
        _ if !last.is_a_pass() => {
            assess_failure(&mut test_run, last, &profile, suite, in_batches, options)?
        }
        Some(k) if options.suite.sizes() != [k] => {
            let sizes_passed = Some(
                options
                    .suite
                    .sizes()
                    .into_iter()
                    .filter(|&size| size == k)
                    .collect(),
            );
            Assessment {
                sizes_passed,
                ..Assessment::new(Reason::OneSize(1 << k), lang)
            }
            .with_review(ReviewReason::OneSize(k))
        }
        _ => {
            let passed = Reason::Passed {
                cases: suite.cases(),
                in_one_run: in_batches,
            };
            let notes = last.outcome.map_or(vec![], |outcome| {
                outcome.into_report(&test_run.settings.format, lang).notes
            });
            Assessment {
                notes,
                largest_k: suite.sizes().pop(),
                ..Assessment::new(passed, lang)
            }
        }
    };
    assessment
        .notes
        .extend(notes.iter().map(|note| note.words(lang)));
    Ok(Assessment {
        convention: is_known.then_some(reads),
        ..assessment
    })
}

/// Finds out whether the program takes several cases in one run, by giving it both probes at once.
fn cases_per_run(
    test_run: &mut TestRun<'_, '_>,
    profile: &Profile,
    options: &Options,
) -> Result<CasesPerRun> {
    let way = &profile.convention;
    if !profile.printed_a_board() || way.arguments > 0 || profile.one_size().is_some() {
        return Ok(CasesPerRun::One);
    }
    let expects_several = way.is_counted() || way.terminator.is_some() && !options.detect_input;
    if !test_run.trials.has_budget() {
        return Ok(if expects_several {
            CasesPerRun::Several
        } else {
            CasesPerRun::One
        });
    }
    let [large, small] = profile.probes.map(|probe| probe.board(&way.format));
    let both = test_run.trials.run_briefly(&way.call(&[small, large]))?;
    let read =
        |boards: &[Board]| outcome_for(&profile.inference.settings, boards, &both.output).verdict();
    let ended_well = test_run.trials.ended_well(&both);
    let has_both = read(&[small, large]) != Verdict::Unreadable;
    if has_both && ended_well {
        return Ok(CasesPerRun::Several);
    }
    if !expects_several {
        return Ok(CasesPerRun::One);
    }
    if has_both || !ended_well {
        return Ok(CasesPerRun::Several);
    }
    // The program prints more boards than cases, such as one for each step. Only a run of one case
    // shows which board is the answer.
    if read(&[large]) == Verdict::Accepted && read(&[small]) == Verdict::Accepted && !options.strict
    {
        return Ok(CasesPerRun::One);
    }
    // The count `1` may really have been a choice in a menu, where `2` means something else or
    // nothing.
    let lines = |output: &[u8]| output.iter().filter(|&&byte| byte == b'\n').count();
    let one = test_run.trials.run_briefly(&way.call(&[small]))?;
    let is_quiet = (read(&[small]) == Verdict::Unreadable || both.ending == one.ending)
        && lines(&both.output) < lines(&one.output) + small.side() as usize;
    Ok(if is_quiet && options.detect_input {
        CasesPerRun::StopsAfterOne
    } else {
        CasesPerRun::Several
    })
}

/// Whether nothing that it printed shows how it wants its input.
fn is_not_understood(test_run: &TestRun<'_, '_>, profile: &Profile, last: &Attempt) -> bool {
    let has_no_board = last.verdict() != Some(Verdict::WrongAnswer) && !profile.is_understood();
    test_run.passed.is_empty() && (!profile.printed_a_board() || has_no_board)
}

/// Lists the notes on what was detected or assumed about the program.
fn notes(
    test_run: &TestRun<'_, '_>,
    profile: &Profile,
    last: &Attempt,
    cases_per_run: CasesPerRun,
    options: &Options,
) -> Vec<RunNote> {
    let mut notes = vec![];
    if !last.is_a_pass() && last.boards.len() > 1 {
        notes.push(RunNote::FailsOnlyAfterOthers);
    }
    if let Some(flags) = &profile.other_flags {
        notes.push(RunNote::OtherConvention(flags.clone()));
    }
    if is_not_understood(test_run, profile, last) {
        notes.push(if options.detect_input {
            RunNote::NeverPrintedABoard
        } else {
            RunNote::MayReadOtherwise
        });
    }
    if cases_per_run == CasesPerRun::StopsAfterOne {
        notes.push(RunNote::StopsAfterOneCase);
    }
    match &test_run.convention.delivery {
        Delivery::AtOnce => {}
        Delivery::LineByLine => notes.push(RunNote::LineByLine),
        Delivery::Files(names) => notes.push(RunNote::Files(names.clone())),
    }
    // A run that has an outcome despite one of these endings was excused for it.
    if last.outcome.is_some() {
        match last.run.ending {
            Ending::OutOfInput(_) => notes.push(RunNote::WaitedForMoreInput),
            Ending::NoWindow => notes.push(RunNote::WantedAWindow),
            Ending::Exited(code) if code != 0 => notes.push(RunNote::ExitCode(code)),
            _ => {}
        }
    }
    let label_flags = labels::flags(&test_run.settings, &options.format);
    if !label_flags.is_empty() {
        notes.push(RunNote::Labels(label_flags));
    }
    notes
}

fn assess_failure(
    test_run: &mut TestRun<'_, '_>,
    failed: Attempt,
    profile: &Profile,
    suite: &Suite,
    in_batches: bool,
    options: &Options,
) -> Result<Assessment> {
    let lang = options.lang;
    let has_no_board = is_not_understood(test_run, profile, &failed);
    let known_to_end = if profile.inference.reaching(Level::Valid) == 2 {
        profile.probes[0].k
    } else {
        0
    };
    let sizes = try_every_size(test_run, suite, in_batches, &failed, known_to_end)?;
    let diagnosis = diagnose(test_run, &failed, profile, options)?;
    let largest_k = suite
        .sizes()
        .into_iter()
        .rfind(|&k| k < failed.failing_board().k());

    let least_k = if diagnosis.hints.iter().any(shows_labels_running_out) {
        2
    } else {
        LEAST_CONVINCING_K
    };
    let mut review_reasons = vec![];
    if let Ending::NoModule(name) = &failed.run.ending {
        review_reasons.push(ReviewReason::MissingModule(name.clone()));
    }
    review_reasons.extend(sizes.small_boards_only(least_k));
    if has_no_board && let Some(library) = test_run.trials.clues().draws_with {
        review_reasons.push(ReviewReason::NoText(library));
    }
    if has_no_board && options.detect_input {
        review_reasons.push(ReviewReason::UnknownInput);
    }
    review_reasons.extend(sizes.review_reason());
    let review_reason = review_reasons.into_iter().min_by_key(ReviewReason::kind);
    let Attempt {
        boards,
        run,
        outcome,
    } = failed;
    let report = outcome.map(|outcome| outcome.into_report(&test_run.settings.format, lang));
    let assessment = match report.and_then(|report| Some((report.fault.clone()?, report))) {
        None => Assessment {
            printed: tidied(&both_ends(&mut Cursor::new(&run.output))?),
            ..Assessment::new(run.ending.reason(&options.limits), lang).with_details(&run.errors)
        },
        Some((fault, report)) if report.verdict == Verdict::WrongAnswer => {
            assessment_from(Reason::WrongBoard(fault), report)
        }
        Some((fault, report)) => {
            let start =
                String::from_utf8_lossy(&run.output[..run.output.len().min(SHOWN_OUTPUT_BYTES)]);
            assessment_from(
                Reason::NoBoard(fault),
                Report {
                    evidence: None,
                    ..report
                },
            )
            .with_details(&start)
        }
    };
    Ok(Assessment {
        input: Some(test_run.convention.call(&boards).text()),
        hints: diagnosis
            .hints
            .iter()
            .map(|hint| hint.worded(lang))
            .collect(),
        failing_holes: diagnosis.failing_holes,
        largest_k,
        sizes_passed: Some(sizes.passed),
        ..assessment.with_review(review_reason)
    })
}

/// Whether the hint says that the tiles lie right and only the labels run out, as the ten digits do
/// at k = 3.
fn shows_labels_running_out(hint: &HintKind) -> bool {
    matches!(hint, HintKind::TilesNotToldApart { labels: 8.., .. })
}

fn assess_own_board(own: OwnBoard, input: Option<String>, options: &Options) -> Assessment {
    let OwnBoard {
        outcome,
        format,
        has_own_size,
        varies,
        valid_up_to,
        fails,
        convention,
    } = own;
    let lang = options.lang;
    let side = outcome.shown.as_ref().map_or(0, |(board, _)| board.side());
    // The program was not using a given hole, so a hint that it used another one makes no sense.
    let hints = outcome
        .hints
        .iter()
        .filter(|hint| !matches!(hint, HintKind::OtherHole { .. }))
        .cloned()
        .collect();
    let report = Outcome { hints, ..outcome }.into_report(&format, lang);
    let is_accepted = options.accept_own_board && !fails && valid_up_to >= Some(2);
    let reason = if is_accepted {
        Reason::OwnBoardsValid
    } else if has_own_size && !varies {
        Reason::IgnoresInput(side, report.fault.clone())
    } else {
        Reason::IgnoresTheHole(report.fault.clone())
    };
    let review_reason = valid_up_to.filter(|&k| !fails || k >= LEAST_CONVINCING_K);
    let review_reason = review_reason.map(|k| ReviewReason::OwnBoard {
        k,
        has_own_size,
        fails_above: fails,
    });
    let reads = if has_own_size {
        Reads::Nothing
    } else {
        convention.without_the_hole().described(false)
    };
    let mut assessment = assessment_from(reason, report).with_review(review_reason);
    if let Delivery::Files(names) = convention.delivery {
        assessment.notes.push(RunNote::Files(names).words(lang));
    }
    Assessment {
        convention: Some(reads.words(lang)),
        input: input.filter(|_| !is_accepted),
        largest_k: valid_up_to.filter(|_| is_accepted && !has_own_size),
        ..assessment
    }
}

fn assessment_from(reason: Reason, report: Report) -> Assessment {
    let Report {
        fault,
        hints,
        notes,
        evidence,
        lang,
        ..
    } = report;
    Assessment {
        fault,
        hints,
        notes,
        picture: evidence.as_ref().and_then(picture),
        ..Assessment::new(reason, lang)
    }
}

fn picture(evidence: &Evidence) -> Option<String> {
    let mut svg = Vec::new();
    Medium::Svg
        .draw(
            &mut Figure::submission(evidence, MOST_CELLS_ACROSS),
            &mut svg,
        )
        .ok()?;
    String::from_utf8(svg).ok()
}
