//! Which rows of a gradebook belong to which entry. Whatever is in doubt belongs to nobody.
//!
//! A row is found by its id. Two sites need more. A Moodle group's folder has the group's number, which may be
//! any participant's, so its members are found by the group's name. And the number in Brightspace's download is
//! seldom in its sheet, so its students are found by the username or the full name that the site wrote in both.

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
    /// The indices of the rows that some entry may own, in doubt or not.
    pub claimed: Vec<usize>,
}

impl Owners {
    pub fn find(sheet: &Sheet, class: &[Identity], ids: &Ids) -> Result<Self> {
        let group_column = group_column(sheet, class, ids);
        let named_rows = |own: &Identity| match group_column {
            Some(column) if own.is_from(MOODLE) => Some(members(sheet, column, own)),
            _ if own.is_from(BRIGHTSPACE) => Some(brightspace_rows(sheet, own)),
            _ => None,
        };
        let by_name = class.iter().map(named_rows).collect_vec();
        let id_column = match ids.column(&sheet.header, &sheet.rows, sheet.score_column) {
            Ok(column) => column,
            Err(_) if by_name.iter().flatten().any(|rows| !rows.is_empty()) => 0,
            Err(error) => return Err(with_headers(error, &sheet.header)),
        };
        let with_its_id = |own: &Identity| {
            let key = own.key();
            sheet
                .rows
                .iter()
                .positions(|row| key.is_some() && ids.at(row, id_column) == key.as_ref())
                .collect_vec()
        };
        let claims = class
            .iter()
            .zip(by_name)
            .map(|(own, rows)| rows.unwrap_or_else(|| with_its_id(own)))
            .collect_vec();
        let claimants = claims.iter().flatten().copied().counts();

        let checked = |(own, claim): (&Identity, &Vec<usize>)| {
            let (name, rows) = (
                own.name.clone(),
                claim.iter().map(|&index| &sheet.rows[index]).collect_vec(),
            );
            let Some(line) = rows.first().map(|row| row.line) else {
                return Err(if own.id.is_none() {
                    Notice::NoId { name }
                } else {
                    Notice::NoRow { name }
                });
            };
            let group = group_column.filter(|_| own.is_from(MOODLE));
            let is_one_group =
                group.is_some_and(|column| rows.iter().map(|row| row.cell(column)).all_equal());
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
            } else if let Some(other) =
                other_row_with_its_name(sheet, own, rows[0]).filter(|_| !is_one_group)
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

/// A name as Moodle spells it in a folder's name: `Team_1` is `Team 1`, and `R&D: Ann's` is `RD Anns`.
fn as_in_a_folder(name: &str) -> String {
    // Moodle escapes `&` as `&amp;` before it drops the signs that a file's name cannot have.
    let name = name
        .replace("amp;", "")
        .replace('_', " ")
        .replace(['&', '<', '>', '"', '`', '|', '\'', ':', '/', '\\'], "");
    name.split_whitespace().join(" ")
}

fn has_its_name(row: &Row, column: usize, own: &Identity) -> bool {
    own.student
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

/// The column of groups' names, if Moodle's folders are groups'. In a language other than English, it is known by
/// having the folders' names on other rows than their numbers. The second column has the participants' own names.
fn group_column(sheet: &Sheet, class: &[Identity], ids: &Ids) -> Option<usize> {
    let folders = class.iter().filter(|own| own.is_from(MOODLE)).collect_vec();
    let named = |column: usize| {
        folders
            .iter()
            .filter(|own| !members(sheet, column, own).is_empty())
            .count()
    };
    let is_a_group = |column: usize, own: &Identity| {
        members(sheet, column, own)
            .iter()
            .any(|&index| ids.at(&sheet.rows[index], 0) != own.key().as_ref())
    };
    let holds_groups = |&column: &usize| {
        if sheet.header.cell(column).eq_ignore_ascii_case("Group") {
            return named(column) > 0;
        }
        column > 1
            && 2 * folders.iter().filter(|own| is_a_group(column, own)).count() > named(column)
    };
    sheet
        .other_columns()
        .filter(holds_groups)
        .min_by_key(|&column| Reverse(named(column)))
}

/// The rows with the username that starts the student's name, or else with the full name, or else with the id.
fn brightspace_rows(sheet: &Sheet, own: &Identity) -> Vec<usize> {
    let student = own.student.as_deref().unwrap_or_default().to_lowercase();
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
    let by_id = rows_where(&|row| own.key().is_some_and(|key| has_id(row, &key)));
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

/// A line that has the student's name where the row of the id does not.
fn other_row_with_its_name(sheet: &Sheet, identity: &Identity, own: &Row) -> Option<usize> {
    let student = identity
        .student
        .as_ref()
        .filter(|student| !own.cells.contains(student))?;
    sheet
        .rows
        .iter()
        .find(|row| row.cells.contains(student))
        .map(|row| row.line)
}
