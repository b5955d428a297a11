//! Reads one row of a grid of shapes or colors.

use super::tokens::{Tokens, foreign, is_space};
use crate::messages::Flaw;
use crate::model::Cell;
use crate::verify::labelling::Alphabet;

/// Replaces `codes` with the cells of that row of the board, each as its code in `alphabet`.
pub(super) fn read_letter_row(
    tokens: &mut Tokens<'_>,
    alphabet: &Alphabet,
    side: u32,
    row: u32,
    codes: &mut Vec<u8>,
) -> Result<(), Box<Flaw>> {
    codes.clear();
    tokens.start_row();
    loop {
        if alphabet.direct {
            read_plain(tokens, alphabet, side as usize, codes);
        }
        if codes.len() == side as usize {
            return tokens.end_row().map_err(|cause| cause.at(Cell::new(row, side - 1)));
        }
        let code = tokens.letter().and_then(|token| alphabet.code_of(token).ok_or_else(|| foreign(token)));
        codes.push(code.map_err(|cause| cause.at(Cell::new(row, codes.len() as u32)))?);
    }
}

/// A shortcut: takes one-byte symbols and spaces straight from the buffer, until something else comes.
fn read_plain(tokens: &mut Tokens<'_>, alphabet: &Alphabet, side: usize, codes: &mut Vec<u8>) {
    let (glued, mut passed) = (tokens.is_glued(), 0);
    for pair in tokens.buffer.unread().windows(2) {
        match alphabet.is_code(pair[0]) {
            true if codes.len() < side && (glued || is_space(pair[1])) => codes.push(pair[0]),
            false if pair[0] == b' ' || pair[0] == b'\t' => {}
            _ => break,
        }
        passed += 1;
    }
    tokens.buffer.take(passed);
}
