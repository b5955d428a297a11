//! Checks that clean output does take the shortcuts. A shortcut that is never taken changes no
//! verdict, so these tests count the steps that are left for the token reader.

use itertools::iproduct;

use super::boards::BoardStream;
use crate::board::{Board, Cell};
use crate::format::{Format, Notation, Origin};
use crate::solve::Solver;

/// Counts the token reader's steps on a valid output, in whichever mode takes more.
fn plain_steps(format: &Format, boards: &[Board], line_end: &str, checking: bool) -> usize {
    let solver = Solver::new(format.clone()).unwrap();
    let mut text = Vec::new();
    for &board in boards {
        solver.write_board(board, &mut text).unwrap();
    }
    let text = String::from_utf8(text).unwrap().replace('\n', line_end);
    let steps = [true, false].map(|is_strict| {
        let output = &mut text.as_bytes();
        let mut stream = if is_strict {
            BoardStream::strict(output, format)
        } else {
            BoardStream::lenient(output, format)
        };
        for &board in boards {
            stream.board(board, checking, None).unwrap();
        }
        stream.tokens.plain_steps
    });
    steps[0].max(steps[1])
}

fn format(notation: Notation, change: fn(&mut Format)) -> Format {
    let mut format = Format {
        notation,
        ..Format::default()
    };
    change(&mut format);
    format
}

fn board(k: u8) -> Board {
    Board::new(k, Cell::new(1, 1)).unwrap()
}

#[test]
fn rows_of_shapes_are_checked_where_they_lie() {
    for (k, line_end) in iproduct!(5..=8, ["\n", "\r\n", "  \n"]) {
        let steps = plain_steps(&Format::default(), &[board(k); 2], line_end, true);
        assert!(steps <= 2, "k = {k}, {line_end:?}: {steps}");
    }
}

#[test]
fn other_grids_take_a_step_or_two_a_row() {
    let formats = [
        format(Notation::Shapes, |format| {
            format.separator = Some(" ".into())
        }),
        format(Notation::Colors, |_| {}),
        format(Notation::Numbers, |_| {}),
        format(Notation::Numbers, |format| {
            format.separator = Some(",".into())
        }),
        format(Notation::Numbers, |format| {
            (format.width, format.separator) = (6, Some("".into()))
        }),
        format(Notation::Numbers, |format| format.first = 123_456_789_000),
    ];
    for (format, line_end) in iproduct!(formats, ["\n", "\r\n"]) {
        let steps = plain_steps(&format, &[board(7)], line_end, true);
        assert!(
            (128..2 * 128 + 8).contains(&steps),
            "{format:?}, {line_end:?}: {steps}"
        );
    }
}

#[test]
fn lists_take_none_after_their_first_line() {
    let formats = [
        format(Notation::Elbows, |_| {}),
        format(Notation::Elbows, |format| {
            (format.symbols, format.origin) =
                (['4', '3', '2', '1'].map(String::from), Origin::Bottom)
        }),
        format(Notation::Elbows, |format| {
            format.separator = Some("\t".into())
        }),
        format(Notation::Cells, |_| {}),
    ];
    for (format, line_end, checking) in iproduct!(formats, ["\n", "\r\n"], [true, false]) {
        let steps = plain_steps(&format, &[board(6)], line_end, checking);
        assert!(steps <= 12, "{format:?}, {line_end:?}: {steps}");
    }
}

#[test]
fn the_plain_token_reader_takes_no_shortcuts() {
    let format = format(Notation::Numbers, |_| {});
    let output = &mut &b"1 1\n1 0\n"[..];
    let mut stream = BoardStream::strict(output, &format);
    stream.tokens.is_plain = true;
    stream.board(board(1), true, None).unwrap();
    assert!(
        stream.tokens.plain_steps >= 2 + 4,
        "each row and each cell is a step"
    );
}

#[test]
fn a_tiny_board_that_comes_again_is_only_compared() {
    let format = format(Notation::Numbers, |_| {});
    let [few, many] = [3, 30].map(|count| plain_steps(&format, &vec![board(2); count], "\n", true));
    assert_eq!(few, many);
}

#[test]
fn endless_whitespace_ends_in_a_fault() {
    let format = Format::default();
    let mut output = std::io::repeat(b' ');
    let mut stream = BoardStream::strict(&mut output, &format);
    stream.tokens.longest_gap = 1 << 20;
    let fault = stream
        .board(Board::new(0, Cell::new(0, 0)).unwrap(), true, None)
        .unwrap_err();
    assert_eq!(
        fault.cause,
        crate::verify::report::FaultKind::EndlessWhitespace
    );
}
