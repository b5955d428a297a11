//! One way to take a line as a row of a board.

use std::ops::Range;

use itertools::Itertools;

use super::margin::{self, Margin};
use super::page::Page;
use super::prompt;
use super::split::{Match, Split, field_width};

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

    pub(super) fn after_prompt(self, page: &Page, index: usize) -> Option<&str> {
        let next =
            (self.margin == Margin::None && index + 1 < page.lines.len()).then(|| page.line(index + 1))?;
        prompt::row_after_prompt(page.line(index), self.split, self.side, next, &page.syntax)
    }

    pub(super) fn before_remark(self, page: &Page, index: usize) -> Option<&str> {
        (self.split == Split::Separated)
            .then(|| prompt::row_before_remark(page.line(index), self.side, &page.syntax))?
    }

    /// Whether these rows have one width and indices that count off.
    pub(super) fn agrees(self, page: &Page, rows: Range<usize>) -> bool {
        let stripped = || rows.clone().filter_map(|index| self.margin.strip(page.line(index), &page.syntax));
        let widths = rows.clone().filter(|&index| self.matches(page, index) != Match::No);
        let indices = stripped().filter_map(|(_, index)| index).collect_vec();
        (self.split != Split::FixedWidth
            || widths.map(|index| field_width(self.body(page, index)?, self.side)).all_equal())
            && (indices.is_empty() || margin::count_off(&indices))
    }
}
