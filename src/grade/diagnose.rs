//! Runs a failing program further, to find which holes fail and which hints the results support.

use anyhow::Result;
use itertools::Itertools;

use super::detect::Profile;
use super::options::Options;
use crate::board::{Cell, Corner};
use crate::course::assessment::FailingHoles;
use crate::input::every_hole;
use crate::run::{Attempt, Grade, TestRun};
use crate::verify::Verdict;
use crate::verify::hints::where_it_leaves_the_recursion;
use crate::verify::infer::probes::PROBES;
use crate::verify::report::{HintKind, Line, Slip};

#[derive(Default)]
pub(super) struct Diagnosis {
    pub failing_holes: Option<FailingHoles>,
    pub hints: Vec<HintKind>,
}

pub(super) fn diagnose(
    test_run: &mut TestRun<'_, '_>,
    failed: &Attempt,
    profile: &Profile,
    options: &Options,
) -> Result<Diagnosis> {
    let k = failed.failing_board().k();
    let is_a_crash = failed.outcome.is_none()
        && failed.run.ending.reason(&options.limits).grade() == Grade::RuntimeError;
    let is_mapped = (is_a_crash || failed.verdict() == Some(Verdict::WrongAnswer))
        && k <= FailingHoles::LARGEST_K;
    let others = if is_mapped {
        failing_alone(test_run, k)?
    } else {
        vec![]
    };

    // A hint that the program used another hole is kept only if every failing hole shows the same
    // kind of slip. When input is detected, a consistent swap or shift would already have become
    // the program's convention, so only the other slips remain possible.
    let is_right_elsewhere = profile
        .inference
        .settings
        .label_scheme
        .hole_symbol
        .is_some();
    let is_borne_out = |hint: &HintKind| match hint {
        HintKind::OtherHole { slip, .. } if is_mapped => {
            let has_it = |hints: &[HintKind]| hints.iter().any(|other| other.kind() == hint.kind());
            others
                .iter()
                .filter_map(|other| other.outcome.as_ref())
                .all(|outcome| has_it(&outcome.hints))
                && !profile.follows_the_hole()
                && (!options.detect_input
                    || is_right_elsewhere && matches!(slip, Slip::OneCoordinateOff | Slip::Unknown))
        }
        // If the check found an uncovered cell, the program numbers its other boards from 1, so the
        // zeros on this board are not a tile.
        HintKind::OtherLabels { .. } => options.strict || !failed.has_an_uncovered_cell(),
        _ => true,
    };
    let mut hints = hints_of(failed, test_run, is_borne_out);
    // If the case passes when it runs alone, the program's recursion is not to blame.
    hints.retain(|hint| failed.boards.len() == 1 || !matches!(hint, HintKind::HolePaintedOver));
    let is_a_slip = hints
        .iter()
        .any(|hint| matches!(hint, HintKind::OtherHole { .. }))
        || profile.other_flags.is_some();
    if k == 1
        && failed.outcome.is_some()
        && failed.boards.len() == 1
        && let Some(hint) = from_a_larger_board(test_run, hints.is_empty())?
    {
        hints = vec![hint];
    }
    let holes = others
        .iter()
        .map(|other| other.boards[0].hole())
        .collect_vec();
    // If the program never printed a board, it may have read other holes than those that it was
    // given, so a pattern in them means nothing.
    let pattern = pattern(&holes, k).filter(|_| !is_a_slip && profile.printed_a_board());
    Ok(Diagnosis {
        failing_holes: (!holes.is_empty()).then(|| FailingHoles::new(k, &holes)),
        hints: pattern.into_iter().chain(hints).collect(),
    })
}

/// Tries each hole of this size in a run of its own, and returns the attempts that fail. The list
/// is empty if the time budget runs out first.
fn failing_alone(test_run: &mut TestRun<'_, '_>, k: u8) -> Result<Vec<Attempt>> {
    let mut failing = vec![];
    for board in every_hole(k..=k)
        .filter(|board| !test_run.passed_alone.contains(board))
        .collect_vec()
    {
        if !test_run.trials.has_budget() {
            return Ok(vec![]);
        }
        let attempt = test_run.attempt(&[board])?;
        if !attempt.is_a_pass() {
            failing.push(attempt);
        }
    }
    Ok(failing)
}

/// Returns an attempt's hints. If `is_kept` rejects any, all are replaced by a hint about where the
/// board departs from the standard recursion, if there is one.
fn hints_of(
    attempt: &Attempt,
    test_run: &TestRun<'_, '_>,
    is_kept: impl Fn(&HintKind) -> bool,
) -> Vec<HintKind> {
    let Some(outcome) = &attempt.outcome else {
        return vec![];
    };
    if outcome.hints.iter().all(is_kept) {
        return outcome.hints.clone();
    }
    let format = &test_run.settings.format;
    let grid = outcome
        .shown
        .as_ref()
        .filter(|_| !format.notation.is_list());
    Vec::from_iter(
        grid.and_then(|(board, grid)| where_it_leaves_the_recursion(grid, *board, format)),
    )
}

/// Looks for a hint on a larger board, since the four cells of k = 1 are too few to show a bug such
/// as equal rows. It takes only a hint about the whole board, unless `takes_any` is set.
fn from_a_larger_board(
    test_run: &mut TestRun<'_, '_>,
    takes_any: bool,
) -> Result<Option<HintKind>> {
    if !test_run.trials.has_budget() {
        return Ok(None);
    }
    let larger = test_run.attempt(&[PROBES[0].board(&test_run.convention.format)])?;
    let is_wanted = |hint: &HintKind| match hint {
        HintKind::RowsIdentical
        | HintKind::TilesNotToldApart { .. }
        | HintKind::StopsEarly { .. } => true,
        _ => takes_any,
    };
    let hints = hints_of(&larger, test_run, |hint| {
        !matches!(hint, HintKind::OtherHole { .. })
    });
    Ok(hints
        .into_iter()
        .find(is_wanted)
        .map(|hint| HintKind::AtSize(PROBES[0].k, hint.into())))
}

/// Finds what the failing holes have in common: they lie in one quadrant, fill all quadrants but
/// one, or lie in one row or column.
fn pattern(holes: &[Cell], k: u8) -> Option<HintKind> {
    let half = 1u32 << k.checked_sub(1)?;
    let quadrant = |hole: &Cell| Corner::at(hole.row >= half, hole.column >= half);
    let spared = Corner::ALL
        .into_iter()
        .filter(|&corner| holes.iter().all(|hole| quadrant(hole) != corner));
    let row = || {
        holes
            .iter()
            .map(|hole| hole.row)
            .all_equal_value()
            .ok()
            .map(Line::Row)
    };
    let column = || {
        holes
            .iter()
            .map(|hole| hole.column)
            .all_equal_value()
            .ok()
            .map(Line::Column)
    };
    match (
        holes.iter().map(quadrant).all_equal_value(),
        spared.exactly_one(),
    ) {
        (Ok(quadrant), _) => Some(HintKind::FailsInOneQuadrant { k, quadrant }),
        (_, Ok(quadrant)) if holes.len() as u32 == 3 * half * half => {
            Some(HintKind::PassesInOneQuadrant { k, quadrant })
        }
        _ => row()
            .or_else(column)
            .map(|line| HintKind::FailsAlongALine { k, line }),
    }
}
