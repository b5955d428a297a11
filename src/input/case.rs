//! Turns the three numbers of a case into a board, by a format's conventions.

use super::error::{InputError, InputErrorKind};
use super::lexer::Number;
use crate::board::Board;
use crate::format::{Format, Size};

/// Converts a case's first number to `k`. Under `--size side`, 8 gives 3.
#[inline(always)]
pub(super) fn k(size: Number, format: &Format, max_k: u8) -> Result<u8, InputError> {
    let value = size.value;
    let k = match format.size {
        Size::K => value,
        Size::Side if value > 0 && value.count_ones() == 1 => value.trailing_zeros().into(),
        Size::Side => return Err(InputErrorKind::NotASide(value).at(size.line)),
    };
    match u8::try_from(k) {
        Ok(k) if k <= max_k => Ok(k),
        _ => Err(InputErrorKind::SizeOutOfRange {
            size: format.size,
            value,
            max_k,
        }
        .at(size.line)),
    }
}

/// Makes the board whose hole is at `coordinates`, or fails if they are off the board.
#[inline(always)]
pub(super) fn board(k: u8, coordinates: [Number; 2], format: &Format) -> Result<Board, InputError> {
    // A negative number wraps to far off the board.
    let hole = format.cell_at(coordinates.map(|number| number.value as u64), 1 << k);
    hole.and_then(|hole| Board::new(k, hole))
        .ok_or_else(|| off_the_board(k, coordinates, format))
}

/// Makes the error for the first coordinate that is out of range.
#[cold]
fn off_the_board(k: u8, [first, second]: [Number; 2], format: &Format) -> InputError {
    let allowed = format.base as i64..=(1 << k) - 1 + format.base as i64;
    let axes = format.arrange(["row", "column"]);
    let (axis, number) = if allowed.contains(&first.value) {
        (axes[1], second)
    } else {
        (axes[0], first)
    };
    InputErrorKind::OffTheBoard {
        axis,
        value: number.value,
        allowed,
    }
    .at(number.line)
}
