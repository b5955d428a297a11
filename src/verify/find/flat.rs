//! Boards whose line breaks are in the wrong place: all on one line, or one after every cell.

use super::located::{Arrangement, Finds, Located};
use super::page::Page;
use super::prompt::{self, Below};
use super::split::{Match, Split};

/// How many lone numbers, such as an echo of the input, may come just before a column of cells.
const MOST_EXTRA_LINES: usize = 3;

const LONGEST_PROMPT: usize = 4 << 10;
/// Nobody prints a board above k = 10 this way.
const MOST_CELLS: usize = 1 << 20;

/// The part of a line that holds exactly `cells` cells, after a prompt if need be.
pub(super) fn cells_of(page: &Page, index: usize, split: Split, cells: usize) -> Option<&str> {
    let line =
        Some(page.line(index)).filter(|line| (cells..LONGEST_PROMPT + 32 * cells).contains(&line.len()))?;
    let tokens = Some(page.lines[index].tokens).filter(|&tokens| tokens < u16::MAX).map(usize::from);
    let (may_be_whole, may_be_prompted) = match split {
        Split::Separated => {
            (tokens.is_none_or(|tokens| tokens == cells), tokens.is_none_or(|tokens| tokens >= cells))
        }
        _ => (true, false),
    };
    if may_be_whole && split.matches(line, cells, &page.syntax) == Match::Full {
        return Some(line);
    }
    may_be_prompted.then(|| prompt::row_after_prompt(line, split, cells, Below::default(), &page.syntax))?
}

/// A word is no board, and nor are `2111`, `1.11` and the pairs `(1, 1) (1, 2)`.
fn is_something_else(cells: &str, split: Split, area: usize) -> bool {
    match split {
        Split::Separated => cells.matches(')').count() == area / 2,
        _ => {
            cells.trim().chars().all(char::is_alphabetic) || area == 4 && cells.trim().parse::<f64>().is_ok()
        }
    }
}

/// Adds the boards of this side that are on one line, and then those that are a column of single cells.
pub(super) fn collect(page: &Page, side: usize, finds: &mut Finds) {
    let Some(area) = side.checked_mul(side).filter(|&area| area <= page.text.len().min(MOST_CELLS)) else {
        return;
    };
    let limit = finds.boards.len() + finds.most;
    for (split, index) in
        itertools::iproduct!([Split::Separated, Split::Characters], (finds.floor..page.lines.len()).rev())
    {
        // Beside a line like itself, it is a row of some larger board.
        let is_alike = |other: usize| {
            other < page.lines.len()
                && cells_of(page, other, split, area)
                    .is_some_and(|cells| finds.alone || cells == page.line(other))
        };
        let has_a_twin = || finds.most <= 2 && (is_alike(index + 1) || is_alike(index.wrapping_sub(1)));
        let is_wanted = !finds.taken[index] && finds.boards.len() < limit;
        let cells = is_wanted.then(|| cells_of(page, index, split, area)).flatten();
        if cells.is_some_and(|cells| !is_something_else(cells, split, area)) && !has_a_twin() {
            finds.take(Located {
                side: side as u32,
                lines: index..index + 1,
                arrangement: Arrangement::OneLine(split),
            });
        }
    }

    let mut end = page.lines.len();
    while end > finds.floor {
        let is_a_cell = |index: &usize| {
            !finds.taken[*index] && Split::Separated.glance(page.lines[*index], 1, false) == Some(Match::Full)
        };
        let mut start = end - (0..end).rev().take_while(is_a_cell).count();
        if (end - start) % area == area - 1
            && start > 0
            && !finds.taken[start - 1]
            && cells_of(page, start - 1, Split::Separated, 1).is_some()
        {
            start -= 1;
        }
        if (end - start) % area <= MOST_EXTRA_LINES {
            for board in 0..((end - start) / area).min(limit.saturating_sub(finds.boards.len())) {
                let lines = end - (board + 1) * area..end - board * area;
                finds.take(Located { side: side as u32, lines, arrangement: Arrangement::CellPerLine });
            }
        }
        end = start.saturating_sub(1);
    }
}
