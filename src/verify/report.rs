//! What a verification found, for people and as JSON.

use std::fmt;

use serde::Serialize;

use crate::io::counted;
use crate::model::{Board, Cell, Grid, Label};

/// The version of the JSON that a [`Report`] serialises to.
const VERSION: u32 = 1;

/// What an output amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every case is a valid tiling with the right hole.
    Accepted,
    /// A board was read, and it is wrong.
    WrongAnswer,
    /// No board of the right size could be read.
    Unreadable,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::Unreadable => "unreadable",
        })
    }
}

/// The first thing wrong with an output. All its text is short and safe to show in a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// A stable name for the cause, such as `not-an-l`.
    pub kind: &'static str,
    /// From 1.
    pub case: Option<u64>,
    /// From 1 at the top of the board as printed.
    pub row: Option<u32>,
    /// From 1 at the left.
    pub column: Option<u32>,
    /// The cause, in a student's words.
    pub message: String,
    /// The few cells around the fault, with it in brackets.
    pub excerpt: Option<String>,
}

impl fmt::Display for Fault {
    /// One line: the place and the cause.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts =
            [("case", self.case), ("row", self.row.map(u64::from)), ("column", self.column.map(u64::from))];
        let place = itertools::join(
            parts.iter().filter_map(|(name, number)| Some(format!("{name} {}", (*number)?))),
            ", ",
        );
        write!(f, "{place}{}{}", if place.is_empty() { "" } else { ": " }, self.message)
    }
}

/// A likely reason for a fault. It never changes a verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// A stable name, such as `row-column-swapped`.
    pub kind: &'static str,
    /// What was seen, and what to look at.
    pub message: String,
}

/// The board that a report is about, for drawing it.
#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    pub(crate) board: Board,
    pub(crate) grid: Grid,
    /// The labels are shapes' symbols, in this order, and do not tell tiles apart by themselves.
    pub(crate) symbols: Option<[Label; 4]>,
    /// The cells of the first fault.
    pub(crate) faulty: Vec<Cell>,
}

/// A verdict with its reasons. It displays as `verify` prints it, and serialises as `verify --json` does.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    version: u32,
    /// What the output amounts to.
    pub verdict: Verdict,
    /// How many cases the input has.
    pub cases: u64,
    /// Present unless the output is accepted.
    pub fault: Option<Fault>,
    /// Likely reasons for the fault.
    pub hints: Vec<Hint>,
    /// What was skipped, reshaped or assumed in reading the output.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub(crate) evidence: Option<Evidence>,
}

impl Report {
    pub(super) fn accepted(cases: u64, notes: Vec<String>) -> Self {
        Self {
            version: VERSION,
            verdict: Verdict::Accepted,
            cases,
            fault: None,
            hints: vec![],
            notes,
            evidence: None,
        }
    }

    /// The board at fault, or the first one if all are valid, where it was small enough to keep.
    #[doc(hidden)]
    pub fn evidence(&self) -> Option<&Evidence> {
        self.evidence.as_ref()
    }

    /// The fault, or how many boards were valid.
    pub(crate) fn summary(&self) -> String {
        self.fault.as_ref().map_or_else(|| counted(self.cases, "valid tiling"), Fault::to_string)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", self.verdict, self.summary())?;
        if let Some(excerpt) = self.fault.as_ref().and_then(|fault| fault.excerpt.as_ref()) {
            f.write_str(excerpt)?;
        }
        self.hints.iter().try_for_each(|hint| writeln!(f, "hint: {}", hint.message))?;
        self.notes.iter().try_for_each(|note| writeln!(f, "note: {note}"))
    }
}
