//! Hints name the bug behind a fault. Each is given only after a test shows that it fits the output.

mod conventions;
mod recursion;
mod unreadable;

use super::check::check_grid;
use super::find::Page;
use super::found;
use super::found::Inspect;
use super::outcome::Outcome;
use super::report::Hint;
use crate::format::{Format, Notation};
use crate::messages::Cause;
use crate::model::Board;
pub(crate) use conventions::symbols_that_fit;

/// Trying other formats reads the output once for each.
const MOST_BYTES_RETRIED: usize = 256 << 10;
/// Hints read a grid many times over.
const LARGEST_HINTED_K: u8 = 10;

pub(super) fn hint(kind: &'static str, message: impl Into<String>) -> Hint {
    Hint { kind, message: message.into() }
}

/// Takes the finder's path, and adds the hints that its outcome calls for.
pub(crate) fn judge_and_add(
    output: &[u8],
    boards: &[Board],
    format: &Format,
    inspect: Inspect<'_>,
) -> Outcome {
    let (mut outcome, page) = found::judge(output, boards, format, inspect);
    let Some(failure) = &outcome.failure else { return outcome };
    if outcome.is_unreadable() {
        let (board, several) = (failure.case.map(|(_, board)| board), boards.len() > 1);
        add_for_list(&mut outcome, output, boards, format);
        if outcome.hints.is_empty() {
            outcome.hints.extend(unreadable::explain(&page, board, several, format));
        }
    } else {
        add_for_board(&mut outcome, format);
        if format.notation.is_list() {
            add_for_list(&mut outcome, output, boards, format);
        }
    }
    outcome
}

/// Hints about the wrong board that the outcome shows.
pub(super) fn add_for_board(outcome: &mut Outcome, format: &Format) {
    let (Some(failure), Some((board, grid))) = (&outcome.failure, &outcome.shown) else { return };
    if board.k() > LARGEST_HINTED_K
        || matches!(failure.flaw.cause, Cause::Different { .. } | Cause::DifferentText { .. })
    {
        return;
    }
    let as_grid = if format.notation.is_list() {
        &Format { notation: Notation::Numbers, first: 1, ..Format::default() }
    } else {
        format
    };
    let case = failure.case.map_or(1, |(case, _)| case);
    outcome.hints = conventions::explain(grid, *board, as_grid, &failure.flaw.cause, case);
    if outcome.hints.is_empty() && !format.notation.is_list() && check_grid(grid, *board, format).is_err() {
        outcome.hints.extend(recursion::explain(grid, *board, format));
    }
}

/// Says so if the output is a valid tile list under other conventions.
pub(super) fn add_for_list(outcome: &mut Outcome, output: &[u8], boards: &[Board], format: &Format) {
    if output.len() <= MOST_BYTES_RETRIED && outcome.hints.is_empty() {
        let is_valid =
            |other: &Format| found::judge(output, boards, other, &mut |_, _| Ok(())).0.failure.is_none();
        outcome.hints.extend(
            conventions::other_list(format, is_valid).filter(|_| boards.iter().any(|board| board.k() > 0)),
        );
    }
}

pub(super) fn add_without_input(outcome: &mut Outcome, page: &Page, format: &Format) {
    match (&outcome.failure, &outcome.shown) {
        (None, _) => {}
        (Some(_), None) => outcome.hints.extend(unreadable::explain(page, None, false, format)),
        (Some(failure), Some((board, grid))) if failure.flaw.cause == Cause::NoHole => {
            outcome.hints.extend(recursion::whole_board(grid, *board, format))
        }
        (Some(_), Some(_)) => add_for_board(outcome, format),
    }
}

/// Passes on what a teacher's reading made of an output that a judge cannot read.
pub(super) fn add_for_strict(strict: &mut Outcome, lenient: Outcome, format: &Format) {
    strict.hints = lenient.hints;
    if lenient.failure.is_none() && strict.cases > 0 {
        let other =
            lenient.shown.as_ref().and_then(|(board, grid)| conventions::other_labels(grid, *board, format));
        let advice = "the tiling is valid, but a judge reads only the format's own tokens, in plain form, with no prompts or other text";
        strict.hints.push(other.unwrap_or_else(|| hint("extra-text", advice)));
    }
}
