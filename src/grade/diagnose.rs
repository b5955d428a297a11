//! What further runs show about a bug: which holes fail, and which hints those bear out.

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

    // The slip must show wherever the program fails. If input is detected, a true one would be its convention.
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
        // The program numbers its other boards from 1, so these zeros are no tile.
        HintKind::OtherLabels { .. } => options.strict || !failed.has_an_uncovered_cell(),
        _ => true,
    };
    let mut hints = hints_of(failed, test_run, is_borne_out);
    // The recursion of a program that passes this case alone is not to blame.
    hints.retain(|hint| failed.boards.len() == 1 || !matches!(hint, HintKind::HolePaintedOver));
    let is_a_slip = hints
        .iter()
        .any(|hint| matches!(hint, HintKind::OtherHole { .. }))
        || profile.other_flags.is_some();
    if k == 1 && failed.outcome.is_some() && failed.boards.len() == 1 {
        hints = from_a_larger_board(test_run, hints.is_empty())?.map_or(hints, |hint| vec![hint]);
    }
    let holes = others
        .iter()
        .map(|other| other.boards[0].hole())
        .collect_vec();
    // Where no board ever came, the holes that were given may not be those that it read.
    let pattern = pattern(&holes, k).filter(|_| !is_a_slip && profile.printed_a_board());
    Ok(Diagnosis {
        failing_holes: (!holes.is_empty()).then(|| FailingHoles::new(k, &holes)),
        hints: pattern.into_iter().chain(hints).collect(),
    })
}

/// Each hole of this size that fails in a run of its own. None, if that would take too long.
fn failing_alone(test_run: &mut TestRun<'_, '_>, k: u8) -> Result<Vec<Attempt>> {
    let mut failing = vec![];
    for board in every_hole(k..=k)
        .filter(|board| !test_run.passed_alone.contains(board))
        .collect_vec()
    {
        if !test_run.trials.has_patience() {
            return Ok(vec![]);
        }
        failing.extend(Some(test_run.attempt(&[board])?).filter(|attempt| !attempt.is_a_pass()));
    }
    Ok(failing)
}

/// An attempt's hints. If one is not kept, the board's departure from the recursion takes their place.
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

/// The four cells of k = 1 are too few to show a bug that is all over the board, such as equal rows.
fn from_a_larger_board(
    test_run: &mut TestRun<'_, '_>,
    takes_any: bool,
) -> Result<Option<HintKind>> {
    if !test_run.trials.has_patience() {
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

/// What the failing holes have in common.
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
