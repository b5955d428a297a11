//! The text that a lenient stream skips: before the first board, between two, and after the last.
//!
//! The stream skips it only if the finder would too. Where a line of it might be a row, or it holds a
//! board of its own, the stream gives up and leaves the whole output to the finder.

use crate::format::Format;
use crate::messages::{Cause, Leniency, Notes};
use crate::verify::find::{CellLook, Page, Punctuation};

/// Twice the 64 KiB that are promised, since UTF-16 can grow when it is decoded.
pub(super) const MOST_GAP_BYTES: usize = 128 << 10;

pub(super) struct Gaps<'a> {
    format: &'a Format,
    /// The lines of the current gap.
    text: Vec<u8>,
    /// The side of the board before it.
    last_side: Option<u32>,
    /// As sets of bits: the sides of the cases, and those of boards seen in gaps.
    sides: u32,
    stray_sides: u32,
    lines: usize,
    had_a_prompt: bool,
    notes: Notes,
}

impl<'a> Gaps<'a> {
    pub fn new(format: &'a Format) -> Self {
        let notes = Notes::default();
        Self {
            format,
            text: vec![],
            last_side: None,
            sides: 0,
            stray_sides: 0,
            lines: 0,
            had_a_prompt: false,
            notes,
        }
    }

    /// False if the gap is now too long.
    pub fn skip(&mut self, line: &[u8]) -> bool {
        self.text.extend(line.iter().take(MOST_GAP_BYTES).chain(b"\n"));
        self.text.len() <= MOST_GAP_BYTES
    }

    /// Where in `line` a first row might start after a prompt. `with_next` is the line and the one after it.
    pub fn prompt_lengths(
        &mut self,
        line: &[u8],
        with_next: &[u8],
        side: u32,
        cells: &CellLook,
    ) -> Vec<usize> {
        let text = if self.format.notation.is_list() { line } else { with_next };
        let page = Page::new(text.into(), self.format, Punctuation::Decoration, 0, &mut self.notes);
        // The page has the row without its separators and decoration, so its cells are counted off from the end.
        let separator = self.format.cell_separator().trim_ascii().as_bytes();
        let without_cells = |bytes: usize| {
            (0..bytes).try_fold(line, |mut rest, _| {
                rest = rest.trim_ascii_end();
                rest = rest.strip_suffix(separator).unwrap_or(rest).trim_ascii_end();
                rest.split_last().map(|(_, rest)| rest)
            })
        };
        let prompts = page.rows_after_prompt(side, cells, self.format).into_iter().filter_map(without_cells);
        prompts.map(<[u8]>::len).filter(|length| (1..=MOST_GAP_BYTES).contains(length)).collect()
    }

    pub fn note_prompt(&mut self) {
        self.had_a_prompt = true;
    }

    /// Ends the current gap, before a board of that side or at the end of the output.
    #[inline]
    pub fn close(&mut self, next_side: Option<u32>, cells: &CellLook) -> Result<(), Cause> {
        let sides = [self.last_side, next_side];
        (self.last_side, self.sides) = (next_side, self.sides | next_side.unwrap_or(0));
        if self.text.is_empty() && next_side.is_some() { Ok(()) } else { self.check(sides, cells) }
    }

    #[cold]
    fn check(&mut self, sides: [Option<u32>; 2], cells: &CellLook) -> Result<(), Cause> {
        let text = std::mem::take(&mut self.text);
        let token = text.split(u8::is_ascii_whitespace).next().unwrap_or_default().to_vec();
        let page = Page::new(text, self.format, Punctuation::Decoration, 0, &mut self.notes);
        self.lines += page.line_count();
        if !self.format.notation.is_list() {
            self.stray_sides |= page.sides_of_boards();
        }
        let sides = Vec::from_iter(sides.into_iter().flatten());
        let is_only_text =
            self.stray_sides & self.sides == 0 && !page.may_have_a_row(&sides, cells, self.format);
        if is_only_text { Ok(()) } else { Err(Cause::Extra { token }) }
    }

    pub fn into_notes(mut self) -> Notes {
        self.notes.skipped(self.lines);
        if self.had_a_prompt {
            let is_list = self.format.notation.is_list();
            self.notes.allow(if is_list { Leniency::TextBeforeTile } else { Leniency::PromptOnFirstRow });
        }
        self.notes
    }
}
