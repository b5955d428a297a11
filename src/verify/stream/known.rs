//! Tiny boards are few, and a program prints each of them the same way every time. Text that was
//! judged valid for a board once is only compared when it comes again.

use super::tokens::{Reader, is_line_end, is_space};
use crate::model::{Board, tile_count};

const LARGEST_KNOWN_K: u8 = 4;
const LONGEST_TEXT: usize = 4 << 10;

type Mark = Option<(u64, usize)>;

/// By the board's rank: its last valid text with the byte that ended it, or nothing.
pub(super) struct KnownBoards(Vec<Vec<u8>>);

impl KnownBoards {
    pub fn new() -> Self {
        Self(vec![vec![]; tile_count(LARGEST_KNOWN_K + 1) as usize])
    }

    /// Passes the board if it comes as it did before.
    #[inline(always)]
    pub fn pass(&self, reader: &mut Reader<'_>, board: Board) -> bool {
        let Some(text) = (board.k() <= LARGEST_KNOWN_K).then(|| &self.0[board.rank()]) else { return false };
        let same = !text.is_empty() && reader.is_between_words() && reader.scanner.fill(0).starts_with(text);
        if same {
            reader.scanner.take(text.len() - 1);
        }
        same
    }

    pub fn mark(reader: &Reader<'_>) -> Mark {
        reader.is_between_words().then(|| reader.scanner.position())
    }

    /// Remembers the valid board that was read since `start`.
    pub fn learn(&mut self, reader: &Reader<'_>, board: Board, start: Mark) {
        // The byte after it must settle that the board ended there, whatever follows next time.
        let is_closed = |text: &&[u8]| {
            text.last().is_some_and(|&last| is_line_end(last) || is_space(last) && !reader.by_lines)
        };
        if let Some(text) = start.and_then(|start| reader.scanner.since(start)).filter(is_closed)
            && board.k() <= LARGEST_KNOWN_K
            && text.len() <= LONGEST_TEXT
        {
            text.clone_into(&mut self.0[board.rank()]);
        }
    }
}
