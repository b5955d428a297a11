//! Which cells of a sheet are the class's ids, and which column holds them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;

use super::table::Row;
use crate::course::intake::{Identity, MOODLE};
use crate::io::escape;

/// A column with under a tenth of the ids has them by chance, as one of points may.
const LEAST_SHARE: usize = 10;
const GREATEST_MARK: f64 = 100.0;

/// Whether a header is like `ID`, `StudentID`, `Username`, `学号` or `학번`.
fn names_ids(header: &str) -> bool {
    let header = header.to_lowercase();
    let is_telling = |word: &str| {
        ["id", "sid", "uid", "no", "nr"].contains(&word)
            || ["ident", "user", "login", "num", "matr", "student"]
                .iter()
                .any(|start| word.starts_with(start))
    };
    header.split(|sign: char| !sign.is_ascii_alphabetic()).any(is_telling)
        || ["号", "號", "标识", "학번", "번호", "아이디", "식별"].iter().any(|word| header.contains(word))
}

pub(super) struct Ids {
    keys: HashSet<String>,
    of_moodle: HashSet<String>,
}

impl Ids {
    pub fn of(class: &[&Identity]) -> Self {
        let of_moodle = class.iter().filter(|own| own.site.as_deref() == Some(MOODLE));
        Self {
            keys: class.iter().filter_map(|own| own.key()).collect(),
            of_moodle: of_moodle.filter_map(|own| own.key()).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    /// The key of the id that a cell is. A spreadsheet keeps leading zeros as `="007"` or `'007`, a script may
    /// write `7.0`, and Moodle writes `Participant 7`.
    pub fn in_cell(&self, cell: &str) -> Option<&String> {
        let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
        let whole = cell.strip_suffix(".0").filter(|number| number.parse::<u64>().is_ok());
        let text = formula.or(cell.strip_prefix('\'')).or(whole).unwrap_or(cell).to_lowercase();
        let number = text.trim_start_matches(|sign: char| !sign.is_ascii_digit());
        let is_a_username = !cell.contains(' ') && cell.starts_with(|sign: char| sign.is_ascii_lowercase());
        self.keys.get(&text).or_else(|| self.of_moodle.get(number).filter(|_| !is_a_username))
    }

    pub fn count_in(&self, rows: &[Row]) -> usize {
        rows.iter().flat_map(|row| &row.cells).filter_map(|cell| self.in_cell(cell)).unique().count()
    }

    /// By line, the ids in a column.
    fn in_column<'a>(&'a self, rows: &[Row], column: usize) -> HashMap<usize, &'a String> {
        rows.iter().filter_map(|row| Some((row.line, self.in_cell(row.cell(column))?))).collect()
    }

    /// Small numbers may be marks, unless their header says otherwise or each id is there once.
    fn may_be_marks(&self, header: &Row, rows: &[Row], column: usize) -> bool {
        let cells =
            rows.iter().map(|row| row.cell(column)).filter(|cell| self.in_cell(cell).is_some()).collect_vec();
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
        let cut: HashSet<&str> =
            self.keys.iter().filter_map(|key| Some(key.strip_prefix('0')?.trim_start_matches('0'))).collect();
        let cause =
            if rows.iter().flat_map(|row| &row.cells).any(|cell| !cell.is_empty() && cut.contains(&**cell)) {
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
        let pairs = |column: usize| self.in_column(rows, column);
        let count = |column: usize| pairs(column).values().unique().count();
        ensure!(
            !names_ids(header.cell(scores)) || count(scores) == 0,
            "`{}` holds the submissions' ids, so it cannot take their scores",
            escape(header.cell(scores))
        );
        let columns =
            (0..header.cells.len()).filter(|&own| own != scores && !self.may_be_marks(header, rows, own));
        let columns = columns.map(|column| (column, count(column))).filter(|&(_, count)| count > 0);
        let columns = columns.sorted_by_key(|&(_, count)| Reverse(count)).collect_vec();
        let is_enough = |(_, count): &&(usize, usize)| LEAST_SHARE * count >= self.keys.len().min(rows.len());
        let &(best, most) = columns.first().filter(is_enough).ok_or_else(|| self.not_found(header, rows))?;
        let own = pairs(best);
        let disagrees = |(line, id): (usize, &String)| match own.get(&line) {
            Some(&other) => other != id,
            None => own.values().contains(&id),
        };
        // A number that stands on several rows is a group's or a maximum.
        let is_a_rival = |other: usize| {
            let pairs = pairs(other);
            let single = pairs.values().counts().into_values().filter(|&rows| rows == 1).count();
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
