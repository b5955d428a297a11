//! Recognises the class's ids in a sheet, and finds the column that holds them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;

use crate::course::identity::{Identity, MOODLE};
use crate::course::table::{Row, plain_id};
use crate::io::escape;

/// A column must hold at least one in this many of the ids. Fewer are chance matches, as in a
/// column of points.
const LEAST_SHARE: usize = 10;
/// A number up to this one may be a score rather than an id.
const HIGHEST_USUAL_SCORE: f64 = 100.0;

/// Whether a header is like `ID`, `StudentID`, `Username`, `学号` or `학번`.
pub(super) fn names_ids(header: &str) -> bool {
    let header = header.to_lowercase();
    let suggests_ids = |word: &str| {
        ["id", "sid", "uid", "no", "nr", "orgdefinedid"].contains(&word)
            || ["ident", "user", "login", "num", "matr", "student"]
                .iter()
                .any(|start| word.starts_with(start))
    };
    header
        .split(|character: char| !character.is_ascii_alphabetic())
        .any(suggests_ids)
        || ["号", "號", "标识", "학번", "번호", "아이디", "식별"]
            .iter()
            .any(|word| header.contains(word))
}

/// Extracts the 12 from `Participant 12`, `Teilnehmer/in12` or `参与人12`, as found in the first
/// column of Moodle's worksheet. A code such as `S12` or `stu12` is the school's number for a
/// student, and gives `None`.
pub(super) fn participant_number(cell: &str) -> Option<&str> {
    let (word, number) = cell.split_at(cell.find(|character: char| character.is_ascii_digit())?);
    let is_a_word = word.ends_with(' ')
        || !word.is_ascii()
        || word.len() > 5
            && word.starts_with(char::is_uppercase)
            && word.ends_with(char::is_lowercase);
    let is_a_number = number.bytes().all(|byte| byte.is_ascii_digit());
    if is_a_word && is_a_number {
        Some(number)
    } else {
        None
    }
}

/// The class's ids in lower case. `of_moodle` is the subset that are Moodle's participant numbers.
#[derive(Default)]
pub(super) struct Ids {
    keys: HashSet<String>,
    of_moodle: HashSet<String>,
}

impl Ids {
    pub fn of(class: &[Identity]) -> Self {
        let of_moodle = class.iter().filter(|identity| identity.is_from(MOODLE));
        Self {
            keys: class.iter().filter_map(Identity::key).collect(),
            of_moodle: of_moodle.filter_map(Identity::key).collect(),
        }
    }

    /// Returns the class's id that a row has in this column, if it has one. A Moodle id matches
    /// only a participant number in the first column.
    pub fn at(&self, row: &Row, column: usize) -> Option<&String> {
        let cell = row.cell(column);
        if column == 0
            && let Some(number) = participant_number(cell)
            && let Some(key) = self.of_moodle.get(number)
        {
            return Some(key);
        }
        self.keys
            .get(&plain_id(cell))
            .filter(|&key| !self.of_moodle.contains(key))
    }

    pub fn in_row<'a>(&'a self, row: &Row) -> impl Iterator<Item = &'a String> {
        (0..row.cells.len()).filter_map(|column| self.at(row, column))
    }

    /// Returns the ids in a column, keyed by line.
    fn in_column<'a>(&'a self, rows: &[Row], column: usize) -> HashMap<usize, &'a String> {
        rows.iter()
            .filter_map(|row| Some((row.line, self.at(row, column)?)))
            .collect()
    }

    /// Whether the column's matches may be scores that equal ids by chance. Small numbers may be,
    /// unless the header names ids or each of the class's ids appears exactly once.
    fn may_be_scores(&self, header: &Row, rows: &[Row], column: usize) -> bool {
        let cells = rows
            .iter()
            .filter(|row| self.at(row, column).is_some())
            .map(|row| row.cell(column))
            .collect_vec();
        let is_a_score = |cell: &&str| {
            cell.parse::<f64>()
                .is_ok_and(|score| score <= HIGHEST_USUAL_SCORE)
                && !cell.starts_with('0')
        };
        let is_each_id_once = cells.len() == self.keys.len() && cells.iter().all_unique();
        !cells.is_empty()
            && cells.iter().all(is_a_score)
            && !names_ids(header.cell(column))
            && !is_each_id_once
    }

    fn not_found(&self, header: &Row, rows: &[Row]) -> anyhow::Error {
        let without_zeros: HashSet<&str> = self
            .keys
            .iter()
            .filter_map(|key| Some(key.strip_prefix('0')?.trim_start_matches('0')))
            .collect();
        let cause = if !self.of_moodle.is_empty() {
            "; only this assignment's offline grading worksheet has Moodle's, so download that one"
        } else if rows
            .iter()
            .flat_map(|row| &row.cells)
            .any(|cell| !cell.is_empty() && without_zeros.contains(&**cell))
        {
            "; a spreadsheet seems to have dropped their leading zeros, so export it again"
        } else if (0..header.cells.len()).any(|column| self.may_be_scores(header, rows, column)) {
            "; numbers up to 100 count as ids only under a header such as `ID`"
        } else {
            ""
        };
        anyhow!(
            "no column holds the submissions' ids, such as {}{cause}",
            self.keys.iter().sorted().take(3).join(", ")
        )
    }

    /// Finds the column with the most ids, leaving out the score column. It fails if another column
    /// has at least half as many ids and puts them on different rows.
    pub fn column(&self, header: &Row, rows: &[Row], scores: usize) -> Result<usize> {
        ensure!(
            !self.keys.is_empty(),
            "no submission's name holds an id, and rows are matched by id alone"
        );
        let pairs = |column: usize| self.in_column(rows, column);
        let count = |column: usize| pairs(column).values().unique().count();
        ensure!(
            !names_ids(header.cell(scores)) || count(scores) == 0,
            "`{}` holds the submissions' ids, so it cannot take their scores",
            escape(header.cell(scores))
        );
        let columns = (0..header.cells.len())
            .filter(|&column| column != scores && !self.may_be_scores(header, rows, column));
        let columns = columns
            .map(|column| (column, count(column)))
            .filter(|&(_, count)| count > 0);
        let columns = columns
            .sorted_by_key(|&(_, count)| Reverse(count))
            .collect_vec();
        let is_enough =
            |(_, count): &&(usize, usize)| LEAST_SHARE * count >= self.keys.len().min(rows.len());
        let &(best, most) = columns
            .first()
            .filter(is_enough)
            .ok_or_else(|| self.not_found(header, rows))?;
        let best_ids = pairs(best);
        let disagrees = |(line, id): (usize, &String)| match best_ids.get(&line) {
            Some(&other) => other != id,
            None => best_ids.values().contains(&id),
        };
        // A number that appears on several rows is a group's number or a maximum, so only the ids
        // that appear once count towards a rival column.
        let is_a_rival = |other: usize| {
            let pairs = pairs(other);
            let single = pairs
                .values()
                .counts()
                .into_values()
                .filter(|&rows| rows == 1)
                .count();
            2 * single >= most && pairs.into_iter().any(disagrees)
        };
        match columns[1..].iter().find(|&&(other, _)| is_a_rival(other)) {
            Some(&(other, _)) => bail!(
                "the columns `{}` and `{}` both hold the submissions' ids, on different rows",
                escape(header.cell(best)),
                escape(header.cell(other))
            ),
            None => Ok(best),
        }
    }
}
