//! An output as lines of plain text, each with the counts that rule most forms of a row out at a glance.

use super::token::{Punctuation, Syntax, offset};
use super::{arrays, decode, strip};
use crate::format::Format;
use crate::messages::{Leniency, Notes};

/// Only this many lines from the end are kept, unless the cases need more. They take 48 MiB.
const MOST_LINES: usize = 4 << 20;

/// Twelve bytes, since junk can have millions of lines.
#[derive(Clone, Copy)]
pub(super) struct Line {
    start: u32,
    end: u32,
    /// Saturates.
    pub tokens: u16,
    /// 0 if all its tokens could be labels, 1 if all but one that could be the hole, and otherwise more.
    pub wordiness: u8,
    /// An empty line or a rule lies between it and the line before.
    pub after_a_gap: bool,
}

impl Line {
    pub fn length(self) -> usize {
        (self.end - self.start) as usize
    }
}

pub(crate) struct Page {
    pub(super) text: String,
    /// Without empty lines and rules.
    pub(super) lines: Vec<Line>,
    /// How many earlier lines were not kept.
    pub(super) dropped: usize,
    pub(super) syntax: Syntax,
    /// The format has a width, which settles how digits are parted.
    pub(super) prefers_fixed_widths: bool,
}

impl Page {
    /// The most output that is searched. Cleaning never makes it outgrow a line's 32-bit offsets.
    pub const MOST_BYTES: usize = 64 << 20;

    /// `rows` is how many the cases have together.
    pub fn new(
        output: Vec<u8>,
        format: &Format,
        punctuation: Punctuation,
        rows: usize,
        notes: &mut Notes,
    ) -> Self {
        let mut text = strip::decoration(decode::text(output, notes), format, punctuation, notes);
        // In a tile list, brackets go round cells and not round rows.
        if !format.notation.is_list() && punctuation == Punctuation::Decoration {
            text = arrays::one_a_line(text, notes);
        }
        let (syntax, most) = (Syntax::new(format, punctuation), MOST_LINES.max(rows.saturating_mul(3)));
        let line_ends = memchr::memchr_iter(b'\n', text.as_bytes()).count();
        let mut lines: Vec<Line> = Vec::with_capacity(most.min(line_ends + 1));
        let (mut has_borders, mut seen) = (false, 0);
        let mut upward = text.rsplit('\n').peekable();
        while let Some(line) = upward.next() {
            if lines.len() == most {
                break;
            }
            seen += 1;
            let mut is_between_tokens = || {
                upward.peek().is_some_and(|above| syntax.tokens(above).nth(1).is_some())
                    && lines.last().is_some_and(|below| below.tokens > 1)
            };
            if line.is_empty()
                || syntax.is_rule(line) && (!syntax.may_be_an_unfilled_row(line) || is_between_tokens())
            {
                lines.last_mut().into_iter().for_each(|below| below.after_a_gap = true);
                has_borders |= line.contains(|sign: char| !sign.is_whitespace() && !"[]{}(),".contains(sign));
                continue;
            }
            let ((tokens, wordiness), start) = (syntax.tally(line), offset(&text, line));
            lines.push(Line {
                start: start as u32,
                end: (start + line.len()) as u32,
                tokens: tokens.try_into().unwrap_or(u16::MAX),
                wordiness: wordiness as u8,
                after_a_gap: false,
            });
        }
        lines.reverse();
        if has_borders {
            notes.allow(Leniency::Borders);
        }
        Self {
            text,
            lines,
            dropped: line_ends + 1 - seen,
            syntax,
            prefers_fixed_widths: format.field_width() > 1,
        }
    }

    pub fn line_count(&self) -> usize {
        self.dropped + self.lines.len()
    }

    /// These lines as they stand in the text, with whatever lies between them.
    pub(super) fn text_of(&self, lines: std::ops::Range<usize>) -> &str {
        let lines = &self.lines[lines.start..lines.end.min(self.lines.len())];
        lines
            .first()
            .zip(lines.last())
            .map_or("", |(first, last)| &self.text[first.start as usize..last.end as usize])
    }

    pub(super) fn line(&self, index: usize) -> &str {
        let line = self.lines[index];
        &self.text[line.start as usize..line.end as usize]
    }
}
