//! Runs of lines that could be rows, cut into boards from the end.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::margin::Margin;
use super::page::Page;
use super::search::{Doubts, Finds, Layout, Located, Reading};
use super::split::{Match, Split, field_width};
use super::token::number;
use super::{margin, prompt};

/// Adds the boards that `reading` finds among the lines not yet taken.
pub(super) fn collect(page: &Page, reading: Reading, allowed: Doubts, finds: &mut Finds) {
    let limit = finds.boards.len() + finds.most;
    let mut end = page.lines.len();
    while end > finds.floor && finds.boards.len() < limit {
        let is_row = |index: &usize| !finds.taken[*index] && reading.admits(page, *index, allowed);
        // No board's rows fit between two lines this close that are no rows, so most lines need no look.
        let stride = reading.side.saturating_sub(2).max(1);
        let Some(inside) = (finds.floor..end).rev().step_by(stride).find(is_row) else { return };
        end = inside + (inside..end).take_while(is_row).count();
        let start = inside - (finds.floor..inside).rev().take_while(is_row).count();
        let mut rest = start..end;
        while !rest.is_empty() && finds.boards.len() < limit {
            let group = last_group(page, rest.clone(), reading.side);
            rest.end = group.start;
            let rows = with_its_ends(page, reading, group, &finds.taken);
            cut(page, reading, rows, allowed, limit, finds);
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
fn with_its_ends(page: &Page, reading: Reading, mut rows: Range<usize>, taken: &[bool]) -> Range<usize> {
    let (side, start) = (reading.side, rows.start);
    let free = |index: usize| reading.margin == Margin::None && taken.get(index) == Some(&false);
    let prompted = || start > 0 && free(start - 1) && reading.after_prompt(page, start - 1).is_some();
    let is_spare = |rows: usize| if rows.is_multiple_of(side) { prompted() } else { rows > side };
    while side > 1 && rows.len() > 1 && is_a_footer(page, reading, rows.clone(), is_spare(rows.len())) {
        rows.end -= 1;
    }
    let remarked = || rows.len() < side && free(rows.end) && reading.before_remark(page, rows.end).is_some();
    match rows.len().next_multiple_of(side) - rows.len() {
        1 if prompted() => start - 1..rows.end,
        1 if remarked() => start..rows.end + 1,
        2 if prompted() && remarked() => start - 1..rows.end + 1,
        _ => rows,
    }
}

fn cut(
    page: &Page,
    reading: Reading,
    mut rows: Range<usize>,
    allowed: Doubts,
    limit: usize,
    finds: &mut Finds,
) {
    let side = reading.side;
    // A window slides up past rows that cannot share a board, counting its doubtful ones as it goes.
    let is_doubtful = |index: usize| {
        usize::from(
            reading.matches(page, index) == Match::Doubtful && reading.after_prompt(page, index).is_none(),
        )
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
        if reading.agrees(page, start..rows.end) {
            let layout = Layout::Rows { split: reading.split, margin: reading.margin };
            finds.take(Located { side: side as u32, lines: start..rows.end, layout });
        }
        (rows.end, doubts) = (start, 0);
    }
}

/// Whether the last line only looks like a row. Words under numbers never are one. Column indices, or
/// a word such as `Done` under letters, are none if the boards are complete without them.
fn is_a_footer(page: &Page, reading: Reading, rows: Range<usize>, is_spare: bool) -> bool {
    let cells = |index: usize| {
        reading.body(page, index).map(|body| reading.split.cells(body, reading.side, body, &page.syntax))
    };
    let (Some(last), Some(above)) = (cells(rows.end - 1), cells(rows.end - 2)) else { return false };
    let is_text = |cell: &&&str| number(cell).is_none();
    let under_numbers = reading.side >= 4 && above.iter().filter(is_text).count() <= 1;
    let above: HashSet<&str> = above.into_iter().collect();
    let novel = last.iter().filter(is_text).filter(|cell| !above.contains(*cell)).unique().count();
    novel >= reading.side.min(3) && (is_spare || under_numbers)
        || is_spare && reading.side >= 4 && margin::are_indices(&last, &page.syntax)
}

impl Reading {
    #[inline]
    fn admits(self, page: &Page, index: usize, allowed: Doubts) -> bool {
        match self.matches(page, index) {
            Match::Full => true,
            Match::Doubtful => allowed != Doubts::None,
            Match::No => false,
        }
    }

    #[inline]
    pub(super) fn matches(self, page: &Page, index: usize) -> Match {
        self.split.glance(page.lines[index], self.side, self.margin != Margin::None).unwrap_or_else(|| {
            self.body(page, index).map_or(Match::No, |body| self.split.matches(body, self.side, &page.syntax))
        })
    }

    pub(super) fn body(self, page: &Page, index: usize) -> Option<&str> {
        self.margin.strip(page.line(index), &page.syntax).map(|(body, _)| body)
    }

    pub(super) fn after_prompt(self, page: &Page, index: usize) -> Option<&str> {
        let next =
            (self.margin == Margin::None && index + 1 < page.lines.len()).then(|| page.line(index + 1))?;
        prompt::row_after_prompt(page.line(index), self.split, self.side, next, &page.syntax)
    }

    pub(super) fn before_remark(self, page: &Page, index: usize) -> Option<&str> {
        (self.split == Split::Separated)
            .then(|| prompt::row_before_remark(page.line(index), self.side, &page.syntax))?
    }

    /// Whether these rows have one width and indices that count off.
    fn agrees(self, page: &Page, rows: Range<usize>) -> bool {
        let stripped = || rows.clone().filter_map(|index| self.margin.strip(page.line(index), &page.syntax));
        let widths = rows.clone().filter(|&index| self.matches(page, index) != Match::No);
        let indices = stripped().filter_map(|(_, index)| index).collect_vec();
        (self.split != Split::FixedWidth
            || widths.map(|index| field_width(self.body(page, index)?, self.side)).all_equal())
            && (indices.is_empty() || margin::count_off(&indices))
    }
}
