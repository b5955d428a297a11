//! An exported gradebook as rows below a header, and what the site states in it.

use std::cmp::Reverse;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use regex_lite::Regex;

use super::ids::{Ids, names_ids, participant_number};
use crate::course::pattern::regex;
use crate::course::table::{HEADER_ROWS, Row, SEPARATORS, Saved, number, plain_id};
use crate::io::{escape, shorten};

const POINTS_POSSIBLE: &str = "Points Possible";
/// What Canvas has between the header and the students.
const NO_STUDENTS: [&str; 3] = [POINTS_POSSIBLE, "Manual Posting", "Muted"];

/// Blackboard's `[Total Pts: 10 Score]`, in any language, and Brightspace's `<Numeric MaxPoints:10>`.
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
    /// `column` is the header of the scores, or its start. The `ids` help to tell the header from the students.
    pub fn parse(saved: Saved, column: &str, ids: &Ids) -> Result<Self> {
        let readings = SEPARATORS
            .into_iter()
            .map(|separator| (separator, saved.rows(separator)));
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
        // A header may lack a cell, but a title such as `Assignment:,Tromino` lacks more.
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

        let column = (escape(column), columns_named(&header, column));
        let error = match column {
            (_, found) if found.len() == 1 => {
                return Ok(Self {
                    saved,
                    separator,
                    header,
                    rows,
                    score_column: found[0],
                });
            }
            (name, found) if found.is_empty() => {
                anyhow!("no column's header is `{name}`, or starts with it")
            }
            (name, found) => anyhow!(
                "`{name}` fits {} columns; give more of the header",
                found.len()
            ),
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
            .any(|cell| NO_STUDENTS.iter().any(|start| cell.starts_with(start)))
    }

    /// Whether it is Moodle's offline grading worksheet, whose first column numbers the participants.
    pub fn is_a_worksheet(&self) -> bool {
        !self.rows.is_empty()
            && self
                .rows
                .iter()
                .all(|row| participant_number(row.cell(0)).is_some())
    }

    /// The cells that may be ids: those under a header such as `Username`, and those that are in any other column
    /// of distinct codes with digits.
    pub fn possible_ids(&self) -> Vec<String> {
        let of_column = |column: usize| {
            let cells = self
                .rows
                .iter()
                .map(|row| plain_id(row.cell(column)))
                .filter(|id| !id.is_empty())
                .collect_vec();
            let is_a_code = |id: &String| {
                id.contains(|sign: char| sign.is_ascii_digit()) && !id.contains(['.', ',', ' '])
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
        // Moodle repeats the maximum on every row. In every language its column follows that of the grades.
        let named = self
            .header
            .cells
            .iter()
            .position(|cell| cell.eq_ignore_ascii_case("Maximum Grade"));
        let column = named.or(self.is_a_worksheet().then_some(self.score_column + 1))?;
        number(
            self.rows
                .iter()
                .map(|row| row.cell(column))
                .filter(|cell| !cell.is_empty())
                .all_equal_value()
                .ok()?,
        )
    }

    /// As where a name has a comma and no quotes. A separator that ends every row shifts nothing.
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

/// Those whose header is `name`, or else starts with it. Letter case counts only where that tells them apart.
fn columns_named(header: &Row, name: &str) -> Vec<usize> {
    let (name, lower) = (name.trim(), name.trim().to_lowercase());
    // `HW 1` is not the start of `HW 10`.
    let is_a_digit = |sign: char| sign.is_ascii_digit();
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
