//! The teacher's own gradebook, with scores in one column. A row is found by its id alone, and whatever is in
//! doubt is listed and left as it is.

mod ids;
mod table;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;

use super::assessment::Assessment;
use super::intake::{Identity, MOODLE};
use crate::io::{escape, escape_path, shorten};
use crate::messages::Unmatched;
use ids::Ids;
use table::{Row, SEPARATORS, Saved};

const MOST_BYTES: u64 = 16 << 20;
/// The header is among so many rows from the top.
const HEADER_ROWS: usize = 10;
/// What Canvas has between the header and the students.
const NO_STUDENTS: [&str; 3] = ["Points Possible", "Manual Posting", "Muted"];

pub(crate) struct Gradebook {
    saved: Saved,
    separator: u8,
    header: Row,
    rows: Vec<Row>,
    ids: Ids,
    id_column: usize,
    score_column: usize,
}

pub(crate) struct Filled {
    pub bytes: Vec<u8>,
    pub scores: usize,
    /// Ready to show.
    pub column: String,
    pub unmatched: Vec<Unmatched>,
}

impl Gradebook {
    /// Fails now, before any grading, unless one column is that of the scores and one that of the class's ids.
    pub fn open(path: &Path, column: &str, class: &[&Identity]) -> Result<Self> {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        read.with_context(|| format!("cannot read {}", escape_path(path)))?;
        Self::parse(&bytes, column, class).with_context(|| escape_path(path))
    }

    fn parse(bytes: &[u8], column: &str, class: &[&Identity]) -> Result<Self> {
        ensure!(bytes.len() as u64 <= MOST_BYTES, "it is larger than {} MiB", MOST_BYTES >> 20);
        let (saved, ids) = (Saved::decode(bytes)?, Ids::of(class));
        let readings = SEPARATORS.into_iter().map(|separator| (separator, saved.rows(separator)));
        let fit = |(_, rows): &(u8, Vec<Row>)| {
            let top = rows.iter().take(HEADER_ROWS);
            let has_the_column =
                top.clone().any(|row| row.filled() > 1 && !columns_named(row, column).is_empty());
            Reverse((has_the_column, ids.count_in(rows), top.map(Row::filled).sum::<usize>()))
        };
        let (separator, mut rows) = readings.min_by_key(fit).expect("there are separators");
        saved.check_quotes(&rows)?;

        // Below any title, it is the fullest row that comes before the students.
        let above = rows.iter().take(HEADER_ROWS).enumerate().take_while(|&(index, row)| {
            index == 0 || row.cells.iter().all(|cell| ids.in_cell(cell).is_none())
        });
        let fullest = above.clone().map(|(_, row)| row.filled()).max().unwrap_or(0);
        // A header may lack a cell, but a title such as `Assignment:,Tromino` lacks more.
        let rank = |(_, row): &(usize, &Row)| {
            Reverse((4 * row.filled() >= 3 * fullest && !columns_named(row, column).is_empty(), row.filled()))
        };
        let index = above.min_by_key(rank).context("it is empty")?.0;
        let header = rows.drain(..=index).next_back().expect("it is one of the rows");

        let columns = || {
            let scores = match columns_named(&header, column)[..] {
                [only] => only,
                [] => bail!("no column's header is `{}`, or starts with it", escape(column)),
                ref several => {
                    bail!("`{}` fits {} columns; give more of the header", escape(column), several.len())
                }
            };
            ensure!(!ids.is_empty(), "no submission's name holds an id, and rows are matched by id alone");
            Ok((scores, ids.column(&header, &rows, scores)?))
        };
        let (score_column, id_column) = columns().map_err(|error| {
            let headers = header.cells.iter().map(|cell| format!("\n  {}", shorten(cell, 120))).join("");
            anyhow!("{error}. The headers on line {} are:{headers}", header.line)
        })?;
        Ok(Self { saved, separator, header, rows, ids, id_column, score_column })
    }

    pub fn filled(&self, class: &[Assessment]) -> Filled {
        let id_of = |row: &Row| self.ids.in_cell(row.cell(self.id_column)).cloned();
        let rows = self.rows.iter().into_group_map_by(|row| id_of(row));
        let owners = class.iter().counts_by(|own| own.identity.key());
        let (mut scores, mut unmatched) = (vec![], vec![]);
        for Assessment { identity, score, .. } in class {
            let (name, key) = (identity.name.clone(), identity.key());
            let row = match rows.get(&key).map(Vec::as_slice) {
                _ if key.is_none() => Err(Unmatched::NoId(name.clone())),
                None => Err(Unmatched::NoRow(name.clone())),
                Some(&[row]) => Ok(row),
                Some(several) => {
                    Err(Unmatched::SeveralRows(name.clone(), several.iter().map(|row| row.line).collect()))
                }
            };
            let row = match row {
                Ok(row) => row,
                Err(why) => {
                    unmatched.push(why);
                    continue;
                }
            };
            let (line, other) = (row.line, self.other_row_with_its_name(identity, row));
            unmatched.extend(match score {
                _ if owners[&key] > 1 => Some(Unmatched::SharedId { name, line }),
                _ if self.is_shifted(row) => Some(Unmatched::ShiftedRow { name, line }),
                _ if other.is_some() && identity.site.as_deref() == Some(MOODLE) => {
                    Some(Unmatched::Group { name, line })
                }
                None => Some(Unmatched::NoScore { name, line }),
                Some(score) => {
                    scores.push((row, *score));
                    other.map(|other| Unmatched::OtherName { name, line, other })
                }
            });
        }
        let is_a_student = |row: &&&Row| {
            !row.cell(self.id_column).is_empty()
                || !row.cells.iter().any(|cell| NO_STUDENTS.iter().any(|start| cell.starts_with(start)))
        };
        unmatched.extend(rows.get(&None).into_iter().flatten().filter(is_a_student).map(|row| {
            let shown =
                [0, 1, self.id_column].into_iter().unique().filter(|&column| column != self.score_column);
            let cells = shown.map(|column| shorten(row.cell(column), 60)).filter(|cell| !cell.is_empty());
            Unmatched::NoSubmission { line: row.line, cells: cells.collect() }
        }));
        Filled {
            bytes: self.saved.with(self.separator, self.score_column, &scores),
            scores: scores.len(),
            column: shorten(self.header.cell(self.score_column), 120),
            unmatched,
        }
    }

    /// As where a name has a comma and no quotes. A separator that ends every row shifts nothing.
    fn is_shifted(&self, row: &Row) -> bool {
        let width = self.header.cells.len();
        let last = self.rows.iter().map(|row| row.cells.len()).min().unwrap_or(0).max(width);
        row.cells.len() > last || row.cells.iter().skip(width).any(|cell| !cell.is_empty())
    }

    /// A line that has the student's name where the row of the id does not.
    fn other_row_with_its_name(&self, identity: &Identity, own: &Row) -> Option<usize> {
        let student = identity.student.as_ref().filter(|student| !own.cells.contains(student))?;
        self.rows.iter().find(|row| row.cells.contains(student)).map(|row| row.line)
    }
}

/// Those whose header is `name`, or else starts with it. Letter case counts only where that tells them apart.
fn columns_named(header: &Row, name: &str) -> Vec<usize> {
    let (name, lower) = (name.trim(), name.trim().to_lowercase());
    // `HW 1` is not the start of `HW 10`.
    let is_a_digit = |sign: char| sign.is_ascii_digit();
    let starts = |cell: &String| {
        let splits_a_number = |rest: &str| name.ends_with(is_a_digit) && rest.starts_with(is_a_digit);
        cell.to_lowercase().strip_prefix(&lower).is_some_and(|rest| !splits_a_number(rest))
    };
    let tests: [&dyn Fn(&String) -> bool; 3] =
        [&|cell| cell == name, &|cell| cell.to_lowercase() == lower, &starts];
    let mut found = tests.iter().map(|test| header.cells.iter().positions(test).collect_vec());
    found.find(|columns| !columns.is_empty()).unwrap_or_default()
}
