//! The second reading, of an output that is not clean: the finder locates each board, and the lenient
//! check takes it whole.

use itertools::Itertools;

use super::check::{Habits, check_grid};
use super::find::{Located, Page, Punctuation, USUAL_SIDE};
use super::labelling::likeliest_hole;
use super::outcome::Outcome;
use super::stream::{BoardStream, LARGEST_KEPT_K};
use crate::format::Format;
use crate::messages::{Cause, Flaw, Leniency, Notes, Verdict};
use crate::model::{Board, Cell, Grid};

/// Boards labelled with single characters are small, so no larger output is read with punctuation as labels.
const MOST_BYTES_RETRIED: usize = 64 << 10;

/// Reads the output of these cases.
pub(super) fn read(output: &[u8], boards: &[Board], format: &Format, habits: &Habits) -> Outcome {
    let read_with = |punctuation| {
        on_a_page(output, format, punctuation, boards.len(), |page, outcome| {
            match format.notation.is_list() {
                true => list(page, boards, format, outcome),
                false => grids(page, boards, format, habits, outcome),
            }
        })
    };
    let usual = read_with(Punctuation::Decoration);
    if usual.verdict() != Verdict::Unreadable
        || output.len() > MOST_BYTES_RETRIED
        || format.notation.is_list()
    {
        return usual;
    }
    // `'0' + tile` runs past `9` into `:;<=`. That takes more than ten labels, which stray brackets are not.
    let mut retried = read_with(Punctuation::Labels);
    retried.notes.allow(Leniency::PunctuationAsLabels);
    let runs_into_it = |(_, grid): &(Board, Grid)| {
        grid.names.iter().all(|name| name.len() == 1) && grid.labels.iter().unique().count() > 10
    };
    if retried.shown.as_ref().is_some_and(runs_into_it) { retried } else { usual }
}

/// Reads an output with no input: the last board of the largest size, whose hole is its one lone cell.
pub(super) fn read_alone(output: &[u8], format: &Format, max_k: u8) -> Outcome {
    on_a_page(output, format, Punctuation::Decoration, 1, |page, outcome| {
        let located = page.largest_board(max_k).ok_or_else(|| Cause::NoBoard { side: None }.nowhere())?;
        page.note_skipped(std::slice::from_ref(&located), &mut outcome.notes);
        let grid = page.grid(&located, &mut outcome.notes);
        let hole = likeliest_hole(&grid);
        outcome.notes.allow(Leniency::BoardAlone(located.side, hole));
        let board = Board::new(located.side.ilog2() as u8, hole.unwrap_or(Cell::new(0, 0)));
        let board = board.expect("the cell is one of the grid's");
        let checked =
            hole.ok_or_else(|| Cause::NoHole.nowhere()).and_then(|_| check_grid(&grid, board, format));
        outcome.shown = Some((board, grid));
        outcome.allowances = checked.map_err(|flaw| flaw.in_case((1, board)))?;
        Ok(())
    })
}

/// Lays the output out as a page for `check`, and surveys the page if that finds no boards on it.
fn on_a_page(
    output: &[u8],
    format: &Format,
    punctuation: Punctuation,
    cases: usize,
    check: impl FnOnce(&Page, &mut Outcome) -> Result<(), Box<Flaw>>,
) -> Outcome {
    let mut outcome = Outcome { cases: cases as u64, ..Outcome::default() };
    let page = Page::new(output, format, punctuation, &mut outcome.notes);
    outcome.flaw = check(&page, &mut outcome).err();
    let unreadable = outcome.flaw.as_ref().filter(|flaw| flaw.cause.is_unreadable());
    outcome.survey =
        unreadable.map(|flaw| page.survey(flaw.case.map_or(USUAL_SIDE, |(_, board)| board.side())));
    outcome
}

fn grids(
    page: &Page,
    boards: &[Board],
    format: &Format,
    habits: &Habits,
    outcome: &mut Outcome,
) -> Result<(), Box<Flaw>> {
    let found = one_for_each_case(page, boards, &mut outcome.notes)?;
    page.note_skipped(&found, &mut outcome.notes);
    for ((case, &board), located) in (1..).zip(boards).zip(&found) {
        let grid = page.grid(located, &mut outcome.notes);
        let checked = check_grid(&grid, board, format)
            .and_then(|allowances| habits.check(&grid, board).map(|()| allowances));
        if case == 1 || checked.is_err() {
            outcome.shown = Some((board, grid));
        }
        outcome.allowances.merge(checked.map_err(|flaw| flaw.in_case((case, board)))?);
    }
    Ok(())
}

/// With one case the last board of its size counts. With several, boards and cases must pair up.
fn one_for_each_case(page: &Page, boards: &[Board], notes: &mut Notes) -> Result<Vec<Located>, Box<Flaw>> {
    let mut found =
        page.boards(&boards.iter().map(|board| board.side()).unique().collect_vec(), boards.len());
    if let &[board] = boards {
        if found.len() > 1 {
            notes.allow(Leniency::LastBoard);
        }
        let missing = || Cause::NoBoard { side: Some(board.side()) }.nowhere().in_case((1, board));
        return Ok(vec![found.pop().ok_or_else(missing)?]);
    }
    let mut cases = (1..).zip(boards.iter().copied());
    let misfit = cases.clone().zip(&found).find(|((_, board), located)| board.side() != located.side);
    if found.len() != boards.len() {
        let cause = Cause::BoardCount { found: found.len(), wanted: boards.len() as u64 };
        return Err(cause.nowhere().in_case(misfit.map(|(case, _)| case).or(cases.nth(found.len()))));
    }
    match misfit {
        Some((case, located)) => {
            Err(Cause::BoardSize { found: located.side, wanted: case.1.side() }.nowhere().in_case(case))
        }
        None => Ok(found),
    }
}

/// The lines that list a tile are made clean, and then streamed as any clean list is.
fn list(page: &Page, boards: &[Board], format: &Format, outcome: &mut Outcome) -> Result<(), Box<Flaw>> {
    let wanted = boards.iter().fold(0, |tiles: u64, board| tiles.saturating_add(board.tiles()));
    let lines = page.tile_lines(format, wanted, &mut outcome.notes);
    let (mut text, plain) = (lines.as_bytes(), Format { separator: None, ..format.clone() });
    let mut stream = BoardStream::strict(&mut text, &plain);
    for (case, &board) in (1..).zip(boards) {
        let (grid, checked) = if board.k() <= LARGEST_KEPT_K {
            let (grid, checked) = stream.keep_board(board, true);
            (Some(grid), checked)
        } else {
            (None, stream.board(board, true, None))
        };
        if case == 1 || checked.is_err() {
            outcome.shown = grid.map(|grid| (board, grid));
        }
        checked.map_err(|flaw| flaw.in_case((case, board)))?;
    }
    stream.tokens.finish().map_err(Cause::nowhere)
}
