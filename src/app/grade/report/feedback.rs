//! One plain text for each student, with nothing about any other.

use std::collections::HashSet;

use crate::app::grade::assessment::{Assessment, Grade};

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

impl Assessment {
    pub(super) fn details_heading(&self) -> &'static str {
        match self.verdict {
            Grade::CompileError => "The compiler said",
            Grade::Unreadable => "The program printed",
            _ => "On standard error, the program wrote",
        }
    }
}

pub(super) fn text(assessment: &Assessment) -> String {
    let mut parts =
        vec![format!("{}: {}\n{}\n", assessment.name, assessment.verdict.name(), assessment.message)];
    parts.extend(assessment.fault.as_ref().and_then(|fault| fault.excerpt.clone()));
    parts.extend(assessment.hints.iter().map(|hint| format!("Hint: {}\n", hint.message)));
    parts.extend(
        assessment
            .input
            .iter()
            .map(|input| format!("To see it yourself, give the program this input:\n{input}")),
    );
    parts.extend(
        assessment.details.iter().map(|details| format!("{}:\n{details}\n", assessment.details_heading())),
    );
    let convention = assessment.convention.iter().map(|convention| format!("Input: {convention}\n"));
    parts.push(convention.chain(assessment.notes.iter().map(|note| format!("Note: {note}\n"))).collect());
    parts.join("\n").trim_end().to_owned() + "\n"
}
