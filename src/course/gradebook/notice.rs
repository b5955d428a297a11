//! Messages that tell the teacher why a cell of the gradebook was not filled in, or needs a look.

use itertools::Itertools;

use crate::i18n::{Lang, Words, say};

/// In each variant, `name` is a submission's name and `line` is a line of the gradebook, from 1.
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
    /// The student's id is on `line`, but the student's name is on the line `other`.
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
    /// No submission belongs to this row. `cells` are the cells that show whose row it is.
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
