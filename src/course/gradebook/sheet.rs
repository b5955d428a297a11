//! Parses an exported gradebook into a header and rows, and finds its score column and maximum.

use std::cmp::Reverse;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use regex_lite::Regex;

use super::ids::{Ids, names_ids, participant_number};
use crate::course::regex;
use crate::course::table::{HEADER_ROWS, Row, SEPARATORS, Saved, number, plain_id};
use crate::io::{escape, shorten};

const POINTS_POSSIBLE: &str = "Points Possible";
/// The labels of the rows that Canvas puts between the header and the students.
const NON_STUDENT_ROWS: [&str; 3] = [POINTS_POSSIBLE, "Manual Posting", "Muted"];

/// Matches the maximum in Blackboard's `[Total Pts: 10 Score]`, in any language, and in
/// Brightspace's `<Numeric MaxPoints:10>`.
static MAXIMUM_IN_HEADER: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"\[[^\[\]\d]+[:：][^\[\]\d]*([\d.,]+)[^\[\]]*\]\s*(?:\|\d+)?$|MaxPoints:([\d.,]+)")
});

pub(super) struct Sheet {
    pub saved: Saved,
    pub separator: u8,
    pub header: Row,
    pub rows: Vec<Row>,
    pub score_column: usize,
}

impl Sheet {
    /// Detects the separator and the header row. `column` is the header of the score column, or the
    /// start of that header. The `ids` help to tell the header from the students' rows.
    pub fn parse(saved: Saved, column: &str, ids: &Ids) -> Result<Self> {
        let readings = SEPARATORS
            .into_iter()
            .map(|separator| (separator, saved.rows(separator)));
        // The best separator is one that reveals the column, then the most ids, then the most
        // cells.
        let fit = |(_, rows): &(u8, Vec<Row>)| {
            let top = rows.iter().take(HEADER_ROWS);
            let has_the_column = top
                .clone()
                .any(|row| row.filled() > 1 && !columns_named(row, column).is_empty());
            let students = rows.iter().flat_map(|row| ids.in_row(row)).unique().count();
            Reverse((
                has_the_column,
                students,
                top.map(Row::filled).sum::<usize>(),
            ))
        };
        let (separator, mut rows) = readings.min_by_key(fit).expect("there are separators");
        saved.check_quotes(&rows)?;

        // Below any title, the header is the fullest row that comes before the students.
        let top = rows.iter().take(HEADER_ROWS).enumerate();
        let above = top.take_while(|&(index, row)| index == 0 || ids.in_row(row).next().is_none());
        let fullest = above
            .clone()
            .map(|(_, row)| row.filled())
            .max()
            .unwrap_or(0);
        // A header may have a few empty cells, but a title such as `Assignment:,Tromino` has more.
        let rank = |(_, row): &(usize, &Row)| {
            Reverse((
                4 * row.filled() >= 3 * fullest && !columns_named(row, column).is_empty(),
                row.filled(),
            ))
        };
        let index = above.min_by_key(rank).context("it is empty")?.0;
        let header = rows
            .drain(..=index)
            .next_back()
            .expect("it is one of the rows");

        let name = escape(column);
        let found = columns_named(&header, column);
        if let [score_column] = found[..] {
            return Ok(Self {
                saved,
                separator,
                header,
                rows,
                score_column,
            });
        }
        let error = if found.is_empty() {
            anyhow!("no column's header is `{name}`, or starts with it")
        } else {
            anyhow!(
                "`{name}` fits {} columns; give more of the header",
                found.len()
            )
        };
        Err(with_headers(error, &header))
    }

    pub fn score_cell<'r>(&self, row: &'r Row) -> &'r str {
        row.cell(self.score_column)
    }

    pub fn other_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.header.cells.len()).filter(|&column| column != self.score_column)
    }

    pub fn is_a_student(row: &Row) -> bool {
        !row.cells
            .iter()
            .any(|cell| NON_STUDENT_ROWS.iter().any(|start| cell.starts_with(start)))
    }

    /// Whether this is Moodle's offline grading worksheet, whose first column numbers the
    /// participants.
    pub fn is_a_worksheet(&self) -> bool {
        !self.rows.is_empty()
            && self
                .rows
                .iter()
                .all(|row| participant_number(row.cell(0)).is_some())
    }

    /// Returns the cells that may be ids. They come from columns with a header such as `Username`,
    /// and from columns whose cells are all distinct codes with digits.
    pub fn possible_ids(&self) -> Vec<String> {
        let of_column = |column: usize| {
            let cells = self
                .rows
                .iter()
                .map(|row| plain_id(row.cell(column)))
                .filter(|id| !id.is_empty())
                .collect_vec();
            let is_a_code = |id: &String| {
                id.contains(|character: char| character.is_ascii_digit())
                    && !id.contains(['.', ',', ' '])
            };
            let holds_codes = cells.iter().all(is_a_code) && cells.iter().all_unique();
            if names_ids(self.header.cell(column)) || holds_codes {
                cells
            } else {
                vec![]
            }
        };
        self.other_columns().flat_map(of_column).collect()
    }

    /// The highest score that the site expects in the column, if the sheet states it.
    pub fn maximum(&self) -> Option<f64> {
        if let Some(groups) = MAXIMUM_IN_HEADER.captures(self.score_cell(&self.header)) {
            return number(groups.get(1).or(groups.get(2))?.as_str());
        }
        if let Some(row) = self
            .rows
            .iter()
            .find(|row| row.cells.iter().any(|cell| cell == POINTS_POSSIBLE))
        {
            return number(self.score_cell(row));
        }
        // Moodle repeats the maximum on every row. In every language, that column comes right after
        // the grades.
        let named = self
            .header
            .cells
            .iter()
            .position(|cell| cell.eq_ignore_ascii_case("Maximum Grade"));
        let column = match named {
            Some(column) => column,
            None if self.is_a_worksheet() => self.score_column + 1,
            None => return None,
        };
        let cells = self.rows.iter().map(|row| row.cell(column));
        let maximum = cells
            .filter(|cell| !cell.is_empty())
            .all_equal_value()
            .ok()?;
        number(maximum)
    }

    /// Whether a row has more cells than the header, as happens when a name has a comma and no
    /// quotes. A trailing separator on every row does not count.
    pub fn is_shifted(&self, row: &Row) -> bool {
        let width = self.header.cells.len();
        let last = self
            .rows
            .iter()
            .map(|row| row.cells.len())
            .min()
            .unwrap_or(0)
            .max(width);
        row.cells.len() > last || row.cells.iter().skip(width).any(|cell| !cell.is_empty())
    }
}

/// Lists the headers after an error about a column, so that the teacher can pick one.
pub(super) fn with_headers(error: anyhow::Error, header: &Row) -> anyhow::Error {
    let headers = header
        .cells
        .iter()
        .map(|cell| format!("\n  {}", shorten(cell, 120)))
        .join("");
    anyhow!("{error}. The headers on line {} are:{headers}", header.line)
}

/// Finds the columns whose header is `name`, or else those whose header starts with it. Letter case
/// matters only if it tells the columns apart.
fn columns_named(header: &Row, name: &str) -> Vec<usize> {
    let name = name.trim();
    let lower = name.to_lowercase();
    // `HW 1` is not the start of `HW 10`.
    let is_a_digit = |character: char| character.is_ascii_digit();
    let starts = |cell: &String| {
        let splits_a_number =
            |rest: &str| name.ends_with(is_a_digit) && rest.starts_with(is_a_digit);
        cell.to_lowercase()
            .strip_prefix(&lower)
            .is_some_and(|rest| !splits_a_number(rest))
    };
    let tests: [&dyn Fn(&String) -> bool; 3] = [
        &|cell| cell == name,
        &|cell| cell.to_lowercase() == lower,
        &starts,
    ];
    let mut found = tests
        .iter()
        .map(|test| header.cells.iter().positions(test).collect_vec());
    found
        .find(|columns| !columns.is_empty())
        .unwrap_or_default()
}
