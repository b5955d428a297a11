//! An output as lines of plain text, each with the counts that rule most readings out at a glance.

use super::token::{Punctuation, Syntax, offset};
use super::{arrays, decode, strip};
use crate::format::Format;
use crate::messages::{Leniency, Notes};

/// Twelve bytes, since junk can have millions of lines.
#[derive(Clone, Copy)]
pub(super) struct Line {
    start: u32,
    end: u32,
    /// Saturates.
    pub tokens: u16,
    /// The sum of its tokens' wordiness. Saturates.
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
    pub(super) syntax: Syntax,
    /// The format has a width, which settles how digits are parted.
    pub(super) prefers_fixed_widths: bool,
}

impl Page {
    /// The most output that is searched. Cleaning never makes it outgrow a line's 32-bit offsets.
    pub const MOST_BYTES: usize = 64 << 20;

    pub fn new(output: &[u8], format: &Format, punctuation: Punctuation, notes: &mut Notes) -> Self {
        let text = strip::decoration(decode::text(output, notes), format, notes);
        // In a tile list, brackets go round cells and not round rows.
        let text = if format.notation.is_list() || punctuation == Punctuation::Labels {
            text
        } else {
            arrays::one_a_line(text, notes)
        };
        let syntax = Syntax::new(format, punctuation);
        let mut lines =
            Vec::with_capacity(memchr::memchr_iter(b'\n', text.as_bytes()).count().min(text.len() / 2) + 1);
        let (mut after_a_gap, mut has_borders) = (false, false);
        for line in text.split('\n') {
            if syntax.is_rule(line) {
                after_a_gap = true;
                has_borders |= line
                    .contains(|character: char| !character.is_whitespace() && !"[]{}(),".contains(character));
                continue;
            }
            let (tokens, wordiness) = syntax.tally(line);
            let start = offset(&text, line);
            lines.push(Line {
                start: start as u32,
                end: (start + line.len()) as u32,
                tokens: tokens.try_into().unwrap_or(u16::MAX),
                wordiness: wordiness.try_into().unwrap_or(u8::MAX),
                after_a_gap: std::mem::take(&mut after_a_gap),
            });
        }
        if has_borders {
            notes.allow(Leniency::Borders);
        }
        Self { text, lines, syntax, prefers_fixed_widths: format.field_width() > 1 }
    }

    pub(super) fn line(&self, index: usize) -> &str {
        let line = self.lines[index];
        &self.text[line.start as usize..line.end as usize]
    }
}
