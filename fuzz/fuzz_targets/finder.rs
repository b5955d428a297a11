//! Any output gets a short, plain verdict, and a picture if it has a board. A board that is accepted must
//! also pass a naive check, which shares no code with the verifier.
#![no_main]

use std::collections::BTreeSet;

use tromino::internal::{Figure, Medium, presets, write_cases};
use tromino::{Board, Cell, Format, Notation, Report, Verdict, Verifier};

type Place = (i64, i64);

/// The cells of the tile of each symbol, counted from its first.
const SHAPES: [[Place; 3]; 4] = [
    [(0, 0), (0, 1), (1, 0)],
    [(0, 0), (0, 1), (1, 1)],
    [(0, 0), (1, 0), (1, 1)],
    [(0, 0), (1, -1), (1, 0)],
];

/// Takes a tile off the board at the first cell left, until none is left or one does not fit.
fn is_a_tiling(board: Board, rows: &[Vec<String>], format: &Format) -> bool {
    let side = i64::from(board.side());
    let text = |(row, column): Place| rows[row as usize][column as usize].as_str();
    let mut left: BTreeSet<Place> = (0..side * side)
        .map(|cell| (cell / side, cell % side))
        .collect();
    left.remove(&(board.hole().row.into(), board.hole().column.into()));
    let symbols = &format.symbols;
    let is_in_shapes = format.notation == Notation::Shapes
        && left
            .iter()
            .all(|&cell| symbols.iter().any(|own| own == text(cell)));
    let all = left.clone();
    while let Some(&first) = left.first() {
        let label = text(first);
        let is_alone = |tile: &[Place; 3]| {
            let around = tile.iter().flat_map(|&(row, column)| {
                [
                    (row - 1, column),
                    (row + 1, column),
                    (row, column - 1),
                    (row, column + 1),
                ]
            });
            !around
                .filter(|cell| all.contains(cell) && !tile.contains(cell))
                .any(|cell| text(cell) == label)
        };
        let mut tiles = SHAPES.iter().zip(symbols).filter_map(|(shape, symbol)| {
            let tile = shape.map(|(down, across)| (first.0 + down, first.1 + across));
            let fits = tile
                .iter()
                .all(|cell| left.contains(cell) && text(*cell) == label);
            (fits
                && if is_in_shapes {
                    symbol == label
                } else {
                    is_alone(&tile)
                })
            .then_some(tile)
        });
        let is_unfilled = ["", "None", "null"].contains(&label)
            || label.parse().is_ok_and(|number: i64| number < 0);
        let Some(tile) = tiles.next().filter(|_| !is_unfilled) else {
            return false;
        };
        tile.iter().for_each(|cell| _ = left.remove(cell));
    }
    true
}

/// Returns the board that the report is about.
fn hold(report: &Report, format: &Format) -> Option<Board> {
    let said = report.to_string();
    let is_a_code = |character: char| character.is_control() && character != '\n';
    assert!(said.len() < 6000 && !said.contains(is_a_code), "{said:?}");
    let is_accepted = report.verdict == Verdict::Accepted;
    assert!(report.evidence().is_some() || !is_accepted, "{said}");
    let (board, rows) = report.evidence()?.cells();
    Medium::Svg
        .draw(
            &mut Figure::submission(report.evidence()?, 8),
            std::io::sink(),
        )
        .unwrap();
    assert!(
        !is_accepted || is_a_tiling(board, &rows, format),
        "{rows:?}\n{said}"
    );
    Some(board)
}

libfuzzer_sys::fuzz_target!(|output: &[u8]| {
    // The length picks the format and the cases, so that any output is a seed as it stands.
    let (choice, mut presets) = (output.len(), presets());
    let format = presets
        .swap_remove(if choice % 3 == 0 { choice / 12 % 12 } else { 0 })
        .format;
    let verifier = Verifier::new(format.clone()).unwrap().keeping_valid_board();
    let board = |k, row, column| Board::new(k, Cell::new(row, column)).unwrap();
    // Few outputs would fit a fixed hole, so most are given the one that they show.
    let own =
        hold(&verifier.verify_without_input(output).unwrap(), &format).unwrap_or(board(2, 0, 0));
    let inputs = [
        &[own][..],
        &[own],
        &[board(1, 0, 0)],
        &[own, board(0, 0, 0), board(1, 1, 0)],
    ];
    let (boards, mut input) = (inputs[choice % 4], Vec::new());
    write_cases(
        boards.len() as u64,
        boards.iter().copied(),
        &format,
        &mut input,
    )
    .unwrap();
    hold(&verifier.verify(&input[..], output).unwrap(), &format);
});
