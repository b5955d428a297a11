//! Tiny boards are few, and a program prints each of them the same way every time. Text that was
//! found valid for a board once is only compared when it comes again.

use super::tokens::{Tokens, is_line_end, is_space};
use crate::io::Position;
use crate::model::{Board, tile_count};

const LARGEST_KNOWN_K: u8 = 4;
const LONGEST_TEXT: usize = 4 << 10;

/// By the board's rank: its last valid text with the byte that ended it, or nothing.
pub(super) struct KnownBoards(Vec<Vec<u8>>);

impl KnownBoards {
    pub fn new() -> Self {
        Self(vec![vec![]; tile_count(LARGEST_KNOWN_K + 1) as usize])
    }

    /// Passes the board if it comes as it did before.
    #[inline(always)]
    pub fn pass(&self, tokens: &mut Tokens<'_>, board: Board) -> bool {
        let Some(text) = (board.k() <= LARGEST_KNOWN_K).then(|| &self.0[board.rank()]) else { return false };
        let same = !text.is_empty() && tokens.is_between_words() && tokens.buffer.unread().starts_with(text);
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
            text.last().is_some_and(|&last| is_line_end(last) || is_space(last) && !tokens.by_lines)
        };
        if let Some(text) = start.and_then(|start| tokens.buffer.since(start)).filter(is_closed)
            && board.k() <= LARGEST_KNOWN_K
            && text.len() <= LONGEST_TEXT
        {
            text.clone_into(&mut self.0[board.rank()]);
        }
    }
}
