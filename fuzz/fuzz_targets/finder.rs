//! Any output gets a short, plain verdict, and a picture if it has a board.
#![no_main]

use tromino::internal::{Figure, Medium, presets, write_cases};
use tromino::{Board, Cell, Verifier};

libfuzzer_sys::fuzz_target!(|output: &[u8]| {
    // The length picks the format and the cases, so that any output is a seed as it stands.
    let (choice, mut presets) = (output.len(), presets());
    let format = presets.swap_remove(if choice % 3 == 0 { choice / 12 % 12 } else { 0 }).format;
    let board = |k, row, column| Board::new(k, Cell::new(row, column)).unwrap();
    let inputs =
        [&[][..], &[board(2, 3, 1)], &[board(1, 0, 0)], &[board(0, 0, 0), board(2, 3, 1), board(3, 1, 6)]];
    let (boards, mut input) = (inputs[choice % 4], Vec::new());
    write_cases(boards.len() as u64, boards.iter().copied(), &format, &mut input).unwrap();
    let verifier = Verifier::new(format).unwrap();
    let report = if boards.is_empty() {
        verifier.verify_without_input(output)
    } else {
        verifier.verify(&input[..], output)
    }
    .unwrap();
    let said = report.to_string();
    assert!(
        said.len() < 6000 && !said.contains(|character: char| character.is_control() && character != '\n')
    );
    if let Some(evidence) = report.evidence() {
        Medium::Svg.draw(&mut Figure::submission(evidence, 8), std::io::sink()).unwrap();
    }
});
