//! The streaming path: input and output side by side, in a few rows of memory.

use std::io::Read;

use super::exact::Exact;
use super::outcome::{Failure, Outcome};
use super::stream::{BoardStream, Keeper};
use super::verifier::{Mode, Verifier, VerifyError};
use crate::format::{Fit, Misfit};
use crate::input::Cases;
use crate::io::Replay;
use crate::messages::catalogue::fault;
use crate::model::{Board, Grid};

impl Verifier {
    fn stream<'a>(&'a self, output: &'a mut dyn Read) -> BoardStream<'a> {
        if self.mode == Mode::Lenient {
            BoardStream::lenient(output, &self.format)
        } else {
            BoardStream::strict(output, &self.format)
        }
    }

    /// Reads all the input whatever the output does, since a bad input outranks every verdict.
    pub(super) fn streamed(
        &self,
        input: &mut dyn Read,
        output: &mut dyn Read,
    ) -> Result<Outcome, VerifyError> {
        let mut cases = Cases::new(input, &self.format, self.max_k);
        let mut stream = self.stream(output);
        let mut exact = self.is_exact().then(|| Exact::new(&self.format));
        let fits: [Fit; Board::MAX_K as usize + 1] = std::array::from_fn(|k| self.format.fit(k as u8));
        let mut outcome = Outcome::default();
        // After a wrong board the rest is still read, as a judge would find a token missing or extra.
        let mut reading = true;
        while let Some(board) = cases.next_case()? {
            outcome.cases += 1;
            let (case, checking) = (outcome.cases, outcome.failure.is_none());
            let checked = match (fits[usize::from(board.k())], &mut exact) {
                (Fit::Unreadable(misfit), exact)
                    if self.mode != Mode::Lenient && (exact.is_none() || misfit == Misfit::BlankHole) =>
                {
                    return Err(VerifyError::Misfit { case, reason: misfit.to_string() });
                }
                _ if !reading => continue,
                (Fit::Unreadable(_), Some(exact)) => {
                    exact.compare_text(&mut stream.tokens, case, board).inspect_err(|_| reading = false)
                }
                (_, Some(exact)) if checking => {
                    stream.header(case).and_then(|()| exact.compare(&mut stream, board))
                }
                _ => stream.header(case).and_then(|()| stream.board(board, checking, None)),
            };
            if let Err(flaw) = checked {
                reading &= !flaw.cause.is_unreadable();
                self.record(&mut outcome, Failure { case: Some((case, board)), flaw });
            }
        }
        if reading && let Err(cause) = stream.tokens.finish() {
            self.record(&mut outcome, Failure { case: None, flaw: cause.nowhere() });
        }
        (outcome.surplus, outcome.allowances) = (cases.surplus(), stream.allowances());
        stream.tokens.take_error().map_or(Ok(outcome), |error| Err(VerifyError::Output(error)))
    }

    /// The first flaw stands, unless a later one makes the output unreadable.
    #[cold]
    fn record(&self, outcome: &mut Outcome, failure: Failure) {
        if outcome.failure.is_some() && !failure.flaw.cause.is_unreadable() {
            return;
        }
        if let Some(Failure { case: Some((case, board)), flaw }) = outcome.failure.replace(failure) {
            outcome
                .notes
                .add(&format!("before that, {}", fault(&flaw, Some(case), Some(board), &self.format)));
        }
    }

    /// Reads both files again as far as one case, and keeps its cells.
    pub(super) fn capture(
        &self,
        input: &mut Replay<'_>,
        output: &mut Replay<'_>,
        case: u64,
    ) -> Option<(Board, Grid)> {
        (input.restart() && output.restart()).then_some(())?;
        let (mut cases, mut stream) = (Cases::new(input, &self.format, self.max_k), self.stream(output));
        for earlier in 1..case {
            stream.header(earlier).ok()?;
            stream.board(cases.next_case().ok()??, false, None).ok()?;
        }
        let board = cases.next_case().ok()??;
        let mut keeper = Keeper::new(board, &self.format)?;
        stream
            .header(case)
            .and_then(|()| stream.board(board, false, Some(&mut |seen| keeper.keep(&seen))))
            .ok()?;
        Some((board, keeper.grid))
    }
}
