//! The finder's path: locate the boards in an untidy output, then judge each as a teacher would.

use itertools::Itertools;

use super::check::{Allowances, check_grid};
use super::find::{Page, Punctuation};
use super::labelling::likeliest_hole;
use super::outcome::{Failure, Outcome};
use super::stream::{BoardStream, Keeper};
use crate::format::Format;
use crate::messages::{Cause, Flaw};
use crate::model::{Board, Cell, Grid};

/// A further demand on each valid board.
pub(crate) type Inspect<'a> = &'a mut dyn FnMut(Board, &Grid) -> Result<(), Box<Flaw>>;

/// Boards labelled with single characters are small.
const MOST_BYTES_RETRIED: usize = 64 << 10;

/// Judges the output of these cases.
pub(crate) fn judge(
    output: &[u8],
    boards: &[Board],
    format: &Format,
    inspect: Inspect<'_>,
) -> (Outcome, Page) {
    let usual = judge_as(Punctuation::Decoration, output, boards, format, inspect);
    if !usual.0.is_unreadable() || output.len() > MOST_BYTES_RETRIED || format.notation.is_list() {
        return usual;
    }
    let (mut outcome, page) = judge_as(Punctuation::Labels, output, boards, format, inspect);
    outcome.notes.add("punctuation was read as labels");
    // That takes tiles numbered past `9` or `Z`, which a few stray brackets are not.
    let runs_into_it = |grid: &Grid| {
        grid.names.iter().all(|name| name.len() == 1) && grid.labels.iter().unique().count() > 10
    };
    if outcome.shown.as_ref().is_some_and(|(_, grid)| runs_into_it(grid)) { (outcome, page) } else { usual }
}

fn judge_as(
    punctuation: Punctuation,
    output: &[u8],
    boards: &[Board],
    format: &Format,
    inspect: Inspect<'_>,
) -> (Outcome, Page) {
    let mut outcome = Outcome { cases: boards.len() as u64, ..Outcome::default() };
    let page = Page::new(output, format, punctuation, &mut outcome.notes);
    let checked = if format.notation.is_list() {
        list(&page, boards, format, &mut outcome)
    } else {
        grids(&page, boards, format, inspect, &mut outcome)
    };
    outcome.failure = checked.err();
    (outcome, page)
}

fn grids(
    page: &Page,
    boards: &[Board],
    format: &Format,
    inspect: Inspect<'_>,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    let mut found =
        page.boards(&boards.iter().map(|board| board.side()).unique().collect_vec(), boards.len());
    if let [board] = boards {
        if found.len() > 1 {
            outcome.notes.add("the output has several boards of this size; the last one counts");
        }
        found = vec![found.pop().ok_or_else(|| Failure {
            case: Some((1, *board)),
            flaw: Cause::NoBoard { side: Some(board.side()) }.nowhere(),
        })?];
    }
    let cases = || (1..).zip(boards.iter().copied());
    let misfit = cases().zip(&found).find(|((_, board), located)| board.side() != located.side);
    if found.len() != boards.len() {
        let case = misfit.map(|(case, _)| case).or(cases().nth(found.len()));
        return Err(Failure {
            case,
            flaw: Cause::BoardCount { found: found.len(), wanted: outcome.cases }.nowhere(),
        });
    }
    if let Some((case, located)) = misfit {
        return Err(Failure {
            case: Some(case),
            flaw: Cause::BoardSize { found: located.side, wanted: case.1.side() }.nowhere(),
        });
    }
    page.note_skipped(&found, &mut outcome.notes);
    for ((case, board), located) in cases().zip(&found) {
        let grid = page.grid(located, &mut outcome.notes);
        let checked = check_grid(&grid, board, format)
            .and_then(|allowances| inspect(board, &grid).map(|()| allowances));
        if case == 1 || checked.is_err() {
            outcome.shown = Some((board, grid));
        }
        merge(&mut outcome.allowances, checked.map_err(|flaw| Failure { case: Some((case, board)), flaw })?);
    }
    Ok(())
}

fn merge(all: &mut Allowances, more: Allowances) {
    *all = Allowances {
        hole_mark: all.hole_mark.take().or(more.hole_mark),
        reused: all.reused.take().or(more.reused),
        zero_is_a_tile: all.zero_is_a_tile || more.zero_is_a_tile,
        mark_is_a_tile: all.mark_is_a_tile.or(more.mark_is_a_tile),
    };
}

fn list(page: &Page, boards: &[Board], format: &Format, outcome: &mut Outcome) -> Result<(), Failure> {
    let wanted = boards.iter().fold(0, |tiles: u64, board| tiles.saturating_add(board.tiles()));
    let lines = page.tile_lines(format, wanted, &mut outcome.notes);
    let plain = Format { separator: None, ..format.clone() };
    let mut text = lines.as_bytes();
    let mut stream = BoardStream::strict(&mut text, &plain);
    for (case, &board) in (1..).zip(boards) {
        let mut keeper = Keeper::new(board, format);
        let checked = stream.board(
            board,
            true,
            Some(&mut |seen| keeper.iter_mut().for_each(|keeper| keeper.keep(&seen))),
        );
        if case == 1 || checked.is_err() {
            outcome.shown = keeper.map(|keeper| (board, keeper.grid));
        }
        checked.map_err(|flaw| Failure { case: Some((case, board)), flaw })?;
    }
    stream.tokens.finish().map_err(|cause| Failure { case: None, flaw: cause.nowhere() })
}

/// Judges an output with no input: the last board of the largest size, whose hole is its one lone cell.
pub(crate) fn judge_alone(output: &[u8], format: &Format, max_k: u8) -> (Outcome, Page) {
    let mut outcome = Outcome { cases: 1, ..Outcome::default() };
    let page = Page::new(output, format, Punctuation::Decoration, &mut outcome.notes);
    let Some(located) = page.largest_board(max_k) else {
        outcome.failure = Some(Failure { case: None, flaw: Cause::NoBoard { side: None }.nowhere() });
        return (outcome, page);
    };
    page.note_skipped(std::slice::from_ref(&located), &mut outcome.notes);
    let grid = page.grid(&located, &mut outcome.notes);
    let hole = likeliest_hole(&grid);
    let k = grid.columns.ilog2() as u8;
    let board = Board::new(k, hole.unwrap_or(Cell::new(0, 0))).expect("the cell is one of the grid's");
    let place = hole.map_or_else(|| "no hole".into(), |hole| format!("its hole at {hole}"));
    outcome.notes.add(&format!("found a board of side {} (k = {k}) with {place}", grid.columns));
    match hole.map_or_else(|| Err(Cause::NoHole.nowhere()), |_| check_grid(&grid, board, format)) {
        Ok(allowances) => outcome.allowances = allowances,
        Err(flaw) => outcome.failure = Some(Failure { case: Some((1, board)), flaw }),
    }
    outcome.shown = Some((board, grid));
    (outcome, page)
}
