//! Checks an output board by board as it arrives.
//!
//! In lenient mode each board is first read as if it were clean. Only if its first row is no row does the
//! stream go back, and look for the board further on in that line or in the lines below.

use std::cmp::Reverse;
use std::io::Read;

use super::gap::{Gaps, MOST_GAP_BYTES};
use super::known::KnownBoards;
use super::rows::Rows;
use super::tokens::Tokens;
use super::witness::Witness;
use crate::format::Format;
use crate::messages::{Cause, Flaw, Notes};
use crate::model::{Board, Cell};
use crate::verify::check::Allowances;
use crate::verify::find::CellLook;

/// In bytes, with its padding, for a row that follows a prompt.
const LONGEST_CELL: usize = 32;

pub(crate) struct BoardStream<'a> {
    pub tokens: Tokens<'a>,
    pub(super) format: &'a Format,
    /// The readers that the output may be for. The first board leaves one of them.
    readers: Vec<(Rows<'a>, CellLook)>,
    known: KnownBoards,
    /// In lenient mode only.
    gaps: Option<Gaps<'a>>,
    /// The current case's header, if it did not come first.
    late_header: Option<String>,
}

impl<'a> BoardStream<'a> {
    /// Takes tokens in the format's notation, whatever the whitespace.
    pub fn strict(output: &'a mut dyn Read, format: &'a Format) -> Self {
        let readers = vec![(Rows::strict(format), CellLook::default())];
        let (tokens, known) = (Tokens::new(output, format, false), KnownBoards::new());
        Self { tokens, format, readers, known, gaps: None, late_header: None }
    }

    /// Takes a row a line, in the format's notation or in numbers, with text around each board.
    pub fn lenient(output: &'a mut dyn Read, format: &'a Format) -> Self {
        let (tokens, known) = (Tokens::new(output, format, true), KnownBoards::new());
        Self {
            tokens,
            format,
            readers: Rows::lenient(format),
            known,
            gaps: Some(Gaps::new(format)),
            late_header: None,
        }
    }

    /// Passes the header of a case, if the format has one. In lenient mode it may come late, or not at all.
    #[inline]
    pub fn header(&mut self, case: u64) -> Result<(), Box<Flaw>> {
        let Some(header) = self.format.header_of(case) else { return Ok(()) };
        self.tokens.buffer.pin();
        let passed = self.tokens.expect(header.as_bytes(), false, false).is_ok();
        let may_come_late = !passed && self.gaps.is_some() && self.tokens.rewind();
        self.tokens.buffer.unpin();
        if !passed && !may_come_late {
            return Err(Cause::Header { expected: header, found: self.tokens.upcoming() }.nowhere());
        }
        self.late_header = may_come_late.then_some(header);
        Ok(())
    }

    /// Reads one board. Unless `checking`, only a flaw that makes it unreadable is looked for.
    #[inline]
    pub fn board(&mut self, board: Board, checking: bool, mut witness: Witness<'_>) -> Result<(), Box<Flaw>> {
        let read = if witness.is_none() && self.known.pass(&mut self.tokens, board) {
            Ok(())
        } else {
            self.unknown_board(board, checking, &mut witness)
        };
        match &mut self.gaps {
            Some(gaps) if !read.as_ref().is_err_and(|flaw| flaw.cause.is_unreadable()) => {
                gaps.close(Some(board.side()), &self.readers[0].1).map_err(Cause::nowhere).and(read)
            }
            _ => read,
        }
    }

    fn unknown_board(
        &mut self,
        board: Board,
        checking: bool,
        witness: &mut Witness<'_>,
    ) -> Result<(), Box<Flaw>> {
        let start = KnownBoards::start(&self.tokens);
        self.tokens.start_row();
        match self.try_reader(0, 0, board, checking, witness) {
            Ok(Ok(())) if checking => self.known.learn(&self.tokens, board, start),
            Ok(read) => return read,
            Err(no_row) => return self.board_among_text(board, checking, witness).unwrap_or(Err(no_row)),
        }
        Ok(())
    }

    /// Reads a board that starts `offset` bytes on. If even its first row is unreadable, and text may be
    /// skipped, that flaw is the outer error and nothing has been passed.
    #[inline]
    fn try_reader(
        &mut self,
        reader: usize,
        offset: usize,
        board: Board,
        checking: bool,
        witness: &mut Witness<'_>,
    ) -> Result<Result<(), Box<Flaw>>, Box<Flaw>> {
        // The readers take the pin away with the first row.
        if self.gaps.is_some() {
            self.tokens.buffer.pin();
        }
        self.tokens.buffer.take(offset);
        let witness = witness.as_mut().map(|witness| &mut **witness as _);
        let read = match self.readers[reader].0.board(&mut self.tokens, board, checking, witness) {
            Err(flaw) if flaw.cause.is_unreadable() && self.tokens.rewind() => Err(flaw),
            read => Ok(read),
        };
        self.tokens.buffer.unpin();
        if read.is_ok() && self.readers.len() > 1 {
            self.readers = vec![self.readers.swap_remove(reader)];
        }
        read
    }

    /// Tries each line in turn, from its start and then after a prompt. `None` if no board starts in time.
    #[cold]
    fn board_among_text(
        &mut self,
        board: Board,
        checking: bool,
        witness: &mut Witness<'_>,
    ) -> Option<Result<(), Box<Flaw>>> {
        // Why the line before was no row, if it was about as long as one.
        let mut damaged_row: Option<Box<Flaw>> = None;
        loop {
            let longest = MOST_GAP_BYTES + (board.side() as usize).min(1 << 16) * LONGEST_CELL;
            let (length, with_next) = self.tokens.peek_lines(longest)?;
            let line = &self.tokens.buffer.unread()[..length];
            let header =
                self.late_header.take_if(|header| line.trim_ascii_end().ends_with(header.trim().as_bytes()));
            let mut no_row: Option<Box<Flaw>> = None;
            for reader in 0..if header.is_some() { 0 } else { self.readers.len() } {
                match self.try_reader(reader, 0, board, checking, witness) {
                    // A board that lacks its last row has more likely lost its first.
                    Ok(Err(flaw)) if lacks_its_last_row(&flaw, board) => {
                        return Some(Err(damaged_row.unwrap_or(flaw)));
                    }
                    Ok(read) => return Some(read),
                    Err(flaw) => {
                        no_row = no_row.into_iter().chain([flaw]).min_by_key(|flaw| Reverse(flaw.cell))
                    }
                }
                let (lines, cells) = (&self.tokens.buffer.unread()[..with_next], &self.readers[reader].1);
                for prompt in self.gaps.as_mut()?.prompt_lengths(&lines[..length], lines, board.side(), cells)
                {
                    if let Ok(read) = self.try_reader(reader, prompt, board, checking, witness) {
                        self.gaps.as_mut()?.note_prompt();
                        return Some(read);
                    }
                }
            }
            damaged_row = no_row.filter(|_| 3 * length > with_next);
            let line = self.tokens.buffer.take(length).trim_ascii_end();
            let text = &line[..line.len() - header.map_or(0, |header| header.trim().len())];
            self.gaps.as_mut()?.skip(text).then_some(())?;
        }
    }

    /// Succeeds if nothing is left but whitespace, or in lenient mode a trailer.
    pub fn finish(&mut self) -> Result<(), Cause> {
        let Some(gaps) = &mut self.gaps else { return self.tokens.finish() };
        self.tokens.start_row();
        self.tokens.buffer.pin();
        let extra = self.tokens.finish();
        if extra.is_err() && self.tokens.rewind() {
            self.tokens.buffer.unpin();
            while let Some((length, _)) = self.tokens.peek_lines(MOST_GAP_BYTES) {
                if !gaps.skip(self.tokens.buffer.take(length)) {
                    return extra;
                }
            }
            if self.tokens.finish().is_err() {
                return extra;
            }
        }
        gaps.close(None, &self.readers[0].1).map_err(|cause| extra.err().unwrap_or(cause))
    }

    /// What was skipped, and what valid boards needed allowances for.
    pub fn leniencies(&mut self) -> (Notes, Allowances) {
        (self.gaps.take().map(Gaps::into_notes).unwrap_or_default(), self.readers[0].0.allowances())
    }
}

fn lacks_its_last_row(flaw: &Flaw, board: Board) -> bool {
    flaw.cause.is_unreadable() && flaw.cell == Some(Cell::new(board.side() - 1, 0))
}
