//! One way to take a line as a row of a board.

use std::ops::Range;

use itertools::Itertools;

use super::margin::{self, Margin};
use super::page::Page;
use super::prompt::{self, Below};
use super::split::{Match, Split, field_width};
use crate::messages::Leniency;

/// This many rows of a board show what its rows are like. No board with a letter for each tile has more.
pub(super) const SAMPLE_ROWS: usize = 16;

/// One way to take a line as a row of a board.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowForm {
    pub(super) side: usize,
    pub(super) split: Split,
    pub(super) margin: Margin,
}

/// How many of a board's rows may have a blank or a word in them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doubts {
    None,
    OneAtMost,
    One,
}

/// The part of a line that holds cells.
pub(super) struct Row<'p> {
    pub text: &'p str,
    /// What had to be left out of the line.
    pub rule: Option<Leniency>,
    pub doubtful: bool,
}

impl RowForm {
    #[inline]
    pub(super) fn admits(self, page: &Page, index: usize, allowed: Doubts) -> bool {
        match self.matches(page, index) {
            Match::Full => true,
            Match::Doubtful => allowed != Doubts::None,
            Match::No => false,
        }
    }

    #[inline]
    pub(super) fn matches(self, page: &Page, index: usize) -> Match {
        self.split.glance(page.lines[index], self.side, self.margin != Margin::None).unwrap_or_else(|| {
            self.body(page, index).map_or(Match::No, |body| self.split.matches(body, self.side, &page.syntax))
        })
    }

    pub(super) fn body(self, page: &Page, index: usize) -> Option<&str> {
        self.margin.strip(page.line(index), &page.syntax).map(|(body, _)| body)
    }

    /// The row that a line holds in any way, with the rule that it needs and whether it has a blank or a word.
    pub(super) fn row(self, page: &Page, index: usize) -> Option<Row<'_>> {
        let plain =
            |doubtful| Some(Row { text: self.body(page, index)?, rule: self.margin.note(), doubtful });
        let prompted = |text, doubtful| Row { text, rule: Some(Leniency::PromptOnFirstRow), doubtful };
        let (line, syntax, matches) = (page.line(index), &page.syntax, self.matches(page, index));
        if matches == Match::Full || self.margin != Margin::None {
            return plain(matches == Match::Doubtful).filter(|_| matches != Match::No);
        }
        let sample = index + 1..index + self.side.clamp(2, SAMPLE_ROWS);
        let below = Below { next: page.text_of(index + 1..index + 2), rows: page.text_of(sample) };
        let has_a_next = index + 1 < page.lines.len();
        let after_prompt =
            has_a_next.then(|| prompt::row_after_prompt(line, self.split, self.side, below, syntax));
        let remarked = || {
            let text = prompt::row_before_remark(line, self.side, syntax)
                .filter(|_| self.split == Split::Separated)?;
            Some(Row { text, rule: Some(Leniency::RemarkOnLastRow), doubtful: false })
        };
        match after_prompt.flatten() {
            Some(text) => Some(prompted(text, false)),
            None if matches == Match::Doubtful => plain(true),
            None => remarked().or_else(|| {
                prompt::blank_row_after_prompt(line, self.split, self.side, below, syntax)
                    .map(|text| prompted(text, true))
            }),
        }
    }

    /// Its cells, with a blank one anywhere among them.
    pub(super) fn cells<'p>(self, page: &'p Page, row: &Row<'p>) -> Vec<&'p str> {
        self.split.cells(row.text, self.side, row.text, &page.syntax)
    }

    /// Whether these rows have one width and indices that count off.
    pub(super) fn agrees(self, page: &Page, rows: Range<usize>) -> bool {
        let indices = rows
            .clone()
            .filter_map(|index| self.margin.strip(page.line(index), &page.syntax)?.1)
            .collect_vec();
        let widths =
            || rows.filter_map(|index| self.row(page, index)).map(|row| field_width(row.text, self.side));
        (self.split != Split::FixedWidth || widths().all_equal())
            && (indices.is_empty() || margin::count_off(&indices))
    }
}
