//! One submission's result. Its fields are those of `results.json`, and so are promised.

use serde::Serialize;

use crate::io::shorten;
use crate::verify::{Evidence, Fault, Hint};

/// What became of a submission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Every case passed.
    Accepted,
    /// A board is wrong.
    WrongAnswer,
    /// No board could be read.
    Unreadable,
    /// There is no program to run.
    CompileError,
    /// It crashed.
    RuntimeError,
    /// It took too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
}

impl Grade {
    /// As reports spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::Unreadable => "unreadable",
            Self::CompileError => "compile-error",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
        }
    }
}

impl Serialize for Grade {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A verdict with its evidence. All its text is safe to show in a terminal.
#[derive(Clone, Debug, Serialize)]
pub struct Assessment {
    /// The file's or folder's name, with as much of its path as tells it from the others.
    pub name: String,
    /// What became of it.
    pub verdict: Grade,
    /// One line that says why.
    pub message: String,
    pub(super) language: Option<&'static str>,
    /// How the program reads its input.
    pub(super) convention: Option<String>,
    /// The smallest input that it fails on, as the program wants it.
    pub(super) input: Option<String>,
    pub(super) fault: Option<Fault>,
    pub(super) hints: Vec<Hint>,
    pub(super) notes: Vec<String>,
    /// What the compiler said, what the program wrote to standard error, or the start of an unreadable output.
    pub(super) details: Option<String>,
    /// The feedback file, from the report's folder.
    pub(super) feedback: String,
    /// How many processes were started for it, the compiler included.
    pub(super) runs: u64,
    /// Time on the clock inside those processes.
    pub(super) run_seconds: f64,
    #[serde(skip)]
    pub(super) evidence: Option<Evidence>,
}

impl Assessment {
    pub(super) fn new(verdict: Grade, message: impl Into<String>) -> Self {
        Self {
            name: String::new(),
            verdict,
            message: message.into(),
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

    /// Keeps the lines of `text`, escaped and cut short.
    pub(super) fn with_details(self, text: &str) -> Self {
        let lines = text.trim_end().lines().map(|line| shorten(line.replace('\t', "    "), 300));
        let lines: Vec<String> = lines.collect();
        let kept = match lines.len() {
            ..=40 => lines.join("\n"),
            count => format!("{}\n[...]\n{}", lines[..28].join("\n"), lines[count - 10..].join("\n")),
        };
        Self { details: Some(kept).filter(|kept| !kept.is_empty()), ..self }
    }
}
