//! Opens the reports of the releases before 0.2.0. No other code knows their shape.
//!
//! The first of them had no scores, ids or sources. Neither had `settings`, and both kept the pictures only in the
//! page, and the feedback only in its files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use itertools::Itertools;
use serde_json::{Value, json};

use super::record::{Record, Settings, StoredGradebook};
use super::{GRADEBOOK, PAGE, is_a_feedback_file};
use crate::course::gradebook::{Gradebook, possible_headers};
use crate::course::review::ReviewReason;
use crate::course::table::Saved;
use crate::i18n::Lang;
use crate::io::escape_path;

pub(super) fn is_needed(json: &Value) -> bool {
    json.get("settings").is_none()
}

/// Adds the fields that came with 0.2.0, so that the JSON reads as a [`Record`].
pub(super) fn add_fields(json: &mut Value) {
    let add = |object: &mut Value, name: &str, value: Value| {
        if let Some(object) = object.as_object_mut() {
            object.entry(name).or_insert(value);
        }
    };
    add(json, "settings", json!(Settings::new()));
    add(json, "files", json!({}));
    for entry in json
        .get_mut("submissions")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
    {
        for list in ["sources", "flags", "earlier_scores", "earlier_comments"] {
            add(entry, list, json!([]));
        }
        add(entry, "lang", json!(Lang::En));
        add(entry, "suggested_score", entry["score"].clone());
    }
}

/// Brings into the record what only the report's other files hold.
pub(super) fn take_in_files(record: &mut Record, folder: &Path) -> Result<()> {
    let page = fs::read_to_string(folder.join(PAGE)).unwrap_or_default();
    let is_the_pages = |lang: &&Lang| page.contains(&format!("<html lang=\"{}\">", lang.tag()));
    let lang = Lang::value_variants()
        .iter()
        .find(is_the_pages)
        .copied()
        .unwrap_or_default();
    for (index, entry) in record.submissions.iter_mut().enumerate() {
        entry.assessment.lang = lang;
        entry.assessment.picture = picture(&page, index + 1);
        if is_a_feedback_file(&entry.feedback) {
            entry.feedback_text = fs::read_to_string(folder.join(&entry.feedback)).ok();
        }
        if entry.score.is_none()
            && entry.assessment.review.is_none()
            && !entry.assessment.is_accepted()
        {
            entry.assessment.add_review(ReviewReason::NeverScored);
        }
    }
    let path = folder.join(GRADEBOOK);
    record.gradebook = gradebook(record, &path).with_context(|| escape_path(&path))?;
    Ok(())
}

/// The third entry's part of the page has `id="s3"`, and its picture stands between `<figure>` and `<figcaption`.
/// Students' text is escaped, so it cannot pass for either.
fn picture(page: &str, number: usize) -> Option<String> {
    let part = page
        .split_once(&format!(" id=\"s{number}\""))?
        .1
        .split(" id=\"s")
        .next()?;
    Some(
        part.split_once("<figure>")?
            .1
            .split_once("<figcaption")?
            .0
            .into(),
    )
}

/// The gradebook as the old release must have written it, so that what the teacher typed since then shows.
///
/// Its column is the one that agrees with most of the scores. If none stands out, nothing is read from the file,
/// and it goes to `kept/` before it is replaced.
fn gradebook(record: &Record, path: &Path) -> Result<Option<StoredGradebook>> {
    let Ok(saved) = Saved::read(path) else {
        return Ok(None);
    };
    let (class, entries) = (record.identities(), &record.submissions);
    let headers = possible_headers(&saved);
    let readings = headers
        .iter()
        .filter_map(|header| Gradebook::parse(saved.clone(), header, &class).ok());
    let agreement = |gradebook: &Gradebook| {
        gradebook
            .numbers()
            .filter(|&(entry, _, number)| number.is_some() && number == entries[entry].score)
            .count()
    };
    let is_mostly_ours = |gradebook: &Gradebook| {
        let scored = gradebook
            .numbers()
            .filter(|&(entry, ..)| entries[entry].score.is_some())
            .count();
        agreement(gradebook) > 0 && 2 * agreement(gradebook) >= scored
    };
    let best = readings
        .unique_by(|own| own.column().to_owned())
        .filter(is_mostly_ours)
        .max_set_by_key(agreement);
    let [gradebook] = &best[..] else {
        return Ok(None);
    };

    // That release left the file as it was when it graded late work, so a lower number may be typed or stale.
    for (entry, line, number) in gradebook.numbers() {
        if let (Some(number), Some(score)) = (number, entries[entry].score)
            && number < score
        {
            bail!(
                "line {line} has {number} for {}, and the report has {score}. That cell may be out of date, so put \
                 {score} back in it. To give {number}, type it into results.csv",
                entries[entry].identity.name
            );
        }
    }
    let sheet = gradebook.with_only_scores_of(entries);
    Ok(Some(StoredGradebook {
        column: gradebook.column().into(),
        is_current: true,
        sheet,
    }))
}
