//! The sheet that a course site exported, with scores in one column.
//!
//! A cell is the teacher's unless it is empty, holds the site's placeholder, or holds a score that this report
//! gave that student. The teacher's cells stay, and so does every cell whose owner is in doubt.

mod ids;
mod notice;
mod owners;
mod sheet;
#[cfg(test)]
mod tests;

use anyhow::{Result, bail};
use itertools::Itertools;

use super::entry::{Entry, rounded};
use super::identity::Identity;
use super::table::{HEADER_ROWS, Row, SEPARATORS, Saved, may_come_from, number, plain_id};
use crate::io::shorten;
use ids::Ids;
pub(crate) use notice::Notice;
use owners::Owners;
use sheet::Sheet;

/// What Blackboard and Moodle write where there is no grade yet.
const PLACEHOLDERS: [&str; 4] = ["", "-", "Needs Grading", "In Progress"];

pub(crate) struct Gradebook {
    sheet: Sheet,
    owners: Owners,
}

pub(crate) struct Filled {
    pub saved: Saved,
    /// How many cells hold the report's scores.
    pub scores: usize,
    /// The column's header, ready to show.
    pub column: String,
    pub notices: Vec<Notice>,
    /// Each number of the teacher's that was overwritten, after the index of its entry.
    pub overwritten: Vec<(usize, f64)>,
}

/// A cell that differs from the one that the report wrote.
pub(crate) struct ChangedCell {
    pub entry: usize,
    pub line: usize,
    /// A placeholder counts as empty.
    pub text: String,
}

fn is_blank(cell: &str) -> bool {
    PLACEHOLDERS
        .iter()
        .any(|placeholder| placeholder.eq_ignore_ascii_case(cell))
}

/// `7`, `7.00` and `7,0` are one score.
fn is_the_same_score(one: &str, other: &str) -> bool {
    may_come_from(one, other)
        || is_blank(one) && is_blank(other)
        || number(one).is_some() && number(one) == number(other)
}

/// The cells of a sheet that may be students' ids. A sheet that cannot be read has none, and is refused later.
pub(crate) fn possible_ids(saved: &Saved, column: &str) -> Vec<String> {
    Sheet::parse(saved.clone(), column, &Ids::default())
        .map_or(vec![], |sheet| sheet.possible_ids())
}

/// Every cell of a sheet that may be the header of a column.
pub(crate) fn possible_headers(saved: &Saved) -> Vec<String> {
    let rows = SEPARATORS
        .into_iter()
        .flat_map(|separator| saved.rows(separator).into_iter().take(HEADER_ROWS));
    let wide_rows = rows.filter(|row| row.filled() > 1);
    wide_rows
        .flat_map(|row| row.cells)
        .filter(|cell| !cell.is_empty() && number(cell).is_none())
        .unique()
        .collect()
}

impl Gradebook {
    /// Fails unless one column is that of the scores, and the class's rows can be found.
    pub fn parse(saved: Saved, column: &str, class: &[Identity]) -> Result<Self> {
        let ids = Ids::of(class);
        let sheet = Sheet::parse(saved, column, &ids)?;
        let owners = Owners::find(&sheet, class, &ids)?;
        Ok(Self { sheet, owners })
    }

    pub fn maximum(&self) -> Option<f64> {
        self.sheet.maximum()
    }

    /// The whole header of the scores' column.
    pub fn column(&self) -> &str {
        self.sheet.score_cell(&self.sheet.header)
    }

    /// Each row that has an owner, after that entry's index.
    fn owned_rows(&self) -> impl Iterator<Item = (usize, &Row)> {
        let owned = self.owners.rows.iter().enumerate();
        owned.flat_map(move |(entry, rows)| {
            rows.iter()
                .flatten()
                .map(move |&row| (entry, &self.sheet.rows[row]))
        })
    }

    /// For each row that has an owner: that entry's index, the line, and the number in its cell.
    pub fn numbers(&self) -> impl Iterator<Item = (usize, usize, Option<f64>)> {
        self.owned_rows()
            .map(|(entry, row)| (entry, row.line, number(self.sheet.score_cell(row))))
    }

    /// The sheet with nothing but the class's scores where it has numbers.
    pub fn with_only_scores_of(&self, class: &[Entry]) -> Saved {
        let with_numbers = self
            .owned_rows()
            .filter(|(_, row)| number(self.sheet.score_cell(row)).is_some());
        let text = |entry: usize| {
            class[entry]
                .score
                .map(|score| score.to_string())
                .unwrap_or_default()
        };
        self.with(
            &with_numbers
                .map(|(entry, row)| (row, text(entry)))
                .collect_vec(),
        )
    }

    fn with(&self, cells: &[(&Row, String)]) -> Saved {
        self.sheet
            .saved
            .with(self.sheet.separator, self.sheet.score_column, cells)
    }

    /// `class` is the one that it was parsed for. `may_overwrite` says, for an entry's index, whether a number of
    /// the teacher's gives way.
    pub fn filled(&self, class: &[Entry], may_overwrite: impl Fn(usize) -> bool) -> Filled {
        let (mut cells, mut notices, mut overwritten, mut scores) =
            (vec![], vec![], vec![], vec![]);
        for (index, (entry, rows)) in class.iter().zip(&self.owners.rows).enumerate() {
            notices.extend(rows.as_ref().err().cloned());
            for row in rows.iter().flatten().map(|&row| &self.sheet.rows[row]) {
                let (name, line, cell) = (
                    entry.identity.name.clone(),
                    row.line,
                    self.sheet.score_cell(row),
                );
                let Some(score) = entry.score else {
                    notices.push(Notice::NoScore { name, line });
                    continue;
                };
                let old = number(cell).map(rounded);
                if !is_blank(cell) && !old.is_some_and(|old| entry.has_had(old)) {
                    let Some(old) = old.filter(|_| may_overwrite(index)) else {
                        notices.push(Notice::TeachersCell {
                            name,
                            line,
                            cell: shorten(cell, 60),
                            score,
                        });
                        continue;
                    };
                    overwritten.push((index, old));
                }
                if old != Some(score) {
                    cells.push((row, score.to_string()));
                }
                scores.push(score);
            }
        }
        notices.extend(self.rows_without_a_submission());
        if let Some(maximum) = self.maximum() {
            let count = scores.iter().filter(|&&score| score > maximum).count();
            notices.extend((count > 0).then_some(Notice::AboveMaximum { count, maximum }));
        }
        let column = shorten(self.column(), 120);
        Filled {
            saved: self.with(&cells),
            scores: scores.len(),
            column,
            notices,
            overwritten,
        }
    }

    fn rows_without_a_submission(&self) -> impl Iterator<Item = Notice> {
        let Owners {
            id_column, claimed, ..
        } = &self.owners;
        let unclaimed = self
            .sheet
            .rows
            .iter()
            .enumerate()
            .filter(|(index, _)| !claimed.contains(index));
        let students = unclaimed
            .map(|(_, row)| row)
            .filter(|row| Sheet::is_a_student(row));
        students.map(|row| {
            let shown = [0, 1, *id_column]
                .into_iter()
                .unique()
                .filter(|&column| column != self.sheet.score_column);
            let cells = shown
                .map(|column| shorten(row.cell(column), 60))
                .filter(|cell| !cell.is_empty());
            Notice::NoSubmission {
                line: row.line,
                cells: cells.collect(),
            }
        })
    }

    /// The cells of the scores' column that are not as in this sheet. `edited` may have been sorted and saved by a
    /// spreadsheet, so its rows are found by their ids.
    pub fn changes_in(&self, edited: Saved, class: &[Identity]) -> Result<Vec<ChangedCell>> {
        let (written, id_column) = (&self.sheet, self.owners.id_column);
        let edited = Sheet::parse(edited, self.column(), &Ids::of(class))?;
        let id_header = written.header.cell(id_column);
        let edited_id_column = edited
            .header
            .cells
            .iter()
            .position(|cell| cell == id_header)
            .unwrap_or(id_column);
        let mut changes = vec![];
        for row in &edited.rows {
            let (line, cell, id) = (
                row.line,
                edited.score_cell(row),
                plain_id(row.cell(edited_id_column)),
            );
            let with_its_id = |is_alike: fn(&str, &str) -> bool| {
                written
                    .rows
                    .iter()
                    .positions(|own| is_alike(&id, &plain_id(own.cell(id_column))))
                    .collect_vec()
            };
            let mut same = with_its_id(|one, other| one == other);
            if same.is_empty() {
                same = with_its_id(may_come_from);
            }
            if edited.is_shifted(row)
                && !same
                    .iter()
                    .any(|&own| written.is_shifted(&written.rows[own]))
            {
                bail!(
                    "line {line} has more cells than the header; write a score such as 7,5 as 7.5"
                );
            }
            let is_unchanged =
                |&own: &usize| is_the_same_score(cell, written.score_cell(&written.rows[own]));
            let owner = same
                .iter()
                .exactly_one()
                .ok()
                .and_then(|&own| self.owners.entry_of(own));
            match owner {
                _ if same.iter().any(is_unchanged)
                    && (same.len() == 1 || id.is_empty() || same.iter().all(is_unchanged)) => {}
                Some(entry) => changes.push(ChangedCell {
                    entry,
                    line,
                    text: if is_blank(cell) {
                        String::new()
                    } else {
                        cell.into()
                    },
                }),
                None if is_blank(cell) => {}
                None => bail!(
                    "line {line}: the report cannot record `{}`, since no submission belongs to that row; \
                     empty the cell, and give that score on the site",
                    shorten(cell, 60)
                ),
            }
        }
        Ok(changes)
    }
}
