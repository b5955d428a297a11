//! The lines of a report, as `verify` prints it.

use std::fmt;

use super::phrases::counted;
use crate::messages::report::Report;
use crate::messages::worded::{Fault, Verdict};

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::Unreadable => "unreadable",
        })
    }
}

impl Report {
    /// The fault, or how many boards were valid.
    fn summary(&self) -> String {
        self.fault.as_ref().map_or_else(|| counted(self.cases, "valid tiling"), Fault::to_string)
    }

    /// The summary and the first hint, for a judge that takes one line.
    pub(crate) fn in_one_line(&self) -> String {
        let hint = self.hints.first().map(|hint| format!(" (hint: {})", hint.message));
        self.summary() + &hint.unwrap_or_default()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", self.verdict, self.summary())?;
        self.fault.iter().flat_map(|fault| &fault.excerpt).try_for_each(|excerpt| f.write_str(excerpt))?;
        self.hints.iter().try_for_each(|hint| writeln!(f, "hint: {}", hint.message))?;
        self.notes.iter().try_for_each(|note| writeln!(f, "note: {note}"))
    }
}
