//! The files in which each student gets their own feedback.

use std::collections::HashSet;

use anyhow::Result;
use askama::Template;

use crate::course::assessment::Assessment;
use crate::messages::{Lang, Words, say};

/// In characters, each of which may take four of a file name's 255 bytes.
const LONGEST_NAME: usize = 56;

#[derive(Template)]
#[template(path = "feedback.txt")]
struct Feedback<'a> {
    own: &'a Assessment,
    lang: Lang,
}

pub(crate) fn text(assessment: &Assessment, lang: Lang) -> Result<String> {
    Ok(Feedback { own: assessment, lang }.render()?.trim_end().to_owned() + "\n")
}

/// Gives each assessment that has none a file name that is safe, and different from the others, on any file
/// system.
pub(super) fn name_files(assessments: &mut [Assessment], folder: &str) {
    let mut used: HashSet<String> = assessments.iter().map(|own| own.feedback.to_lowercase()).collect();
    for assessment in assessments.iter_mut().filter(|own| own.feedback.is_empty()) {
        let safe = |character: char| {
            if character.is_alphanumeric() || ".-".contains(character) { character } else { '_' }
        };
        let name = assessment.identity.name.trim_start_matches(['.', '-']);
        let stem: String = name.chars().take(LONGEST_NAME).map(safe).collect();
        let names = (1..).map(|copy| {
            if copy == 1 { format!("{folder}/{stem}.txt") } else { format!("{folder}/{stem}-{copy}.txt") }
        });
        assessment.feedback =
            names.into_iter().find(|name| used.insert(name.to_lowercase())).unwrap_or_default();
    }
}
