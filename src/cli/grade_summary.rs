//! What `tromino grade` prints once its report is written. Each function gives whole lines.

use std::path::Path;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::course::assessment::Assessment;
use crate::course::gradebook::Filled;
use crate::course::intake::Submission;
use crate::course::report::Update;
use crate::io::escape_path;
use crate::messages::{Lang, Words, say};

const KIND_WIDTH: usize = 14;

fn line(kind: &str, text: &str) -> String {
    format!("{kind}{} {text}\n", " ".repeat(KIND_WIDTH.saturating_sub(kind.width())))
}

/// With an empty line after it, if it has any.
fn paragraph(lines: impl Iterator<Item = String>) -> String {
    let text: String = lines.collect();
    if text.is_empty() { text } else { text + "\n" }
}

/// A line for each submission, then one for each that awaits review.
pub(super) fn grades(assessments: &[Assessment], lang: Lang) -> String {
    let named = |own: &Assessment, message: &str| format!("{}: {message}", own.identity.name);
    let grades = assessments.iter().map(|own| line(&own.verdict.words(lang), &named(own, &own.message)));
    let reviews = assessments.iter().filter_map(|own| Some(named(own, &own.review.as_ref()?.message)));
    paragraph(grades) + &paragraph(reviews.map(|text| line(&say!(lang, "summary-review"), &text)))
}

/// Whose names the download was read by, and what in it was nobody's.
pub(super) fn download(submissions: &[Submission], passed_over: &[String], lang: Lang) -> String {
    let sites = submissions.iter().filter_map(|own| own.identity.site.as_ref()).sorted().dedup_with_count();
    let sites = sites.map(|(count, site)| say!(lang, "summary-download", site, count));
    sites
        .chain(passed_over.iter().map(|name| say!(lang, "summary-document", name)))
        .map(|text| text + "\n")
        .collect()
}

/// Each entry that changes its name, and the counts.
pub(super) fn update(update: &Update, submissions: &[Submission], lang: Lang) -> String {
    let pairs = submissions
        .iter()
        .zip(update.replaced())
        .filter_map(|(own, entry)| Some((&own.identity.name, &entry?.name)));
    let (replaced, kept) = (pairs.collect_vec(), update.kept().count());
    let renamed = replaced.iter().filter(|(name, entry)| name != entry);
    let counts = say!(
        lang,
        "summary-updated",
        replaced = replaced.len(),
        added = submissions.len() - replaced.len(),
        kept
    );
    renamed
        .map(|(name, entry)| say!(lang, "summary-replaces", name, entry))
        .chain([counts])
        .map(|text| text + "\n")
        .collect()
}

pub(super) fn gradebook(filled: &Filled, path: &Path, lang: Lang) -> String {
    let (count, column, path) = (filled.scores, format!("`{}`", filled.column), escape_path(path));
    paragraph(filled.unmatched.iter().map(|why| line(&say!(lang, "gradebook"), &why.words(lang))))
        + &say!(lang, "gradebook-written", count, column, path)
        + "\n"
}

pub(super) fn counts(all: &[Assessment], page: &Path, lang: Lang) -> String {
    let accepted = all.iter().filter(|own| own.is_accepted()).count();
    let to_review = all.iter().filter_map(Assessment::review_kind).count();
    let sentences = [
        Some(say!(lang, "summary-accepted", accepted, count = all.len())),
        (to_review > 0).then(|| say!(lang, "summary-to-review", count = to_review)),
        Some(say!(lang, "summary-report", path = escape_path(page))),
    ];
    sentences.into_iter().flatten().join(" ") + "\n"
}
