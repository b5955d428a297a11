//! Remembers text that has been read once, so that a repeat only needs to be compared with it.
//!
//! There are few tiny boards, and a program prints each of them the same way every time. Its
//! headers differ only in their numbers.

use super::tokens::{Tokens, is_line_end, is_space};
use crate::board::{Board, tile_count};
use crate::io::Position;

const LARGEST_KNOWN_K: u8 = 4;
const LONGEST_TEXT: usize = 4 << 10;

/// The last valid text of each tiny board, with the byte that ended it, indexed by the board's
/// rank. An entry is empty until a text is learned.
pub(super) struct KnownBoards(Vec<Vec<u8>>);

impl KnownBoards {
    pub fn new() -> Self {
        Self(vec![vec![]; tile_count(LARGEST_KNOWN_K + 1) as usize])
    }

    /// Consumes the board if its text is the same as last time, and says whether it did.
    #[inline(always)]
    pub fn pass(&self, tokens: &mut Tokens<'_>, board: Board) -> bool {
        if board.k() > LARGEST_KNOWN_K {
            return false;
        }
        let text = &self.0[board.rank()];
        let same = !text.is_empty()
            && tokens.is_between_words()
            && tokens.buffer.unread().starts_with(text);
        if same {
            tokens.buffer.take(text.len() - 1);
        }
        same
    }

    /// Where a board starts, unless that is in the middle of numbers that run together.
    pub fn start(tokens: &Tokens<'_>) -> Option<Position> {
        tokens.is_between_words().then(|| tokens.buffer.position())
    }

    /// Remembers the valid board that was read since `start`.
    pub fn learn(&mut self, tokens: &Tokens<'_>, board: Board, start: Option<Position>) {
        // The byte after it is kept too, or `0 1 1 1` would vouch for `0 1 1 11`.
        let is_closed = |text: &&[u8]| {
            text.last()
                .is_some_and(|&last| is_line_end(last) || is_space(last) && !tokens.by_lines)
        };
        if let Some(text) = start
            .and_then(|start| tokens.buffer.since(start))
            .filter(is_closed)
            && board.k() <= LARGEST_KNOWN_K
            && text.len() <= LONGEST_TEXT
        {
            text.clone_into(&mut self.0[board.rank()]);
        }
    }
}

/// The last line of text that had one number in it, such as `Case #17:`.
///
/// One number is at most one cell, so the same line with another number is no row either.
#[derive(Default)]
pub(super) struct KnownHeader {
    before: Vec<u8>,
    after: Vec<u8>,
    /// The line is known not to be a row of boards with these sides. Each side is one bit.
    sides: u32,
}

impl KnownHeader {
    /// Remembers a line that is no row of a board with any of these `sides`.
    pub fn learn(&mut self, line: &[u8], sides: u32) {
        let Some(start) = line.iter().position(u8::is_ascii_digit) else {
            return;
        };
        let (before, rest) = line.split_at(start);
        let after = &rest[digits(rest)..];
        if after.iter().any(u8::is_ascii_digit) {
            return;
        }
        if before != self.before || after != self.after {
            *self = Self {
                before: before.into(),
                after: after.into(),
                sides: 0,
            };
        }
        // One number can be a whole board of k = 0.
        self.sides |= sides & !1;
    }

    /// If `text` starts with this header, returns its length, counting the line ends before it. The
    /// header must have been learned for all of these `sides`.
    #[inline]
    pub fn length_in(&self, text: &[u8], sides: u32) -> Option<usize> {
        if self.sides & sides != sides {
            return None;
        }
        let line_ends = text.iter().take_while(|&&byte| is_line_end(byte)).count();
        let number = text[line_ends..].strip_prefix(&self.before[..])?;
        let rest = number[digits(number)..].strip_prefix(&self.after[..])?;
        // Unlike the other numbers, `0` is a cell among letters too.
        let is_whole = matches!(number.first(), Some(b'1'..=b'9')) && is_line_end(*rest.first()?);
        is_whole.then_some(text.len() - rest.len())
    }
}

fn digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}
