//! One program's assessment, from its runs: its convention, the suite, and what a failure turns out to be.

use std::io::Cursor;

use anyhow::Result;

use super::detect::own_board::{self, OwnBoard};
use super::detect::{Profile, study};
use super::diagnose::diagnose;
use super::options::Options;
use super::sizes::{LEAST_TELLING_K, try_every_size};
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

pub(super) fn examine(program: &mut dyn Runner, options: &Options) -> Result<Assessment> {
    let lang = options.lang;
    let trials = &mut Trials::new(
        program,
        options.limits,
        options.detect_input && !options.strict,
    );
    let profile = study(trials, options)?;
    let settings = match options.strict {
        true => Settings {
            mode: Mode::Strict,
            ..Settings::lenient(options.format.clone())
        },
        false => profile.inference.settings.clone(),
    };
    let mut test_run = TestRun::new(trials, profile.convention.clone(), settings);
    // A program of one size takes the suite's cases of that size, or else the usual ones.
    let one_size = profile.one_size().map(|k| {
        options
            .suite
            .only(&(k..=k))
            .unwrap_or_else(|| Suite::of_sizes(k..=k, options.seed))
    });
    let suite = one_size.as_ref().unwrap_or(&options.suite);
    let several = reads_several_cases(&mut test_run, &profile, options)?;
    let last = test_run.take(suite, several == Some(true))?;

    if test_run.passed.len() < ENOUGH_PASSES
        && let Some(own) = own_board::examine(test_run.trials, &profile, suite, options)?
    {
        let input =
            Some(test_run.convention.call(&last.boards).text()).filter(|_| !last.is_a_pass());
        return Ok(of_own_board(own, input, options));
    }
    let reads = Some(
        test_run
            .convention
            .described(several == Some(true))
            .words(lang),
    );
    let is_known = !is_not_understood(&test_run, &profile, &last)
        || profile.inference.reaching(Level::NearlyABoard) == 2
        || !options.detect_input;
    let notes = notes(&test_run, &profile, &last, several, options);
    let mut assessment = match profile.one_size() {
        _ if !last.is_a_pass() => of_failure(
            &mut test_run,
            last,
            &profile,
            suite,
            several == Some(true),
            options,
        )?,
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
                in_one_run: several == Some(true),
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
        convention: reads.filter(|_| is_known),
        ..assessment
    })
}

/// Whether it gets several cases in a run. `None` if it is given a count, and quietly answers only one.
fn reads_several_cases(
    test_run: &mut TestRun<'_, '_>,
    profile: &Profile,
    options: &Options,
) -> Result<Option<bool>> {
    let way = &profile.convention;
    if !profile.printed_a_board() || way.arguments > 0 || profile.one_size().is_some() {
        return Ok(Some(false));
    }
    let is_told = way.is_counted() || way.terminator.is_some() && !options.detect_input;
    if !test_run.trials.has_patience() {
        return Ok(Some(is_told));
    }
    let [large, small] = profile.probes.map(|probe| probe.board(&way.format));
    let both = test_run.trials.run_briefly(&way.call(&[small, large]))?;
    let read =
        |boards: &[Board]| outcome_for(&profile.inference.settings, boards, &both.output).verdict();
    let (ended_well, has_both) = (
        test_run.trials.ended_well(&both),
        read(&[small, large]) != Verdict::Unreadable,
    );
    if !is_told || has_both || !ended_well {
        return Ok(Some(is_told || has_both && ended_well));
    }
    // It prints more boards than cases, as with each step, and only a run of one case tells which counts.
    if read(&[large]) == Verdict::Accepted && read(&[small]) == Verdict::Accepted && !options.strict
    {
        return Ok(Some(false));
    }
    // Its `1` may have answered a menu, in which `2` is something else or nothing.
    let lines = |output: &[u8]| output.iter().filter(|&&byte| byte == b'\n').count();
    let one = test_run.trials.run_briefly(&way.call(&[small]))?;
    let is_quiet = (read(&[small]) == Verdict::Unreadable || both.ending == one.ending)
        && lines(&both.output) < lines(&one.output) + small.side() as usize;
    Ok((!is_quiet || !options.detect_input).then_some(true))
}

/// Whether nothing that it printed shows how it wants its input.
fn is_not_understood(test_run: &TestRun<'_, '_>, profile: &Profile, last: &Attempt) -> bool {
    let has_no_board = last.verdict() != Some(Verdict::WrongAnswer) && !profile.is_understood();
    test_run.passed.is_empty() && (!profile.printed_a_board() || has_no_board)
}

/// Whatever was detected or assumed.
fn notes(
    test_run: &TestRun<'_, '_>,
    profile: &Profile,
    last: &Attempt,
    several: Option<bool>,
    options: &Options,
) -> Vec<RunNote> {
    let delivery = match &test_run.convention.delivery {
        Delivery::AtOnce => None,
        Delivery::LineByLine => Some(RunNote::LineByLine),
        Delivery::Files(names) => Some(RunNote::Files(names.clone())),
    };
    let excused = match last.run.ending {
        Ending::OutOfInput(_) => Some(RunNote::WaitedForMoreInput),
        Ending::NoWindow => Some(RunNote::WantedAWindow),
        Ending::Exited(code) if code != 0 => Some(RunNote::ExitCode(code)),
        _ => None,
    };
    let labels =
        Some(labels::flags(&test_run.settings, &options.format)).filter(|flags| !flags.is_empty());
    let has_no_board = is_not_understood(test_run, profile, last);
    let notes = [
        (!last.is_a_pass() && last.boards.len() > 1).then_some(RunNote::FailsOnlyAfterOthers),
        profile.other_flags.clone().map(RunNote::OtherConvention),
        has_no_board.then_some(if options.detect_input {
            RunNote::NeverPrintedABoard
        } else {
            RunNote::MayReadOtherwise
        }),
        several.is_none().then_some(RunNote::StopsAfterOneCase),
        delivery,
        excused.filter(|_| last.outcome.is_some()),
        labels.map(RunNote::Labels),
    ];
    notes.into_iter().flatten().collect()
}

fn of_failure(
    test_run: &mut TestRun<'_, '_>,
    failed: Attempt,
    profile: &Profile,
    suite: &Suite,
    in_batches: bool,
    options: &Options,
) -> Result<Assessment> {
    let (has_no_board, lang) = (is_not_understood(test_run, profile, &failed), options.lang);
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

    let least_k = if diagnosis.hints.iter().any(shows_labels_coming_round) {
        2
    } else {
        LEAST_TELLING_K
    };
    let review_reasons = [
        if let Ending::NoModule(name) = &failed.run.ending {
            Some(ReviewReason::MissingModule(name.clone()))
        } else {
            None
        },
        sizes.small_boards_only(least_k),
        test_run
            .trials
            .clues()
            .draws_with
            .filter(|_| has_no_board)
            .map(ReviewReason::NoText),
        (has_no_board && options.detect_input).then_some(ReviewReason::UnknownInput),
        sizes.review_reason(),
    ];
    let review_reason = review_reasons
        .into_iter()
        .flatten()
        .min_by_key(ReviewReason::kind);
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
            reported(Reason::WrongBoard(fault), report)
        }
        Some((fault, report)) => {
            let start =
                String::from_utf8_lossy(&run.output[..run.output.len().min(SHOWN_OUTPUT_BYTES)]);
            reported(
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
            .map(|hint| hint.worded(lang).into())
            .collect(),
        failing_holes: diagnosis.failing_holes,
        largest_k,
        sizes_passed: Some(sizes.passed),
        ..assessment.with_review(review_reason)
    })
}

/// Whether its tiles lie right, and only its labels run out, as the ten digits do at k = 3.
fn shows_labels_coming_round(hint: &HintKind) -> bool {
    matches!(hint, HintKind::TilesNotToldApart { labels: 8.., .. })
}

fn of_own_board(own: OwnBoard, input: Option<String>, options: &Options) -> Assessment {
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
    // Without its hole, no other hole explains a board.
    let hints = outcome
        .hints
        .iter()
        .filter(|hint| !matches!(hint, HintKind::OtherHole { .. }))
        .cloned()
        .collect();
    let report = Outcome { hints, ..outcome }.into_report(&format, lang);
    let is_accepted = options.accept_own_board && !fails && valid_up_to >= Some(2);
    let reason = match (is_accepted, has_own_size && !varies) {
        (true, _) => Reason::OwnBoardsValid,
        (false, true) => Reason::IgnoresInput(side, report.fault.clone()),
        (false, false) => Reason::IgnoresTheHole(report.fault.clone()),
    };
    let review_reason = valid_up_to.filter(|&k| !fails || k >= LEAST_TELLING_K);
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
    let files = if let Delivery::Files(names) = convention.delivery {
        Some(RunNote::Files(names))
    } else {
        None
    };
    let mut assessment = reported(reason, report).with_review(review_reason);
    assessment.notes.extend(files.map(|note| note.words(lang)));
    Assessment {
        convention: Some(reads.words(lang)),
        input: input.filter(|_| !is_accepted),
        largest_k: valid_up_to.filter(|_| is_accepted && !has_own_size),
        ..assessment
    }
}

fn reported(
    reason: Reason,
    Report {
        fault,
        hints,
        notes,
        evidence,
        lang,
        ..
    }: Report,
) -> Assessment {
    let (fault, hints) = (
        fault.map(Into::into),
        hints.into_iter().map(Into::into).collect(),
    );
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
