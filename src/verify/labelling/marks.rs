//! Decides which texts stand for no tile, in the cases where only the whole grid can tell.
//!
//! `_` among numbers is a cell that was never filled in. Among `]^_` and the like, it is one more
//! tile.

use std::borrow::Cow;
use std::collections::HashSet;

use itertools::Itertools;

use super::lexicon::label_in;
use super::notation::symbol_labels;
use crate::board::{Board, Cell, Grid, Label};
use crate::format::Format;

/// Whether a text has no letter and no digit.
fn is_punctuation(text: &str) -> bool {
    !text.chars().any(char::is_alphanumeric)
}

/// The different labels outside the hole.
fn tile_labels(grid: &Grid, hole: Cell) -> impl Iterator<Item = Label> {
    grid.around(hole).map(|(_, label)| label).dedup().unique()
}

/// Returns the characters outside the hole if they have consecutive codes, one for each tile. A
/// program that prints `chr(32 + tile)` makes such a run.
///
/// The result is `None` below k = 2. It is also `None` for a run of only digits or letters, which
/// needs no rule of its own.
pub(crate) fn code_run(grid: &Grid, board: Board) -> Option<Vec<char>> {
    let character = |label: Label| label.text(&grid.names).chars().exactly_one().ok();
    let run: Vec<char> = tile_labels(grid, board.hole())
        .map(character)
        .collect::<Option<_>>()?;
    let (&lowest, &highest) = run.iter().minmax().into_option()?;
    let span = highest as u64 - lowest as u64 + 1;
    let is_whole = run.len() as u64 == board.tiles() && span == board.tiles();
    if board.k() < 2 || !is_whole || run.iter().all(|code| code.is_alphanumeric()) {
        return None;
    }
    Some(run)
}

/// Relabels a grid so that the texts which stand for no tile are marks, and no others are.
pub(crate) fn with_marks<'g>(grid: &'g Grid, board: Board, format: &Format) -> Cow<'g, Grid> {
    if let Some(run) = code_run(grid, board) {
        return Cow::Owned(all_tiles(grid, board.hole(), &run));
    }
    let hole = board.hole();
    let is_a_name = |label: Label| !label.is_number() && !label.is_mark();
    let marks = [
        label_in(grid, format.hole_symbol()),
        own_hole_symbol(grid, hole, format),
        filler(grid, hole, format),
    ];
    let changes = |label: Label| is_a_name(label) && marks.contains(&label);
    if !grid.around(hole).any(|(_, label)| changes(label)) {
        return Cow::Borrowed(grid);
    }
    let labels = grid.labels.iter().map(|&label| {
        if changes(label) {
            label.into_mark()
        } else {
            label
        }
    });
    Cow::Owned(Grid {
        labels: labels.collect(),
        names: grid.names.clone(),
        ..*grid
    })
}

/// Returns the hole's label, since any other cell that shows it is uncovered.
///
/// The result is [`Label::ABSENT`] if that label belongs to a tile. That is so for a shape's
/// symbol, and for a letter that two or three cells joined to the hole share, where a tile lies on
/// the hole.
fn own_hole_symbol(grid: &Grid, hole: Cell, format: &Format) -> Label {
    let in_a_tile =
        !is_punctuation(&grid.text(hole)) && (3..=4).contains(&grid.region(hole, None, 5).len());
    let is_a_symbol =
        symbol_labels(grid, format).is_some_and(|symbols| symbols.contains(&grid.label(hole)));
    if in_a_tile || is_a_symbol {
        Label::ABSENT
    } else {
        grid.label(hole)
    }
}

/// Finds the text that fills empty cells, such as `_` or `□`. It must be the only punctuation
/// outside the hole, while other cells have letters or numbers. Returns [`Label::ABSENT`] if there
/// is none.
fn filler(grid: &Grid, hole: Cell, format: &Format) -> Label {
    let is_a_filler = |text: &String| is_punctuation(text) && !format.symbols.contains(text);
    let candidates: HashSet<Label> = grid
        .names
        .iter()
        .positions(is_a_filler)
        .map(Label::name)
        .collect();
    let labels = || {
        grid.around(hole)
            .map(|(_, label)| label)
            .filter(|label| !label.is_mark())
    };
    match labels()
        .filter(|label| !label.is_number() && candidates.contains(label))
        .all_equal_value()
    {
        Ok(candidate) if labels().any(|label| label != candidate) => candidate,
        _ => Label::ABSENT,
    }
}

/// Relabels a grid so that every character of the run labels a tile, even `0` and `.`.
fn all_tiles(grid: &Grid, hole: Cell, run: &[char]) -> Grid {
    let lowest = run.iter().min().map_or(0, |&code| code as usize);
    let hole_symbol = grid.text(hole);
    let mut names = run.iter().sorted().map(char::to_string).collect_vec();
    let index = |label: Label| {
        label
            .text(&grid.names)
            .chars()
            .next()
            .and_then(|code| (code as usize).checked_sub(lowest))
    };
    let mut labels = grid
        .labels
        .iter()
        .map(|&label| Label::name(index(label).unwrap_or(0)))
        .collect_vec();
    // `*` may be both the hole's symbol and the label of tile 10. But if the hole shows a character
    // of the run that is a letter, or that a neighbour shares, a tile covers it.
    let stands_apart = grid.label(hole) == Label::ZERO
        || is_punctuation(&hole_symbol) && grid.like_neighbours(hole).next().is_none();
    if stands_apart || !names.contains(&hole_symbol) {
        labels[grid.index(hole)] = Label::mark(names.len());
        names.push(hole_symbol);
    }
    Grid {
        labels,
        names,
        ..*grid
    }
}
