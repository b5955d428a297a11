//! Finds the runs of lines that fit a form, and the groups that empty lines part them into.

use std::ops::Range;

use super::block::Cutter;
use super::located::Finds;
use super::page::Page;
use super::row_form::{Doubts, RowForm};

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
            Cutter { page, form, allowed, limit }.cut(group, finds);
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
