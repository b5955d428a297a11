//! Which texts of one grid are marks, where only the whole grid can tell.
//!
//! `_` among numbers is a cell that was never filled in. Among `]^_` and the like, it is one more tile.

use std::borrow::Cow;
use std::collections::HashSet;

use itertools::Itertools;

use super::lexicon::label_in;
use super::notation::symbol_labels;
use crate::board::{Board, Cell, Grid, Label};
use crate::format::Format;

fn is_a_sign(text: &str) -> bool {
    !text.chars().any(char::is_alphanumeric)
}

/// The different labels outside the hole.
fn tile_labels(grid: &Grid, hole: Cell) -> impl Iterator<Item = Label> {
    grid.around(hole).map(|(_, label)| label).dedup().unique()
}

/// The characters outside the hole, if they are one run of codes with one for each tile, as `chr(32 + tile)`
/// gives from k = 2 on. A run of digits or letters alone needs no rule of its own, and gives `None`.
pub(crate) fn code_run(grid: &Grid, board: Board) -> Option<Vec<char>> {
    let character = |label: Label| label.text(&grid.names).chars().exactly_one().ok();
    let run: Vec<char> = tile_labels(grid, board.hole())
        .map(character)
        .collect::<Option<_>>()?;
    let (&lowest, &highest) = run.iter().minmax().into_option()?;
    let is_whole = [run.len() as u64, highest as u64 - lowest as u64 + 1] == [board.tiles(); 2];
    (board.k() >= 2 && is_whole && !run.iter().all(|code| code.is_alphanumeric())).then_some(run)
}

/// The grid in which each label is a mark exactly if it stands for no tile.
pub(crate) fn with_marks<'g>(grid: &'g Grid, board: Board, format: &Format) -> Cow<'g, Grid> {
    if let Some(run) = code_run(grid, board) {
        return Cow::Owned(all_tiles(grid, board.hole(), &run));
    }
    let (hole, is_a_name) = (board.hole(), |label: Label| {
        !label.is_number() && !label.is_mark()
    });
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

/// The hole's label, which means uncovered elsewhere. But if it is a letter that two or three cells around
/// the hole share, a tile lies on the hole, and the letter stays a name.
fn own_hole_symbol(grid: &Grid, hole: Cell, format: &Format) -> Label {
    let in_a_tile =
        !is_a_sign(&grid.text(hole)) && (3..=4).contains(&grid.region(hole, None, 5).len());
    let is_a_symbol =
        symbol_labels(grid, format).is_some_and(|symbols| symbols.contains(&grid.label(hole)));
    if in_a_tile || is_a_symbol {
        Label::ABSENT
    } else {
        grid.label(hole)
    }
}

/// The one sign outside the hole, such as `_` or `□`, where other tiles have letters or numbers.
fn filler(grid: &Grid, hole: Cell, format: &Format) -> Label {
    let is_a_filler = |text: &String| is_a_sign(text) && !format.symbols.contains(text);
    let signs: HashSet<Label> = grid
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
        .filter(|label| !label.is_number() && signs.contains(label))
        .all_equal_value()
    {
        Ok(sign) if labels().any(|label| label != sign) => sign,
        _ => Label::ABSENT,
    }
}

/// Makes a name of each character of the run, `0` and `.` too.
fn all_tiles(grid: &Grid, hole: Cell, run: &[char]) -> Grid {
    let (lowest, mark) = (
        run.iter().min().map_or(0, |&code| code as usize),
        grid.text(hole),
    );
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
    // `*` may mark the hole and label tile 10. But a hole that joins a tile, or shows a letter, is covered.
    let stands_apart = grid.label(hole) == Label::ZERO
        || is_a_sign(&mark) && grid.like_neighbours(hole).next().is_none();
    if stands_apart || !names.contains(&mark) {
        labels[grid.index(hole)] = Label::mark(names.len());
        names.push(mark);
    }
    Grid {
        labels,
        names,
        ..*grid
    }
}
