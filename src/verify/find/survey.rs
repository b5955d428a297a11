//! What an output with no board of the right size holds instead.

use itertools::Itertools;

use super::located::TAIL_LINES;
use super::page::Page;

/// The side to look for where no case names one.
pub(crate) const USUAL_SIDE: u32 = 4;

#[derive(Debug, PartialEq)]
pub(crate) enum Survey {
    Empty,
    /// `...` stands in for cells, as numpy, pandas and Node print large arrays.
    Elided,
    /// Lines of digits, of different lengths, with too few spaces between them.
    DigitsRunTogether,
    /// The largest block of lines that have as many cells as each other.
    Block {
        rows: usize,
        columns: usize,
    },
    /// The three or four words that fill lines of the right length, but for one that may mark the hole.
    Words(Vec<String>),
    /// A block that has rows of the right length, but too many.
    TooTall {
        rows: usize,
        columns: usize,
    },
    Text,
}

impl Page {
    fn words(&self, side: u32, lines: std::ops::Range<usize>) -> Option<Vec<String>> {
        let is_a_row =
            |&index: &usize| u32::from(self.lines[index].tokens) == side && self.lines[index].wordiness > 1;
        let rows = lines.rev().filter(is_a_row).take(side as usize);
        let counts = rows.flat_map(|index| self.syntax.tokens(self.line(index))).counts();
        // A tile has three cells. Fewer are the hole, or a word of a prompt.
        let words = counts.into_iter().filter(|&(_, count)| count >= 3).map(|(word, _)| word.to_owned());
        Some(words.sorted().collect_vec()).filter(|words| (3..=4).contains(&words.len()))
    }
    pub fn survey(&self, side: u32) -> Survey {
        let indices = || self.lines.len().saturating_sub(TAIL_LINES)..self.lines.len();
        let is_elided = |index: usize| {
            let (line, dots) = (self.line(index), ["...", "…", "⋯"]);
            let tokens = || self.syntax.tokens(line);
            let is_numeric = || {
                tokens().count() > 2 * tokens().map(|token| self.syntax.wordiness(token)).sum::<usize>() + 1
            };
            let has_dots = || tokens().any(|token| dots.contains(&token));
            dots.iter().any(|dots| line.contains(dots)) && has_dots() && is_numeric()
                || line.contains(" more items")
        };
        let is_run_together = |index: &usize| {
            let (line, text) = (self.lines[*index], self.line(*index).trim());
            u32::from(line.tokens) < side
                && text.len() >= side as usize
                && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
        };
        let columns = |index: usize| match self.lines[index] {
            line if line.tokens == 1 => self.syntax.trim(self.line(index)).chars().count(),
            line => usize::from(line.tokens) * usize::from(line.wordiness == 0),
        };
        let run_together = indices().filter(is_run_together);
        let block =
            indices().map(columns).dedup_with_count().filter(|&(rows, columns)| rows.min(columns) > 1);
        if self.lines.is_empty() {
            Survey::Empty
        } else if indices().any(is_elided) {
            Survey::Elided
        } else if self.lines.len() >= side as usize
            && !run_together.map(|index| self.line(index).trim_end().len()).all_equal()
        {
            Survey::DigitsRunTogether
        } else if let Some(words) = self.words(side, indices()) {
            Survey::Words(words)
        } else {
            block
                .max_by_key(|(rows, columns)| rows * columns)
                .map_or(Survey::Text, |(rows, columns)| Survey::Block { rows, columns })
        }
    }
}
