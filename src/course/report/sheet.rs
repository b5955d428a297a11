//! Writes `results.csv`, and reads it back after the teacher has edited it in a spreadsheet.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::course::assessment::FailingHoles;
use crate::course::entry::Entry;
use crate::course::table::{HEADER_ROWS, Row, SEPARATORS, Saved, may_come_from};
use crate::io::shorten;

/// Later releases may add columns at the end.
const COLUMNS: [&str; 17] = [
    "name",
    "verdict",
    "language",
    "convention",
    "message",
    "hint",
    "feedback",
    "largest_k",
    "failing_holes",
    "review",
    "review_message",
    "student",
    "id",
    "score",
    "comment",
    "suggested_score",
    "sizes_passed",
];

fn may_be_a_formula(cell: &str) -> bool {
    cell.trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// A leading apostrophe keeps a spreadsheet from running the cell as a formula.
fn as_text(cell: String) -> String {
    if may_be_a_formula(&cell) {
        format!("'{cell}")
    } else {
        cell
    }
}

/// Removes the apostrophe that [`as_text`] adds.
fn from_text(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| may_be_a_formula(rest))
        .unwrap_or(cell)
}

pub(super) fn bytes(entries: &[Entry]) -> Result<Vec<u8>> {
    // Excel reads UTF-8 only after a BOM. Every cell is quoted, so it stays whole in locales where
    // Excel splits at semicolons.
    let mut builder = csv::WriterBuilder::new();
    let mut sheet = builder
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::Always)
        .from_writer(Vec::from("\u{feff}"));
    sheet.write_record(COLUMNS)?;
    for entry in entries {
        let identity = &entry.identity;
        let assessment = &entry.assessment;
        let failing_holes = assessment
            .failing_holes
            .as_ref()
            .map(|FailingHoles { k, holes }| {
                format!(
                    "k = {k}: {}",
                    holes
                        .iter()
                        .map(|[row, column]| format!("({row}, {column})"))
                        .join(" ")
                )
            });
        let row: [Option<String>; COLUMNS.len()] = [
            Some(identity.name.clone()),
            Some(assessment.verdict.to_string()),
            assessment.language.clone(),
            assessment.convention.clone(),
            Some(assessment.message.clone()),
            assessment.hints.first().map(|hint| hint.message.clone()),
            Some(entry.feedback.clone()),
            assessment.largest_k.map(|k| k.to_string()),
            failing_holes,
            assessment.review_kind().map(|kind| kind.to_string()),
            assessment
                .review
                .as_ref()
                .map(|review| review.message.clone()),
            identity.student.clone(),
            identity.id.clone(),
            entry.score.map(|score| score.to_string()),
            entry.comment().map(String::from),
            assessment.suggested_score.map(|score| score.to_string()),
            assessment
                .sizes_passed
                .as_ref()
                .map(|sizes| sizes.iter().join(" ")),
        ];
        sheet.write_record(row.map(|cell| as_text(cell.unwrap_or_default())))?;
    }
    Ok(sheet.into_inner()?)
}

/// The two cells of a row that the teacher may edit. A cell is `None` if the sheet has no such
/// column.
pub(super) struct TeacherCells {
    pub entry: usize,
    pub line: usize,
    pub score: Option<String>,
    pub comment: Option<String>,
}

/// Reads the teacher's cells. Rows and columns may have been reordered or deleted.
pub(super) fn read(saved: &Saved, entries: &[Entry]) -> Result<Vec<TeacherCells>> {
    let known_columns = |row: &Row| {
        row.cells
            .iter()
            .filter(|cell| COLUMNS.contains(&&*cell.to_lowercase()))
            .count()
    };
    let with_header = |separator: u8| {
        let rows = saved.rows(separator);
        let header = rows
            .iter()
            .take(HEADER_ROWS)
            .position(|row| known_columns(row) >= 2)?;
        Some((header, rows))
    };
    let readings = SEPARATORS.into_iter().filter_map(with_header);
    let (header_index, rows) = readings
        .max_by_key(|(header, rows)| known_columns(&rows[*header]))
        .context(
            "its row of headers is gone; put that back, or delete the file to have it written anew",
        )?;
    saved.check_quotes(&rows)?;
    let header = &rows[header_index];
    let rows = &rows[header_index + 1..];
    let column = |name: &str| -> Result<Option<usize>> {
        let found = header
            .cells
            .iter()
            .positions(|cell| cell.eq_ignore_ascii_case(name))
            .at_most_one();
        found
            .ok()
            .with_context(|| format!("line {}: two columns are called `{name}`", header.line))
    };
    let columns = [
        column("feedback")?,
        column("name")?,
        column("id")?,
        column("score")?,
        column("comment")?,
    ];

    let teacher_cells = |row: &Row| {
        let has_more_cells = row
            .cells
            .iter()
            .skip(header.cells.len())
            .any(|cell| !cell.is_empty());
        ensure!(
            !has_more_cells,
            "line {} has more cells than the header; write a score such as 7,5 as 7.5",
            row.line
        );
        let [feedback, name, id, score, comment] =
            columns.map(|column| Some(from_text(row.cell(column?))));
        let entry = owner([feedback, name, id].map(Option::unwrap_or_default), entries);
        let entry = entry.with_context(|| format!("line {}", row.line))?;
        Ok(TeacherCells {
            entry,
            line: row.line,
            score: score.map(String::from),
            comment: comment.map(String::from),
        })
    };
    rows.iter().map(teacher_cells).collect()
}

/// Finds the one entry that a row's feedback file, name and id agree on. A name or a file that
/// matches nobody is ignored, since a spreadsheet may have mangled it, or the entry may have been
/// renamed.
fn owner([feedback, name, id]: [&str; 3], entries: &[Entry]) -> Result<usize> {
    let fitting = |cell: &str, field: fn(&Entry) -> &str| {
        if cell.is_empty() {
            return vec![];
        }
        let exact = entries
            .iter()
            .positions(|entry| field(entry) == cell)
            .collect_vec();
        let near = entries
            .iter()
            .positions(|entry| may_come_from(cell, field(entry)))
            .collect_vec();
        // `7` may be the id `007` as well as the id `7`, so the other cells decide between them.
        if exact.is_empty() || cell.parse::<u128>().is_ok() {
            near
        } else {
            exact
        }
    };
    let by_id = fitting(id, |entry| entry.identity.id.as_deref().unwrap_or_default());
    ensure!(
        id.is_empty() || !by_id.is_empty(),
        "the report has no student with the id `{}`",
        shorten(id, 60)
    );
    let votes = [
        fitting(feedback, |entry| &entry.feedback),
        fitting(name, |entry| &entry.identity.name),
        by_id,
    ];
    let agreed = votes
        .into_iter()
        .filter(|found| !found.is_empty())
        .reduce(|mut agreed, found| {
            agreed.retain(|entry| found.contains(entry));
            agreed
        });
    match agreed.as_deref() {
        Some(&[entry]) => Ok(entry),
        None => bail!("the report has no student called `{}`", shorten(name, 60)),
        Some([]) => bail!("its name, id and feedback file belong to different students"),
        Some(_) => bail!("it fits several students; put its `name` and `feedback` cells back"),
    }
}
