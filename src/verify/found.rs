//! The second reading, of an output that the stream could not read: the finder locates each board, and the
//! lenient check takes it whole.

use itertools::Itertools;

use super::check::{Habits, check_grid};
use super::find::{Located, Page, Punctuation, Survey, USUAL_SIDE};
use super::labelling::{code_run, likeliest_hole};
use super::outcome::Outcome;
use super::stream::{BoardStream, LARGEST_KEPT_K};
use crate::format::Format;
use crate::messages::{Cause, Flaw, Leniency, Note, Notes, Verdict};
use crate::model::{Board, Cell, Grid};

/// Boards labelled with single characters are small, so no larger output is read with punctuation as labels.
const MOST_BYTES_RETRIED: usize = 64 << 10;

/// Reads the output of these cases.
pub(super) fn read(output: Vec<u8>, boards: &[Board], format: &Format, habits: &Habits) -> Outcome {
    let is_list = format.notation.is_list();
    let rows = boards.iter().map(|board| if is_list { board.tiles() } else { board.side().into() });
    let rows = rows.fold(0, u64::saturating_add);
    in_any_punctuation(output, format, |output, punctuation| {
        on_a_page(output, format, punctuation, (boards.len(), rows), |page, outcome| match is_list {
            true => list(page, boards, rows, format, outcome),
            false => grids(page, boards, format, habits, outcome),
        })
    })
}

/// Reads an output with no input: the last board of the largest size, whose hole is its one lone cell.
pub(super) fn read_alone(output: Vec<u8>, format: &Format, max_k: u8) -> Outcome {
    in_any_punctuation(output, format, |output, punctuation| {
        on_a_page(output, format, punctuation, (1, 0), |page, outcome| alone(page, format, max_k, outcome))
    })
}

/// Takes punctuation for decoration. If that finds no board, it tries it as labels, and takes a board whose
/// labels show that they run into punctuation.
fn in_any_punctuation(
    output: Vec<u8>,
    format: &Format,
    read: impl Fn(Vec<u8>, Punctuation) -> Outcome,
) -> Outcome {
    let copy = (output.len() <= MOST_BYTES_RETRIED && !format.notation.is_list()).then(|| output.clone());
    let usual = read(output, Punctuation::Decoration);
    let Some(output) = copy.filter(|_| usual.verdict() == Verdict::Unreadable) else { return usual };
    let retried = [Punctuation::Labels, Punctuation::AllLabels].into_iter().find_map(|punctuation| {
        let outcome = read(output.clone(), punctuation);
        // `'0' + tile` runs past `9` into `:;<=`. That takes more than ten labels, which stray brackets are not.
        let runs_past_nine = |(_, grid): &(Board, Grid)| {
            grid.names.iter().all(|name| name.len() == 1)
                && grid.names.iter().any(|name| Punctuation::AS_LABELS.contains(name))
                && grid.labels.iter().unique().count() > 10
        };
        let has_a_run = outcome.notes.0.contains(&Note::Lenient(Leniency::PunctuationAsLabels));
        (has_a_run
            || punctuation == Punctuation::Labels && outcome.shown.as_ref().is_some_and(runs_past_nine))
        .then_some(outcome)
    });
    retried.map_or(usual, |mut outcome| {
        outcome.notes.allow(Leniency::PunctuationAsLabels);
        outcome
    })
}

/// Lays the output out as a page for `check`, and surveys the page if that finds no boards on it.
fn on_a_page(
    output: Vec<u8>,
    format: &Format,
    punctuation: Punctuation,
    (cases, rows): (usize, u64),
    check: impl FnOnce(&Page, &mut Outcome) -> Result<(), Box<Flaw>>,
) -> Outcome {
    let mut outcome = Outcome { cases: cases as u64, ..Outcome::default() };
    let page =
        Page::new(output, format, punctuation, rows.try_into().unwrap_or(usize::MAX), &mut outcome.notes);
    outcome.flaw = check(&page, &mut outcome).err();
    if let Some(flaw) = outcome.flaw.as_ref().filter(|flaw| flaw.cause.is_unreadable()) {
        outcome
            .survey
            .get_or_insert_with(|| page.survey(flaw.case.map_or(USUAL_SIDE, |(_, board)| board.side())));
    }
    outcome
}

/// Fails for a block that has too many rows.
fn whole(located: &Located, outcome: &mut Outcome, side: Option<u32>) -> Result<(), Box<Flaw>> {
    let Some(rows) = located.wrong_size() else { return Ok(()) };
    outcome.survey = Some(Survey::TooTall { rows, columns: located.side as usize });
    Err(Cause::NoBoard { side }.nowhere())
}

fn note_code_run(grid: &Grid, board: Board, notes: &mut Notes) {
    if code_run(grid, board).is_some() {
        notes.allow(Leniency::PunctuationAsLabels);
    }
}

fn alone(page: &Page, format: &Format, max_k: u8, outcome: &mut Outcome) -> Result<(), Box<Flaw>> {
    let no_board = || Cause::NoBoard { side: None }.nowhere();
    let located = page.largest_board(max_k).ok_or_else(no_board)?;
    whole(&located, outcome, None)?;
    // A 7×8 block is the board gone wrong, and a 2×2 one before it only a step on the way.
    let survey = page.survey(USUAL_SIDE);
    if matches!(survey, Survey::Block { rows, columns } if rows.min(columns) + 1 >= 2 * located.side as usize)
    {
        outcome.survey = Some(survey);
        return Err(no_board());
    }
    page.note_skipped(std::slice::from_ref(&located), &mut outcome.notes);
    let grid = page.grid(&located, &mut outcome.notes);
    let hole = likeliest_hole(&grid);
    outcome.notes.allow(Leniency::BoardAlone(located.side, hole));
    let board = Board::new(located.side.ilog2() as u8, hole.unwrap_or(Cell::new(0, 0)));
    let board = board.expect("the cell is one of the grid's");
    note_code_run(&grid, board, &mut outcome.notes);
    let checked = hole.ok_or_else(|| Cause::NoHole.nowhere()).and_then(|_| check_grid(&grid, board, format));
    outcome.shown = Some((board, grid));
    outcome.allowances = checked.map_err(|flaw| flaw.in_case((1, board)))?;
    Ok(())
}

fn grids(
    page: &Page,
    boards: &[Board],
    format: &Format,
    habits: &Habits,
    outcome: &mut Outcome,
) -> Result<(), Box<Flaw>> {
    let found = one_for_each_case(page, boards, outcome)?;
    page.note_skipped(&found, &mut outcome.notes);
    for ((case, &board), located) in (1..).zip(boards).zip(&found) {
        let grid = page.grid(located, &mut outcome.notes);
        note_code_run(&grid, board, &mut outcome.notes);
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
fn one_for_each_case(
    page: &Page,
    boards: &[Board],
    outcome: &mut Outcome,
) -> Result<Vec<Located>, Box<Flaw>> {
    let mut found =
        page.boards(&boards.iter().map(|board| board.side()).unique().collect_vec(), boards.len());
    if let &[board] = boards {
        if found.len() > 1 {
            outcome.notes.allow(Leniency::LastBoard);
        }
        let missing = || Cause::NoBoard { side: Some(board.side()) }.nowhere().in_case((1, board));
        found = vec![found.pop().ok_or_else(missing)?];
    }
    for (index, located) in found.iter().enumerate() {
        let case = boards
            .get(index)
            .filter(|board| board.side() == located.side)
            .map(|&board| (index as u64 + 1, board));
        whole(located, outcome, Some(located.side)).map_err(|flaw| flaw.in_case(case))?;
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
fn list(
    page: &Page,
    boards: &[Board],
    wanted: u64,
    format: &Format,
    outcome: &mut Outcome,
) -> Result<(), Box<Flaw>> {
    let lines = page.tile_lines(format, wanted, &mut outcome.notes);
    let (mut text, plain) = (lines.as_bytes(), Format { separator: None, width: 0, ..format.clone() });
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
    let listed = lines.lines().count() as u64;
    if listed > wanted { Err(Cause::TooManyTiles { listed, wanted }.nowhere()) } else { Ok(()) }
}
