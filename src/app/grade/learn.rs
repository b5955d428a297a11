//! Learns how one program labels its boards, from its board of k = 3.
//!
//! A board of k = 1 cannot show whether `0` is a tile or `1` a shape. One of k = 3 can. What is learned
//! becomes the settings with which all that program's outputs go through the pipeline.

use crate::format::{Format, Notation};
use crate::input::input_text;
use crate::model::{Board, Grid, Label};
use crate::verify::check::{Habits, check_grid};
use crate::verify::hints::{as_shapes, symbols_that_fit};
use crate::verify::labelling::{corner_symbols, first_number, number_range};
use crate::verify::{Outcome, Settings, outcome_of};

/// Reads an output as the answer to these boards.
pub(super) fn outcome_for(settings: &Settings, boards: &[Board], output: &[u8]) -> Outcome {
    let input = input_text(boards, &settings.format);
    outcome_of(settings, input[..].into(), output.into())
        .expect("both are in memory, and the input is our own")
}

/// `None` unless the grid is a valid tiling in some labels.
pub(super) fn from_valid(grid: &Grid, board: Board, format: &Format) -> Option<Settings> {
    let (hole, mut format) = (board.hole(), format.clone());
    let mut habits = Habits { hole_mark: Some(grid.text(hole)), first: None };
    if let Some(symbols) = symbols_that_fit(grid, board, &format.symbol_texts()) {
        format = as_shapes(&format, symbols);
    } else {
        habits.first = first_number(grid, board);
        // Numbers that come round again, as the last digit alone does, include 0.
        let last_digits = number_range(grid, hole) == Some([0, 9]) && grid.label(hole) != Label::ZERO;
        let first = if last_digits { 0 } else { habits.first.unwrap_or(format.first).min(1 << 62) };
        (format.notation, format.first) = (Notation::Numbers, first);
        check_grid(grid, board, &format).ok()?;
    }
    Some(Settings { habits, ..Settings::lenient(format) })
}

/// The best guess from a board that is wrong, so that its true fault is the one reported.
pub(super) fn from_invalid(grid: &Grid, board: Board, format: &Format) -> Settings {
    let is_new = |symbols: &[String; 4]| !symbols.iter().all(|symbol| format.symbol_texts().contains(symbol));
    let highest = grid.around(board.hole()).filter_map(|(_, label)| label.as_number()).max();
    Settings::lenient(match corner_symbols(grid, board.hole()).filter(is_new) {
        Some(symbols) => as_shapes(format, symbols),
        None if highest == Some(board.tiles() - 1) => {
            Format { notation: Notation::Numbers, first: 0, ..format.clone() }
        }
        None => format.clone(),
    })
}
