//! Which cells of a sheet are the class's ids, and which column holds them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;

use crate::course::identity::{Identity, MOODLE};
use crate::course::table::{Row, plain_id};
use crate::io::escape;

/// A column with under a tenth of the ids has them by chance, as one of points may.
const LEAST_SHARE: usize = 10;
const GREATEST_MARK: f64 = 100.0;

/// Whether a header is like `ID`, `StudentID`, `Username`, `学号` or `학번`.
pub(super) fn names_ids(header: &str) -> bool {
    let header = header.to_lowercase();
    let is_telling = |word: &str| {
        ["id", "sid", "uid", "no", "nr", "orgdefinedid"].contains(&word)
            || ["ident", "user", "login", "num", "matr", "student"]
                .iter()
                .any(|start| word.starts_with(start))
    };
    header
        .split(|sign: char| !sign.is_ascii_alphabetic())
        .any(is_telling)
        || ["号", "號", "标识", "학번", "번호", "아이디", "식별"]
            .iter()
            .any(|word| header.contains(word))
}

/// The 12 of `Participant 12`, `Teilnehmer/in12` or `参与人12`, as the first column of Moodle's worksheet has it.
/// A code such as `S12` or `stu12` is the school's number for a student, and has nothing to do with it.
pub(super) fn participant_number(cell: &str) -> Option<&str> {
    let (word, number) = cell.split_at(cell.find(|sign: char| sign.is_ascii_digit())?);
    let is_a_word = word.ends_with(' ')
        || !word.is_ascii()
        || word.len() > 5
            && word.starts_with(char::is_uppercase)
            && word.ends_with(char::is_lowercase);
    (is_a_word && number.bytes().all(|byte| byte.is_ascii_digit())).then_some(number)
}

#[derive(Default)]
pub(super) struct Ids {
    keys: HashSet<String>,
    of_moodle: HashSet<String>,
}

impl Ids {
    pub fn of(class: &[Identity]) -> Self {
        let of_moodle = class.iter().filter(|own| own.is_from(MOODLE));
        Self {
            keys: class.iter().filter_map(Identity::key).collect(),
            of_moodle: of_moodle.filter_map(Identity::key).collect(),
        }
    }

    /// The key of the id that a row has in this column.
    pub fn at(&self, row: &Row, column: usize) -> Option<&String> {
        let cell = row.cell(column);
        let participant = participant_number(cell)
            .filter(|_| column == 0)
            .and_then(|number| self.of_moodle.get(number));
        participant.or_else(|| {
            self.keys
                .get(&plain_id(cell))
                .filter(|&key| !self.of_moodle.contains(key))
        })
    }

    pub fn in_row<'a>(&'a self, row: &Row) -> impl Iterator<Item = &'a String> {
        (0..row.cells.len()).filter_map(|column| self.at(row, column))
    }

    /// By line, the ids in a column.
    fn in_column<'a>(&'a self, rows: &[Row], column: usize) -> HashMap<usize, &'a String> {
        rows.iter()
            .filter_map(|row| Some((row.line, self.at(row, column)?)))
            .collect()
    }

    /// Small numbers may be marks, unless their header says otherwise or each id is there once.
    fn may_be_marks(&self, header: &Row, rows: &[Row], column: usize) -> bool {
        let cells = rows
            .iter()
            .filter(|row| self.at(row, column).is_some())
            .map(|row| row.cell(column))
            .collect_vec();
        let is_a_mark = |cell: &&str| {
            cell.parse::<f64>().is_ok_and(|mark| mark <= GREATEST_MARK) && !cell.starts_with('0')
        };
        let is_each_id_once = cells.len() == self.keys.len() && cells.iter().all_unique();
        !cells.is_empty()
            && cells.iter().all(is_a_mark)
            && !names_ids(header.cell(column))
            && !is_each_id_once
    }

    fn not_found(&self, header: &Row, rows: &[Row]) -> anyhow::Error {
        let cut: HashSet<&str> = self
            .keys
            .iter()
            .filter_map(|key| Some(key.strip_prefix('0')?.trim_start_matches('0')))
            .collect();
        let cause = if !self.of_moodle.is_empty() {
            "; only this assignment's offline grading worksheet has Moodle's, so download that one"
        } else if rows
            .iter()
            .flat_map(|row| &row.cells)
            .any(|cell| !cell.is_empty() && cut.contains(&**cell))
        {
            "; a spreadsheet seems to have dropped their leading zeros, so export it again"
        } else if (0..header.cells.len()).any(|column| self.may_be_marks(header, rows, column)) {
            "; numbers up to 100 count as ids only under a header such as `ID`"
        } else {
            ""
        };
        anyhow!(
            "no column holds the submissions' ids, such as {}{cause}",
            self.keys.iter().sorted().take(3).join(", ")
        )
    }

    /// The column with the most ids, but for that of the scores. Any with half as many must agree with it.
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
            .filter(|&own| own != scores && !self.may_be_marks(header, rows, own));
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
        let own = pairs(best);
        let disagrees = |(line, id): (usize, &String)| match own.get(&line) {
            Some(&other) => other != id,
            None => own.values().contains(&id),
        };
        // A number that stands on several rows is a group's or a maximum.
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
