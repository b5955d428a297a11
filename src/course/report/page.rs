//! `index.html`, a self-contained page that shows the whole class.

use anyhow::Result;
use askama::Template;
use itertools::Itertools;

use super::Record;
use crate::course::assessment::Assessment;
use crate::course::entry::Entry;
use crate::course::review::ReviewKind;
use crate::i18n::{Lang, Words, say};
use crate::run::Grade;

#[derive(Template)]
#[template(path = "course/report/templates/page.html")]
struct Page<'a> {
    entries: &'a [Entry],
    lang: Lang,
    /// Each verdict that occurs, as a pair of its count and the verdict.
    verdicts: Vec<(usize, Grade)>,
    reviews: Vec<(usize, ReviewKind)>,
    accepted: usize,
    to_review: usize,
}

pub(super) fn html(record: &Record, lang: Lang) -> Result<String> {
    let assessments = || record.submissions.iter().map(|entry| &entry.assessment);
    let page = Page {
        entries: &record.submissions,
        lang,
        verdicts: assessments()
            .map(|assessment| assessment.verdict)
            .sorted()
            .dedup_with_count()
            .collect(),
        reviews: assessments()
            .filter_map(Assessment::review_kind)
            .sorted()
            .dedup_with_count()
            .collect(),
        accepted: assessments()
            .filter(|assessment| assessment.is_accepted())
            .count(),
        to_review: assessments().filter_map(Assessment::review_kind).count(),
    };
    Ok(page.render()?)
}
