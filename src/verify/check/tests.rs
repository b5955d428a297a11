//! Tests single rules directly, because on almost any whole board another rule would hide them.

use itertools::{Itertools, iproduct};

use super::grid::sound_tiles;
use super::label_scheme::LabelScheme;
use super::shapes::{Claims, OneRow};
use crate::board::{Board, Cell, Grid};
use crate::verify::labelling::{Lexicon, label_in};
use crate::verify::simd::{Engine, Row};

/// Checks a row of shapes one cell at a time. For each column, `owed` has a bit for each symbol
/// that the row above needs there. Returns the same for the row below, or `None` if the row is
/// wrong.
fn by_cells(owed: &[u8], row: &[u8], hole: Option<usize>) -> Option<Vec<u8>> {
    let bit = |symbol: u8| 1 << (symbol % 8);
    let free = row
        .iter()
        .zip(owed)
        .enumerate()
        .map(|(column, (&cell, &owed))| match cell {
            b'*' => (owed == 0 && hole == Some(column)).then_some('.'),
            _ if owed == 0 => Some(char::from(cell)),
            _ => (owed == bit(cell)).then_some('.'),
        });
    let starts = free
        .collect::<Option<String>>()?
        .replace("aa", "A.")
        .replace("bb", ".B");
    let mut below = vec![0; row.len()];
    for (column, start) in starts.bytes().enumerate() {
        let steps: &[isize] = match start {
            b'.' => &[],
            b'A' | b'B' => &[0],
            b'c' => &[0, 1],
            b'd' => &[-1, 0],
            _ => return None,
        };
        for &step in steps {
            let owed_below = below.get_mut(column.checked_add_signed(step)?)?;
            if *owed_below & bit(start) != 0 {
                return None;
            }
            *owed_below |= bit(start);
        }
    }
    Some(below)
}

/// Whether the bit-mask check passes these rows, when the last of them is row number `last`.
fn by_masks(rows: &[&[u8]], last: u32, hole: Option<usize>) -> bool {
    let hole = hole.map_or(Cell::new(0, 0), |column| Cell::new(last, column as u32));
    let board = Board::new(rows[0].len().ilog2() as u8, hole).unwrap();
    let (mut claims, mut cells) = (Claims::default(), Row::default());
    claims.start(board);
    (last + 1 - rows.len() as u32..)
        .zip(rows)
        .all(|(row, text)| {
            cells.replace(text.iter().copied());
            let is_sound = Engine::best().run(OneRow {
                claims: &mut claims,
                board,
                row,
                cells: &cells,
                symbols: *b"abcd",
            });
            claims.advance();
            is_sound
        })
}

#[test]
fn any_four_columns_of_two_rows_of_shapes_are_judged_as_cell_by_cell() {
    for (side, from) in [(4, 0), (128, 62), (128, 124)] {
        let rows = |around: &[u8], symbols: &[u8]| {
            let windows = [symbols; 4].into_iter().multi_cartesian_product();
            let around = around.repeat(side / 2);
            windows
                .map(|window| {
                    around[..from]
                        .iter()
                        .chain(window)
                        .chain(&around[from + 4..])
                        .copied()
                        .collect_vec()
                })
                .collect_vec()
        };
        let seconds = rows(b"ad", b"abcd*");
        for first in rows(b"aa", b"abcd") {
            let owed = by_cells(&vec![0; side], &first, None);
            assert_eq!(
                by_masks(&[&first], 1, None),
                owed.is_some(),
                "{}",
                first.escape_ascii()
            );
            for (owed, second) in iproduct!(&owed, &seconds) {
                let hole = second.iter().position(|&cell| cell == b'*');
                let below = by_cells(owed, second, hole);
                let expected = [below.is_some(), below == Some(vec![0; side])];
                let found = [2, side as u32 - 1].map(|row| by_masks(&[&first, second], row, hole));
                assert_eq!(
                    found,
                    expected,
                    "{}\n{}",
                    first.escape_ascii(),
                    second.escape_ascii()
                );
            }
        }
    }
}

fn two_by_two(cells: &str) -> (Grid, Board) {
    let mut lexicon = Lexicon::new(2);
    for cell in cells.split(' ') {
        lexicon.push(cell);
    }
    (lexicon.grid, Board::new(1, Cell::new(0, 0)).unwrap())
}

#[test]
fn a_sound_tile_shows_its_own_shape_or_is_a_whole_region_and_no_mark() {
    let is_sound = |cells: &str, as_shapes: bool| {
        let (grid, board) = two_by_two(cells);
        let symbols = as_shapes.then(|| ["a", "b", "c", "d"].map(|symbol| label_in(&grid, symbol)));
        sound_tiles(&grid, board, symbols)[3].is_some()
    };
    assert!(is_sound("* d d d", true) && is_sound("* a a a", false));
    assert!(
        !is_sound("* a a a", true) && !is_sound("a a a a", false) && !is_sound("* . . .", false)
    );
}

#[test]
fn three_zeros_are_uncovered_for_a_program_that_counts_from_one() {
    let (grid, board) = two_by_two("* 0 0 0");
    let kind = |first| {
        LabelScheme {
            first: Some(first),
            hole_symbol: None,
        }
        .check(&grid, board)
        .map_err(|fault| fault.cause.kind().0)
    };
    assert_eq!([kind(0), kind(1)], [Ok(()), Err("uncovered")]);
}
