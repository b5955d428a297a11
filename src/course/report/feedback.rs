//! The files in which each student gets their own feedback.

use std::collections::HashSet;

use anyhow::Result;
use askama::Template;

use super::{FEEDBACK, is_a_feedback_file};
use crate::course::assessment::Assessment;
use crate::course::entry::Entry;
use crate::i18n::{Lang, Words, say};

/// The longest stem of a feedback file's name, in characters. A character may take four bytes, and
/// a file name has at most 255.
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

/// Gives a feedback file to each entry that lacks one. The name is safe and unique on any file
/// system, including those that ignore case.
pub(super) fn name_files(entries: &mut [Entry]) {
    let mut used: HashSet<String> = entries
        .iter()
        .map(|entry| entry.feedback.to_lowercase())
        .collect();
    for entry in entries
        .iter_mut()
        .filter(|entry| !is_a_feedback_file(&entry.feedback))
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
        let mut file = format!("{FEEDBACK}/{stem}.txt");
        let mut copy = 1;
        while !used.insert(file.to_lowercase()) {
            copy += 1;
            file = format!("{FEEDBACK}/{stem}-{copy}.txt");
        }
        entry.feedback = file;
    }
}
