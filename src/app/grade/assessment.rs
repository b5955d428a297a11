//! One submission's result, in words. Its fields are those of `results.json`, and so are promised.

use askama::Template;
use itertools::Itertools;
use serde::Serialize;

use crate::io::shorten;
use crate::messages::{Evidence, Fault, Grade, Hint, Reason};

/// A grade with its evidence. All its text is safe to show in a terminal. It renders as its student's
/// feedback.
#[derive(Clone, Debug, Serialize, Template)]
#[template(path = "feedback.txt")]
pub(crate) struct Assessment {
    /// The file's or folder's name, with as much of its path as tells it from the others.
    pub name: String,
    pub verdict: Grade,
    /// One line that says why.
    pub message: String,
    pub language: Option<&'static str>,
    /// How the program reads its input.
    pub convention: Option<String>,
    /// The smallest input that it fails on, as the program wants it.
    pub input: Option<String>,
    pub fault: Option<Fault>,
    pub hints: Vec<Hint>,
    pub notes: Vec<String>,
    /// What the compiler said, what the program wrote to standard error, or the start of an unreadable output.
    pub details: Option<String>,
    /// The feedback file, from the report's folder.
    pub feedback: String,
    /// How many processes were started for it, the compiler included.
    pub runs: u64,
    /// Time on the clock inside those processes.
    pub run_seconds: f64,
    #[serde(skip)]
    pub evidence: Option<Evidence>,
}

impl Assessment {
    pub fn new(reason: Reason) -> Self {
        Self {
            name: String::new(),
            verdict: reason.grade(),
            message: reason.to_string(),
            language: None,
            convention: None,
            input: None,
            fault: None,
            hints: vec![],
            notes: vec![],
            details: None,
            feedback: String::new(),
            runs: 0,
            run_seconds: 0.0,
            evidence: None,
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Grade::Accepted
    }

    /// Keeps the lines of `text`, escaped. Of more than 40, it keeps the first and the last.
    pub fn with_details(self, text: &str) -> Self {
        let lines =
            text.trim_end().lines().map(|line| shorten(line.replace('\t', "    "), 300)).collect_vec();
        let kept = match lines.len() {
            ..=40 => lines.join("\n"),
            count => format!("{}\n[...]\n{}", lines[..28].join("\n"), lines[count - 10..].join("\n")),
        };
        Self { details: Some(kept).filter(|kept| !kept.is_empty()), ..self }
    }
}
