//! Runs of lines that could be rows, cut into boards from the end.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::located::{Arrangement, Finds, Located};
use super::margin::{self, Margin};
use super::page::Page;
use super::row_form::{Doubts, RowForm};
use super::split::Match;
use crate::verify::labelling::whole_number;

/// Adds the boards that `form` finds among the lines not yet taken.
pub(super) fn collect(page: &Page, form: RowForm, allowed: Doubts, finds: &mut Finds) {
    let limit = finds.boards.len() + finds.most;
    let mut end = page.lines.len();
    while end > finds.floor && finds.boards.len() < limit {
        let is_row = |index: &usize| !finds.taken[*index] && form.admits(page, *index, allowed);
        // No board's rows fit between two lines this close that are no rows, so most lines need no look.
        let stride = form.side.saturating_sub(2).max(1);
        let Some(inside) = (finds.floor..end).rev().step_by(stride).find(is_row) else { return };
        end = inside + (inside..end).take_while(is_row).count();
        let start = inside - (finds.floor..inside).rev().take_while(is_row).count();
        let mut rest = start..end;
        while !rest.is_empty() && finds.boards.len() < limit {
            let group = last_group(page, rest.clone(), form.side);
            rest.end = group.start;
            let rows = with_its_ends(page, form, group, &finds.taken);
            cut(page, form, rows, allowed, limit, finds);
        }
        end = start.saturating_sub(1);
    }
}

/// Empty lines and rules part boards, unless the pieces between them are too short to be one.
fn last_group(page: &Page, run: Range<usize>, side: usize) -> Range<usize> {
    let piece_start =
        |end: usize| (run.start + 1..end).rfind(|&index| page.lines[index].after_a_gap).unwrap_or(run.start);
    let mut start = piece_start(run.end);
    if run.end - start < side {
        while start > run.start && start - piece_start(start) < side {
            start = piece_start(start);
        }
    }
    start..run.end
}

/// Drops footers, and adds a first or last row that shares its line with other text.
fn with_its_ends(page: &Page, form: RowForm, mut rows: Range<usize>, taken: &[bool]) -> Range<usize> {
    let (side, start) = (form.side, rows.start);
    let free = |index: usize| form.margin == Margin::None && taken.get(index) == Some(&false);
    let prompted = || start > 0 && free(start - 1) && form.after_prompt(page, start - 1).is_some();
    let is_spare = |rows: usize| if rows.is_multiple_of(side) { prompted() } else { rows > side };
    while side > 1 && rows.len() > 1 && is_a_footer(page, form, rows.clone(), is_spare(rows.len())) {
        rows.end -= 1;
    }
    let remarked = || rows.len() < side && free(rows.end) && form.before_remark(page, rows.end).is_some();
    match rows.len().next_multiple_of(side) - rows.len() {
        1 if prompted() => start - 1..rows.end,
        1 if remarked() => start..rows.end + 1,
        2 if prompted() && remarked() => start - 1..rows.end + 1,
        _ => rows,
    }
}

/// Cuts boards off the end of these rows, until `finds` has `limit` of them.
fn cut(page: &Page, form: RowForm, mut rows: Range<usize>, allowed: Doubts, limit: usize, finds: &mut Finds) {
    let side = form.side;
    // A window slides up past rows that cannot share a board, counting its doubtful ones as it goes.
    let is_doubtful = |index: usize| {
        usize::from(form.matches(page, index) == Match::Doubtful && form.after_prompt(page, index).is_none())
    };
    let (mut start, mut doubts) = (rows.end, 0);
    while start > rows.start && finds.boards.len() < limit {
        start -= 1;
        doubts += is_doubtful(start);
        if rows.end - start < side {
            continue;
        }
        if doubts > 1 || doubts == 0 && allowed == Doubts::One {
            rows.end -= 1;
            doubts -= is_doubtful(rows.end);
            continue;
        }
        if form.agrees(page, start..rows.end) {
            let arrangement = Arrangement::Rows { split: form.split, margin: form.margin };
            finds.take(Located { side: side as u32, lines: start..rows.end, arrangement });
        }
        (rows.end, doubts) = (start, 0);
    }
}

/// Whether the last line only looks like a row. Words under numbers never are one. Column indices, or
/// a word such as `Done` under letters, are none if the boards are complete without them.
fn is_a_footer(page: &Page, form: RowForm, rows: Range<usize>, is_spare: bool) -> bool {
    let cells = |index: usize| {
        form.body(page, index).map(|body| form.split.cells(body, form.side, body, &page.syntax))
    };
    let (Some(last), Some(above)) = (cells(rows.end - 1), cells(rows.end - 2)) else { return false };
    let is_text = |cell: &&&str| whole_number(cell).is_none();
    let under_numbers = form.side >= 4 && above.iter().filter(is_text).count() <= 1;
    let above: HashSet<&str> = above.into_iter().collect();
    let novel = last.iter().filter(is_text).filter(|cell| !above.contains(*cell)).unique().count();
    novel >= form.side.min(3) && (is_spare || under_numbers)
        || is_spare && form.side >= 4 && margin::are_indices(&last, &page.syntax)
}
