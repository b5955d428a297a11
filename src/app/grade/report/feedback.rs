//! The names of the files in which each student gets their own feedback.

use std::collections::HashSet;

use crate::app::grade::assessment::Assessment;

/// In characters, each of which may take four of a file name's 255 bytes.
const LONGEST_NAME: usize = 56;

/// Gives each assessment a file name that is safe, and different from the others, on any file system.
pub(super) fn name_files(assessments: &mut [Assessment], folder: &str) {
    let mut used = HashSet::new();
    for assessment in assessments {
        let safe = |character: char| {
            if character.is_alphanumeric() || ".-".contains(character) { character } else { '_' }
        };
        let stem: String =
            assessment.name.trim_start_matches(['.', '-']).chars().take(LONGEST_NAME).map(safe).collect();
        let names = (1..).map(|copy| {
            if copy == 1 { format!("{folder}/{stem}.txt") } else { format!("{folder}/{stem}-{copy}.txt") }
        });
        assessment.feedback =
            names.into_iter().find(|name| used.insert(name.to_lowercase())).unwrap_or_default();
    }
}
