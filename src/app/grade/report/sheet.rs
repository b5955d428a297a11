//! The grades as CSV for a spreadsheet.

use anyhow::Result;

use crate::app::grade::assessment::Assessment;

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
    sheet.write_record(["name", "verdict", "language", "convention", "message", "hint", "feedback"])?;
    for assessment in assessments {
        let (convention, hint) =
            (assessment.convention.as_deref(), assessment.hints.first().map(|hint| &*hint.message));
        let row = [
            Some(&*assessment.name),
            Some(&assessment.verdict.to_string()),
            assessment.language,
            convention,
            Some(&assessment.message),
            hint,
            Some(&assessment.feedback),
        ];
        sheet.write_record(row.map(|cell| as_text(cell.unwrap_or(""))))?;
    }
    Ok(sheet.into_inner()?)
}
