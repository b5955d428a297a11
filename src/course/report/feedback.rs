//! The files in which each student gets their own feedback.

use std::collections::HashSet;

use anyhow::Result;
use askama::Template;

use super::{FEEDBACK, is_a_feedback_file};
use crate::course::assessment::Assessment;
use crate::course::entry::Entry;
use crate::i18n::{Lang, Words, say};

/// In characters, each of which may take four of a file name's 255 bytes.
const LONGEST_NAME: usize = 56;

#[derive(Template)]
#[template(path = "course/report/templates/feedback.txt")]
struct Feedback<'a> {
    name: &'a str,
    own: &'a Assessment,
    lang: Lang,
}

pub(crate) fn text(entry: &Entry) -> Result<String> {
    if let Some(text) = &entry.feedback_text {
        return Ok(text.clone());
    }
    let feedback = Feedback {
        name: &entry.identity.name,
        own: &entry.assessment,
        lang: entry.assessment.lang,
    };
    Ok(feedback.render()?.trim_end().to_owned() + "\n")
}

/// Gives each entry that has none a file name that is safe, and different from the others, on any file system.
pub(super) fn name_files(entries: &mut [Entry]) {
    let mut used: HashSet<String> = entries
        .iter()
        .map(|own| own.feedback.to_lowercase())
        .collect();
    for entry in entries
        .iter_mut()
        .filter(|own| !is_a_feedback_file(&own.feedback))
    {
        let safe = |character: char| {
            if character.is_alphanumeric() || ".-".contains(character) {
                character
            } else {
                '_'
            }
        };
        let name = entry.identity.name.trim_start_matches(['.', '-']);
        let mut stem: String = name.chars().take(LONGEST_NAME).map(safe).collect();
        if stem.is_empty() {
            stem.push('_');
        }
        let names = (1..).map(|copy| {
            if copy == 1 {
                format!("{FEEDBACK}/{stem}.txt")
            } else {
                format!("{FEEDBACK}/{stem}-{copy}.txt")
            }
        });
        entry.feedback = names
            .into_iter()
            .find(|name| used.insert(name.to_lowercase()))
            .unwrap_or_default();
    }
}
