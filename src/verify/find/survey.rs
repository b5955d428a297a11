//! Describes what an output holds when it has no board of the right size.

use std::ops::Range;

use itertools::Itertools;

use super::clean::Page;
use crate::verify::row::Syntax;

/// Only this many lines from the end are surveyed, so that megabytes of junk get a quick verdict.
const SURVEYED_LINES: usize = 100_000;

/// The side to look for where no case names one.
pub(crate) const USUAL_SIDE: u32 = 4;

#[derive(Debug, PartialEq)]
pub(crate) enum Survey {
    Empty,
    /// `...` stands in for cells, as numpy, pandas and Node print large arrays.
    Elided,
    /// The lines are digits with too few spaces between them, and their lengths differ.
    DigitsRunTogether,
    /// This is the size of the largest block of lines that all have the same number of cells.
    Block {
        rows: usize,
        columns: usize,
    },
    /// Lines of the right length are filled with these three or four words, such as `top-left`. A
    /// word that shows only the hole is not among them.
    Words(Vec<String>),
    /// A block has rows of the right length, but too many of them.
    TooTall {
        rows: usize,
        columns: usize,
    },
    /// The row with this index lacks a cell at one end.
    ShortRow(u32),
    /// There is nothing more specific to say.
    Text,
}

/// Says what the page has in place of a board of that side.
pub(crate) fn survey(page: &Page, side: u32) -> Survey {
    let indices = page.lines.len().saturating_sub(SURVEYED_LINES)..page.lines.len();
    let runs_together = |index: &usize| {
        let text = page.line(*index).trim();
        page.lines[*index].tokens < side
            && text.len() >= side as usize
            && text
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b' ')
    };
    let mut lengths = indices
        .clone()
        .filter(runs_together)
        .map(|index| page.line(index).trim_end().len());
    if page.lines.is_empty() {
        Survey::Empty
    } else if indices
        .clone()
        .any(|index| is_elided(page.line(index), &page.syntax))
    {
        Survey::Elided
    } else if page.lines.len() >= side as usize && !lengths.all_equal() {
        Survey::DigitsRunTogether
    } else if let Some(words) = repeated_words(page, side, indices.clone()) {
        Survey::Words(words)
    } else {
        largest_block(page, side as usize, indices)
    }
}

/// Whether a line leaves cells out, as `1 1 2 ... 7 8 8` and Node's `... 28 more items` do.
fn is_elided(line: &str, syntax: &Syntax) -> bool {
    let dots = ["...", "…", "⋯"];
    if !dots.iter().any(|dots| line.contains(dots)) {
        return line.contains(" more items");
    }
    let labels = syntax
        .tokens(line)
        .filter(|token| syntax.is_label(token))
        .count();
    let words = syntax.tokens(line).count() - labels;
    let is_mostly_labels = labels > words + 1;
    let has_dots_as_a_cell = || syntax.tokens(line).any(|token| dots.contains(&token));
    line.contains(" more items") || (is_mostly_labels && has_dots_as_a_cell())
}

/// The words that fill the last lines of `side` tokens, if there are three or four different ones.
fn repeated_words(page: &Page, side: u32, indices: Range<usize>) -> Option<Vec<String>> {
    let is_a_row = |&index: &usize| page.lines[index].tokens == side && page.lines[index].words > 1;
    let rows = indices.rev().filter(is_a_row).take(side as usize);
    let counts = rows
        .flat_map(|index| page.syntax.tokens(page.line(index)))
        .counts();
    // A tile has three cells, so a word that appears less often is the hole or part of a prompt.
    let words = counts
        .into_iter()
        .filter(|&(_, count)| count >= 3)
        .map(|(word, _)| word.to_owned());
    let words = words.sorted().collect_vec();
    (3..=4).contains(&words.len()).then_some(words)
}

fn largest_block(page: &Page, side: usize, indices: Range<usize>) -> Survey {
    let columns = |index: usize| match page.lines[index] {
        line if line.tokens == 1 => page.syntax.trim(page.line(index)).chars().count(),
        line if line.words == 0 => line.tokens as usize,
        _ => 0,
    };
    let blocks = indices.map(columns).dedup_with_count().collect_vec();
    let sized = blocks
        .iter()
        .enumerate()
        .filter(|(_, (rows, columns))| *rows.min(columns) > 1);
    let Some((index, &(rows, columns))) = sized.max_by_key(|(_, (rows, columns))| rows * columns)
    else {
        return Survey::Text;
    };
    // Rows of the right length beside one that is a cell off are part of a board, which is not too
    // small.
    let mut neighbours = [index.wrapping_sub(1), index + 1]
        .into_iter()
        .filter_map(|next| blocks.get(next));
    if columns == side && side > 2 && neighbours.any(|&(_, columns)| columns.abs_diff(side) == 1) {
        return Survey::Text;
    }
    Survey::Block { rows, columns }
}
