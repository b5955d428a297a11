//! Whether a line of the right length is written like the rows beside it: in the kind of its labels, and in
//! its spacing.
//!
//! ```text
//! 1 1 4 4        outside: its numbers are not padded
//!  6  6 99  5
//!  6  2  5  5
//!  3  2  2  4
//!  3  3  4  4
//!  0  0  0  0    a fifth row
//! ```

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::margin;
use super::page::Page;
use super::row_form::{Row, RowForm, SAMPLE_ROWS};
use super::split::{Split, field_width};
use super::token::{Syntax, offset};
use crate::verify::labelling::whole_number;

#[derive(Clone, Copy)]
enum Kind {
    Number,
    Symbol,
    Capital,
    SmallLetter,
    Sign,
    Word,
}

/// The labels of some rows.
pub(super) struct Sample<'t> {
    syntax: &'t Syntax,
    labels: HashSet<&'t str>,
    /// How many cells there are of each kind.
    kinds: [usize; 6],
}

impl<'t> Sample<'t> {
    pub fn new(cells: impl IntoIterator<Item = &'t str>, syntax: &'t Syntax) -> Self {
        let mut sample = Self { syntax, labels: HashSet::new(), kinds: [0; 6] };
        for cell in cells {
            sample.kinds[sample.kind(cell) as usize] += 1;
            sample.labels.insert(cell);
        }
        sample
    }

    fn kind(&self, cell: &str) -> Kind {
        match cell.chars().exactly_one() {
            _ if whole_number(cell).is_some() => Kind::Number,
            _ if self.syntax.is_symbol(cell) => Kind::Symbol,
            Ok(letter) if letter.is_uppercase() => Kind::Capital,
            Ok(letter) if letter.is_alphabetic() => Kind::SmallLetter,
            Ok(_) => Kind::Sign,
            Err(_) => Kind::Word,
        }
    }

    /// Whether these cells, which fill a line, are of other kinds than its labels: `0 ms` or `Done`.
    pub fn finds_foreign(&self, cells: &[&str]) -> bool {
        if self.is_unfilled(cells) {
            return false;
        }
        let is_bare = |cell: &str| self.syntax.is_bare(cell);
        let is_known = |cell: &str| self.labels.contains(cell) && !is_bare(cell);
        // One cell of a kind may be the hole's mark.
        let is_own = |cell: &str| {
            is_known(cell)
                || self.kinds[self.kind(cell) as usize] > 1
                || self.syntax.is_symbol(cell) && self.labels.iter().all(|label| is_bare(label))
        };
        // A row may have one odd cell, in the hole. That is rarely a word, and leaves the other cell of a
        // 2×2 board's row to be part of its tile.
        let leaves_room = cells.len() > 2 || cells.iter().any(|cell| is_known(cell));
        let weight = |cell: &str| {
            if leaves_room && !(cell.len() > 1 && cell.starts_with(char::is_lowercase)) { 1 } else { 2 }
        };
        let odd: usize =
            cells.iter().filter(|cell| !is_own(cell) && !is_bare(cell)).map(|cell| weight(cell)).sum();
        !cells.iter().any(|cell| is_own(cell)) || odd > 1
    }

    /// A row that was never filled in, such as `....` or `XXXX`, belongs under any labels.
    fn is_unfilled(&self, cells: &[&str]) -> bool {
        cells.len() > 2
            && cells.iter().all_equal()
            && (self.syntax.is_bare(cells[0]) || whole_number(cells[0]).is_none())
    }

    /// Whether these letters spell something. New ones come in pairs in a row, and one by one in a word.
    pub fn finds_spelling(&self, cells: &[&str]) -> bool {
        let is_a_letter = |cell: &str| matches!(self.kind(cell), Kind::Capital | Kind::SmallLetter);
        let is_new =
            |cell: &str| is_a_letter(cell) && !self.labels.contains(cell) && !self.syntax.is_bare(cell);
        let runs = || cells.iter().dedup_with_count();
        let lone_and_new = runs().filter(|&(count, cell)| count == 1 && is_new(cell)).count();
        lone_and_new > 1 || lone_and_new == 1 && cells.len() > 2 && runs().count() == cells.len()
    }

    /// Whether these characters are a rule or a measurement: `####`, `3.14` or `100%`.
    fn finds_signs(&self, cells: &[&str]) -> bool {
        let is_new = |cell: &str| !self.labels.contains(cell) && cell != self.syntax.hole;
        match cells.iter().filter(|cell| whole_number(cell).is_none()).exactly_one() {
            Ok(sign) => [".", "%", "-"].contains(sign) && is_new(sign),
            Err(_) => self.is_unfilled(cells) && ["*", "#"].contains(&cells[0]) && is_new(cells[0]),
        }
    }
}

impl RowForm {
    /// Whether that line is no part of the block that `rows` are in. They start with its neighbour.
    pub(super) fn is_outside(self, page: &Page, line: usize, rows: impl Iterator<Item = usize>) -> bool {
        let mut rows = rows.take(self.side.min(SAMPLE_ROWS)).peekable();
        let far_side =
            rows.peek().and_then(|near| (2 * line).checked_sub(*near)).filter(|&far| far < page.lines.len());
        let rows = rows.filter_map(|index| self.row(page, index)).collect_vec();
        let (Some(own), Some(neighbour)) = (self.row(page, line), rows.first()) else { return true };
        let (cells, syntax) = (self.cells(page, &own), &page.syntax);

        if self.split == Split::FixedWidth
            && field_width(own.text, self.side) != field_width(neighbour.text, self.side)
        {
            return true;
        }
        // Tiles reach across two rows, so half of a row repeats the one above or below. Text does not.
        let reaches = |other: &Row<'_>| {
            let pairs = cells.iter().zip(self.cells(page, other));
            2 * pairs.filter(|(own, other)| *own == other).count() >= self.side
        };
        let reaches_in = reaches(neighbour);
        let reaches_out = || far_side.and_then(|far| self.row(page, far)).is_some_and(|far| reaches(&far));
        if self.side > 2 && margin::are_indices(&cells, syntax) && !(reaches_in && reaches_out()) {
            return true;
        }
        if reaches_in && self.side > 2 {
            return false;
        }
        let sample = Sample::new(rows.iter().flat_map(|row| self.cells(page, row)), syntax);
        let whole_rows = || rows.iter().filter(|row| !row.doubtful).map(|row| row.text);
        let is_written_otherwise = || match self.split {
            Split::Characters => {
                own.text.trim().starts_with("0.") || !reaches_in && sample.finds_signs(&cells)
            }
            Split::Separated => {
                !(reaches_in || own.doubtful)
                    && is_evenly_spaced(whole_rows(), syntax)
                    && !is_evenly_spaced(whole_rows().chain([own.text]), syntax)
            }
            Split::FixedWidth => false,
        };
        sample.finds_foreign(&cells)
            || sample.finds_spelling(&cells) && !reaches_out()
            || is_written_otherwise()
    }

    /// Whether the last letters of a line of text, such as `sult` of `Result`, only pass for a row.
    pub(super) fn is_only_text(self, page: &Page, line: usize, rows: impl Iterator<Item = usize>) -> bool {
        let rows = rows.take(self.side.min(SAMPLE_ROWS)).filter_map(|index| self.row(page, index));
        let labels: HashSet<&str> = rows.flat_map(|row| self.cells(page, &row)).collect();
        // So do the two numbers of `Hole: 1 2`.
        let may_be_text = |cell: &str| cell.starts_with(char::is_alphabetic) || self.side == 2 && cell != "0";
        let is_new = |cell: &&str| may_be_text(cell) && !labels.contains(cell);
        self.row(page, line).is_none_or(|row| self.cells(page, &row).iter().any(is_new))
    }
}

/// Whether one `printf` could have written all these rows: each gap follows from the length of the cell
/// after it, or of the cell before it.
fn is_evenly_spaced<'t>(rows: impl Iterator<Item = &'t str> + Clone, syntax: &Syntax) -> bool {
    [0, 1].into_iter().any(|padded| {
        let mut gaps = HashMap::new();
        rows.clone().all(|row| {
            syntax.tokens(row).tuple_windows().all(|(before, after)| {
                let gap = &row[offset(row, before) + before.len()..offset(row, after)];
                *gaps.entry([before, after][padded].chars().count()).or_insert(gap) == gap
            })
        })
    })
}
