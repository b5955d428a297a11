//! Messages that tell the teacher what became of their scores, comments and files.

use crate::i18n::{Lang, Words, say};

/// In each variant, `name` is the name of an entry and `file` is a file of the report.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    TookScore {
        name: String,
        score: f64,
    },
    TookComment {
        name: String,
    },
    EmptiedCell {
        name: String,
        file: &'static str,
    },
    EarlierScore {
        name: String,
        file: &'static str,
        score: f64,
    },
    EarlierComment {
        name: String,
    },
    Renamed {
        name: String,
        entry: String,
    },
    /// The same work came again. It was last graded with flags of its own, so that result stays.
    NotRegraded {
        name: String,
        flags: String,
    },
    GradebookRetired,
    Kept {
        file: String,
        copy: String,
    },
}

impl Words for Notice {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::TookScore { name, score } => say!(lang, "took-score", name, score),
            Self::TookComment { name } => say!(lang, "took-comment", name),
            Self::EmptiedCell { name, file } => say!(lang, "emptied-cell", name, file),
            Self::EarlierScore { name, file, score } => {
                say!(lang, "earlier-score", name, file, score)
            }
            Self::EarlierComment { name } => say!(lang, "earlier-comment", name),
            Self::Renamed { name, entry } => say!(lang, "summary-replaces", name, entry),
            Self::NotRegraded { name, flags } => say!(lang, "not-regraded", name, flags),
            Self::GradebookRetired => say!(lang, "gradebook-retired"),
            Self::Kept { file, copy } => say!(lang, "kept-file", file, copy),
        }
    }
}
