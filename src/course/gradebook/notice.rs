//! What a teacher is told of the cells that were not filled in.

use itertools::Itertools;

use crate::i18n::{Lang, Words, say};

/// A `name` is a submission's, and a `line` the gradebook's, from 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    NoId {
        name: String,
    },
    NoRow {
        name: String,
    },
    SeveralRows {
        name: String,
        lines: Vec<usize>,
    },
    SharedRow {
        name: String,
        line: usize,
    },
    ShiftedRow {
        name: String,
        line: usize,
    },
    NoScore {
        name: String,
        line: usize,
    },
    /// The id is on this line, but the student's name is on the `other`.
    OtherName {
        name: String,
        line: usize,
        other: usize,
    },
    /// The cell holds something that the report did not put there.
    TeachersCell {
        name: String,
        line: usize,
        cell: String,
        score: f64,
    },
    AboveMaximum {
        count: usize,
        maximum: f64,
    },
    /// With the cells that say whose row it is.
    NoSubmission {
        line: usize,
        cells: Vec<String>,
    },
}

impl Words for Notice {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NoId { name } => say!(lang, "gradebook-no-id", name),
            Self::NoRow { name } => say!(lang, "gradebook-no-row", name),
            Self::SeveralRows { name, lines } => {
                let lines = lines.iter().join(&say!(lang, "list-comma"));
                say!(lang, "gradebook-several-rows", name, lines)
            }
            Self::SharedRow { name, line } => say!(lang, "gradebook-shared-id", name, line),
            Self::ShiftedRow { name, line } => say!(lang, "gradebook-shifted-row", name, line),
            Self::NoScore { name, line } => say!(lang, "gradebook-no-score", name, line),
            Self::OtherName { name, line, other } => {
                say!(lang, "gradebook-other-name", name, line, other)
            }
            Self::TeachersCell {
                name,
                line,
                cell,
                score,
            } => {
                say!(lang, "gradebook-teachers-cell", name, line, cell, score)
            }
            Self::AboveMaximum { count, maximum } => {
                say!(lang, "gradebook-above-maximum", count, maximum)
            }
            Self::NoSubmission { line, cells } => {
                say!(
                    lang,
                    "gradebook-no-submission",
                    line,
                    cells = cells.join(" | ")
                )
            }
        }
    }
}
