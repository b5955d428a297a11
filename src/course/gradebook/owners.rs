//! Matches the rows of a gradebook to the report's entries. An uncertain match counts as none.
//!
//! A row is normally found by its id, but two sites need more. A Moodle group's folder has the
//! group's number, which may equal any participant's, so its members are found by the group's name.
//! The number in Brightspace's download is seldom in its sheet, so its students are found by the
//! username or the full name that the site wrote in both.

use std::cmp::Reverse;

use anyhow::Result;
use itertools::Itertools;

use super::ids::Ids;
use super::notice::Notice;
use super::sheet::{Sheet, with_headers};
use crate::course::identity::{BRIGHTSPACE, Identity, MOODLE};
use crate::course::table::{Row, plain_id};

pub(super) struct Owners {
    /// The column that tells the rows apart.
    pub id_column: usize,
    /// For each entry, the indices of its rows, or why it has none.
    pub rows: Vec<Result<Vec<usize>, Notice>>,
    /// The indices of the rows that any entry matched, including the uncertain matches.
    pub claimed: Vec<usize>,
}

impl Owners {
    pub fn find(sheet: &Sheet, class: &[Identity], ids: &Ids) -> Result<Self> {
        let group_column = group_column(sheet, class, ids);
        let named_rows = |identity: &Identity| match group_column {
            Some(column) if identity.is_from(MOODLE) => Some(members(sheet, column, identity)),
            _ if identity.is_from(BRIGHTSPACE) => Some(brightspace_rows(sheet, identity)),
            _ => None,
        };
        let by_name = class.iter().map(named_rows).collect_vec();
        let id_column = match ids.column(&sheet.header, &sheet.rows, sheet.score_column) {
            Ok(column) => column,
            Err(_) if by_name.iter().flatten().any(|rows| !rows.is_empty()) => 0,
            Err(error) => return Err(with_headers(error, &sheet.header)),
        };
        let with_its_id = |identity: &Identity| {
            let key = identity.key();
            sheet
                .rows
                .iter()
                .positions(|row| key.is_some() && ids.at(row, id_column) == key.as_ref())
                .collect_vec()
        };
        let claims = class
            .iter()
            .zip(by_name)
            .map(|(identity, rows)| rows.unwrap_or_else(|| with_its_id(identity)))
            .collect_vec();
        let claimants = claims.iter().flatten().copied().counts();

        let checked = |(identity, claim): (&Identity, &Vec<usize>)| {
            let name = identity.name.clone();
            let rows = claim.iter().map(|&index| &sheet.rows[index]).collect_vec();
            let Some(line) = rows.first().map(|row| row.line) else {
                return Err(if identity.id.is_none() {
                    Notice::NoId { name }
                } else {
                    Notice::NoRow { name }
                });
            };
            let is_one_group = identity.is_from(MOODLE)
                && group_column
                    .is_some_and(|column| rows.iter().map(|row| row.cell(column)).all_equal());
            if rows.len() > 1 && !is_one_group {
                Err(Notice::SeveralRows {
                    name,
                    lines: rows.iter().map(|row| row.line).collect(),
                })
            } else if claim.iter().any(|index| claimants[index] > 1) {
                Err(Notice::SharedRow { name, line })
            } else if let Some(shifted) = rows.iter().find(|row| sheet.is_shifted(row)) {
                Err(Notice::ShiftedRow {
                    name,
                    line: shifted.line,
                })
            } else if !is_one_group
                && let Some(other) = other_row_with_its_name(sheet, identity, rows[0])
            {
                Err(Notice::OtherName { name, line, other })
            } else {
                Ok(claim.clone())
            }
        };
        let rows = class.iter().zip(&claims).map(checked).collect();
        Ok(Self {
            id_column,
            rows,
            claimed: claimants.into_keys().collect(),
        })
    }

    pub fn entry_of(&self, row: usize) -> Option<usize> {
        self.rows
            .iter()
            .position(|rows| rows.as_ref().is_ok_and(|rows| rows.contains(&row)))
    }
}

/// Spells a name as Moodle does in a folder's name: `Team_1` becomes `Team 1`, and `R&D: Ann's`
/// becomes `RD Anns`.
fn as_in_a_folder(name: &str) -> String {
    // Moodle escapes `&` as `&amp;` before it drops the characters that a file name cannot have.
    let name = name
        .replace("amp;", "")
        .replace('_', " ")
        .replace(['&', '<', '>', '"', '`', '|', '\'', ':', '/', '\\'], "");
    name.split_whitespace().join(" ")
}

fn has_its_name(row: &Row, column: usize, identity: &Identity) -> bool {
    identity
        .student
        .as_deref()
        .is_some_and(|student| as_in_a_folder(student) == as_in_a_folder(row.cell(column)))
}

fn members(sheet: &Sheet, column: usize, group: &Identity) -> Vec<usize> {
    sheet
        .rows
        .iter()
        .positions(|row| has_its_name(row, column, group))
        .collect()
}

/// Finds the column of group names, if Moodle's folders belong to groups. In English its header is
/// `Group`. In other languages it is the column that has the folders' names on rows other than
/// those of the folders' numbers. The second column is skipped, since it has the participants' own
/// names.
fn group_column(sheet: &Sheet, class: &[Identity], ids: &Ids) -> Option<usize> {
    let folders = class
        .iter()
        .filter(|identity| identity.is_from(MOODLE))
        .collect_vec();
    let named = |column: usize| {
        folders
            .iter()
            .filter(|identity| !members(sheet, column, identity).is_empty())
            .count()
    };
    let is_a_group = |column: usize, identity: &Identity| {
        members(sheet, column, identity)
            .iter()
            .any(|&index| ids.at(&sheet.rows[index], 0) != identity.key().as_ref())
    };
    let holds_groups = |&column: &usize| {
        if sheet.header.cell(column).eq_ignore_ascii_case("Group") {
            return named(column) > 0;
        }
        column > 1
            && 2 * folders
                .iter()
                .filter(|identity| is_a_group(column, identity))
                .count()
                > named(column)
    };
    sheet
        .other_columns()
        .filter(holds_groups)
        .min_by_key(|&column| Reverse(named(column)))
}

/// Finds a Brightspace student's rows: by a username that is a word of the student's name, or else
/// by the full name, or else by the id. The id also decides between rows of the same name.
fn brightspace_rows(sheet: &Sheet, identity: &Identity) -> Vec<usize> {
    let student = identity
        .student
        .as_deref()
        .unwrap_or_default()
        .to_lowercase();
    let has_id = |row: &Row, id: &str| {
        row.cells
            .iter()
            .any(|cell| cell.starts_with('#') && plain_id(cell) == id)
    };
    let words = |name: &str| {
        name.to_lowercase()
            .split([' ', ','])
            .filter(|word| !word.is_empty())
            .sorted()
            .join(" ")
    };
    let has_name = |row: &Row| {
        row.cells
            .windows(2)
            .any(|pair| words(&pair.join(" ")) == words(&student))
    };
    let rows_where = |test: &dyn Fn(&Row) -> bool| sheet.rows.iter().positions(test).collect_vec();

    let by_username = rows_where(&|row| student.split_whitespace().any(|word| has_id(row, word)));
    let by_name = rows_where(&has_name);
    let by_id = rows_where(&|row| identity.key().is_some_and(|key| has_id(row, &key)));
    if by_username.len() == 1 {
        by_username
    } else if by_name.is_empty()
        || !by_id.is_empty() && by_id.iter().all(|row| by_name.contains(row))
    {
        by_id
    } else {
        by_name
    }
}

/// Finds a line that has the student's name, if the row with the student's id lacks that name.
fn other_row_with_its_name(sheet: &Sheet, identity: &Identity, id_row: &Row) -> Option<usize> {
    let student = identity
        .student
        .as_ref()
        .filter(|student| !id_row.cells.contains(student))?;
    sheet
        .rows
        .iter()
        .find(|row| row.cells.contains(student))
        .map(|row| row.line)
}
