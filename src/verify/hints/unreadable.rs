//! Outputs with no board of the right size: what they hold instead.

use super::hint;
use crate::format::Format;
use crate::model::Board;
use crate::verify::find::{Page, Survey};
use crate::verify::report::Hint;

/// `board` is the first case without a board. With `several` cases, other boards are no clue to it.
pub(crate) fn explain(page: &Page, board: Option<Board>, several: bool, format: &Format) -> Option<Hint> {
    let side = board.map_or(4, Board::side);
    Some(match page.survey(side) {
        Survey::Empty => hint(
            "no-output",
            "the program printed nothing. Did it crash, wait for more input, or never print the board?",
        ),
        _ if format.notation.is_list() => return None,
        Survey::Elided => hint(
            "cells-left-out",
            "cells were left out and replaced by `...`, as numpy, pandas and Node do with large arrays. Print every row yourself, in a loop.",
        ),
        Survey::DigitsRunTogether => hint(
            "numbers-run-together",
            "the numbers run together, so nothing shows where each one ends. Print a space between them, or name their --width.",
        ),
        Survey::Block { rows, columns } if !several && (rows, columns) != (side as usize, side as usize) => {
            let k = board.map(|board| usize::from(board.k()));
            let question = match columns {
                _ if board.is_none() => "",
                _ if k == Some(columns) => " Is k used as the side? The side is 2 to the power k.",
                _ if columns == side as usize => " Check the bounds of the loop over rows.",
                _ if columns.abs_diff(side as usize) == 1 => " Check the bounds of the loops that print it.",
                _ => " Does the program use the size that it reads, and in the right way?",
            };
            hint(
                "wrong-size",
                format!("the nearest thing to a board has {rows} rows of {columns} cells.{question}"),
            )
        }
        Survey::Block { .. } | Survey::Text => return None,
    })
}
