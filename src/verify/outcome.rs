//! What one reading of an output came to, before it is put into words.

use super::check::Allowances;
use super::labelling::symbols_in_use;
use super::report::{Evidence, Hint, Report, Verdict};
use crate::format::Format;
use crate::input::Surplus;
use crate::messages::catalogue::{fault, note_remarks};
use crate::messages::{Flaw, Notes};
use crate::model::{Board, Grid};

pub(crate) struct Failure {
    /// Its number and its board, if the flaw belongs to one case.
    pub case: Option<(u64, Board)>,
    pub flaw: Box<Flaw>,
}

#[derive(Default)]
pub(crate) struct Outcome {
    pub cases: u64,
    pub surplus: Option<Surplus>,
    pub failure: Option<Failure>,
    pub allowances: Allowances,
    pub notes: Notes,
    pub hints: Vec<Hint>,
    /// The board at fault, or else the first one.
    pub shown: Option<(Board, Grid)>,
}

impl Outcome {
    pub fn is_unreadable(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.flaw.cause.is_unreadable())
    }

    pub fn into_report(mut self, format: &Format) -> Report {
        note_remarks(&self.allowances, &mut self.notes);
        if let Some(surplus) = self.surplus {
            self.notes.add(&format!("in the input, {surplus}"));
        }
        let unreadable = self.is_unreadable();
        let mut report = Report::accepted(self.cases, self.notes.into_vec());
        report.hints = self.hints;
        report.evidence = self.shown.map(|(board, grid)| {
            let faulty = self.failure.as_ref().map(|failure| failure.flaw.faulty.clone()).unwrap_or_default();
            Evidence { board, symbols: symbols_in_use(&grid, board.hole(), format), grid, faulty }
        });
        if let Some(Failure { case, flaw }) = self.failure {
            let (number, board) = case.unzip();
            report.verdict = if unreadable { Verdict::Unreadable } else { Verdict::WrongAnswer };
            report.fault = Some(fault(&flaw, number, board, format));
        }
        report
    }
}
