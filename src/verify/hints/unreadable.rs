//! Outputs with no board of the right size: what they hold instead.

use crate::board::Board;
use crate::format::Format;
use crate::verify::find::{Survey, USUAL_SIDE};
use crate::verify::report::{HintKind, SizeClue};

/// `board` is the first case that has none. With `several` cases, the other boards are no clue to it.
pub(super) fn explain(
    survey: &Survey,
    board: Option<Board>,
    several: bool,
    format: &Format,
) -> Option<HintKind> {
    let side = board.map_or(USUAL_SIDE, Board::side) as usize;
    match *survey {
        Survey::Empty => Some(HintKind::NoOutput),
        _ if format.notation.is_list() => None,
        Survey::Elided => Some(HintKind::CellsLeftOut),
        Survey::DigitsRunTogether => Some(HintKind::NumbersRunTogether),
        Survey::ShortRow(row) => Some(HintKind::ShortRow { row }),
        Survey::TooTall { rows, columns } => Some(HintKind::WrongSize {
            rows,
            columns,
            clue: board.map(|_| SizeClue::RowLoop),
        }),
        Survey::Block { rows, columns } if !several && (rows, columns) != (side, side) => {
            let clue = board.map(|board| match columns.abs_diff(side) {
                _ if columns == usize::from(board.k()) => SizeClue::SideIsK,
                0 => SizeClue::RowLoop,
                1 => SizeClue::BothLoops,
                _ => SizeClue::Unrelated,
            });
            Some(HintKind::WrongSize {
                rows,
                columns,
                clue,
            })
        }
        Survey::Block { .. } | Survey::Words(_) | Survey::Text => None,
    }
}
