//! The grades as CSV for a spreadsheet.

use anyhow::Result;
use itertools::Itertools;

use crate::course::assessment::{Assessment, FailingHoles};

/// Later releases may add columns at the end.
const COLUMNS: &str = "name verdict language convention message hint feedback largest_k failing_holes review \
    review_message student id score";

/// A leading apostrophe keeps a spreadsheet from running the cell as a formula.
fn as_text(cell: &str) -> String {
    let is_a_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{cell}", if is_a_formula { "'" } else { "" })
}

pub(super) fn bytes(assessments: &[Assessment]) -> Result<Vec<u8>> {
    // Excel reads UTF-8 only after a BOM. Quotes keep a cell whole where it splits at semicolons.
    let mut builder = csv::WriterBuilder::new();
    let mut sheet = builder
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::Always)
        .from_writer(Vec::from("\u{feff}"));
    sheet.write_record(COLUMNS.split(' '))?;
    for assessment in assessments {
        let (convention, hint) =
            (assessment.convention.as_deref(), assessment.hints.first().map(|hint| &*hint.message));
        let (largest_k, review) = (assessment.largest_k.map(|k| k.to_string()), assessment.review.as_ref());
        let failing_holes = assessment.failing_holes.as_ref().map(|FailingHoles { k, holes }| {
            format!("k = {k}: {}", holes.iter().map(|[row, column]| format!("({row}, {column})")).join(" "))
        });
        let (kind, score) =
            (review.map(|review| review.kind.to_string()), assessment.score.map(|score| score.to_string()));
        let row = [
            Some(&*assessment.identity.name),
            Some(&assessment.verdict.to_string()),
            assessment.language.as_deref(),
            convention,
            Some(&assessment.message),
            hint,
            Some(&assessment.feedback),
            largest_k.as_deref(),
            failing_holes.as_deref(),
            kind.as_deref(),
            review.map(|review| &*review.message),
            assessment.identity.student.as_deref(),
            assessment.identity.id.as_deref(),
            score.as_deref(),
        ];
        sheet.write_record(row.map(|cell| as_text(cell.unwrap_or(""))))?;
    }
    Ok(sheet.into_inner()?)
}
