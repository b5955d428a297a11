//! Picks the reading, words the fault and adds hints.
//!
//! Every output first takes the streaming path. If that reads it to the end, its verdict stands. If
//! not, and the reading is a teacher's, the finder starts again from the first byte.

use std::io;

use super::check::check_grid;
use super::find::Page;
use super::outcome::Outcome;
use super::report::Report;
use super::{found, hints};
use crate::format::{Format, FormatError};
use crate::input::{Cases, DEFAULT_MAX_K, InputError};
use crate::io::{Replay, Source};
use crate::model::Board;

/// A strict reading searches no more than this for hints, so that a judge gets its verdict quickly.
const MOST_BYTES_FOR_HINTS: usize = 1 << 20;

/// How an output is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// As a teacher reads: prompts, padding, brackets and any labelling of the tiles are fine.
    #[default]
    Lenient,
    /// As a judge reads: tokens in the format's notation and nothing else. Whitespace is free.
    Strict,
    /// Strict, and the tiling and its numbering must be the [`Solver`](crate::Solver)'s own.
    Exact,
}

/// Why there is no verdict. None of these is the fault of the output's author.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The input is malformed, or could not be read.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The output could not be read.
    #[error("cannot read the output")]
    Output(#[source] io::Error),
    /// The format has no way to write one of the boards as separate tokens.
    #[error("case {case} cannot be read strictly: {reason}")]
    #[non_exhaustive]
    Misfit {
        /// From 1.
        case: u64,
        /// Names the flag at fault.
        reason: String,
    },
}

/// Judges outputs. Any valid tiling passes, and no invalid one does.
///
/// Clean output is judged as a stream: time follows its size, and memory a board's side, plus one bit
/// for each numbered tile or each cell of a tile list. Other output is searched, up to 64 MiB.
///
/// ```
/// use tromino::{Format, Mode, Verdict, Verifier};
///
/// let verifier = Verifier::new(Format::default())?;
/// let report = verifier.verify("1 1 1", "Board: [[-1, 7], [7, 7]]")?;
/// assert_eq!(report.verdict, Verdict::Accepted);
///
/// let report = verifier.mode(Mode::Strict).verify("1 1 2", "bb\n*b\n")?;
/// assert_eq!(report.verdict, Verdict::WrongAnswer);
/// assert_eq!(report.hints[0].kind, "row-column-swapped");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Verifier {
    pub(super) format: Format,
    pub(super) mode: Mode,
    pub(super) max_k: u8,
    pub(super) keeps_valid_boards: bool,
}

impl Verifier {
    /// A lenient verifier. Fails if the format's fields cannot work together.
    pub fn new(format: Format) -> Result<Self, FormatError> {
        format.validate()?;
        Ok(Self { format, mode: Mode::Lenient, max_k: DEFAULT_MAX_K, keeps_valid_boards: false })
    }

    /// Sets how outputs are read. Under a preset whose judge compares text, strict means exact.
    #[must_use]
    pub fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// The largest `k` that an input may ask for: 15 unless set, and never above [`Board::MAX_K`].
    #[must_use]
    pub fn max_k(self, max_k: u8) -> Self {
        Self { max_k: max_k.min(Board::MAX_K), ..self }
    }

    /// Gives an accepted report its evidence too, at the cost of reading the first board twice.
    #[doc(hidden)]
    #[must_use]
    pub fn keeps_valid_boards(self, keeps_valid_boards: bool) -> Self {
        Self { keeps_valid_boards, ..self }
    }

    /// Judges `output` as the answer to the cases of `input`.
    pub fn verify<'a>(
        &self,
        input: impl Into<Source<'a>>,
        output: impl Into<Source<'a>>,
    ) -> Result<Report, VerifyError> {
        let outcome = self.judge(&mut input.into().0, &mut output.into().0)?;
        Ok(outcome.into_report(&self.format))
    }

    /// Judges the output of a program that reads nothing, always leniently.
    ///
    /// It takes the last board of the largest size in `output`, and its one lone cell as the hole.
    ///
    /// ```
    /// use tromino::{Format, Verdict, Verifier};
    ///
    /// let report = Verifier::new(Format::default())?.verify_without_input("Result:\n1 1\n1 0\n")?;
    /// assert_eq!(report.verdict, Verdict::Accepted);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verify_without_input<'a>(&self, output: impl Into<Source<'a>>) -> Result<Report, VerifyError> {
        let bytes = output.into().0.rest(Page::MOST_BYTES).map_err(VerifyError::Output)?;
        let (mut outcome, page) =
            found::judge_alone(bytes.as_deref().unwrap_or_default(), &self.format, self.max_k);
        match bytes {
            Some(_) => hints::add_without_input(&mut outcome, &page, &self.format),
            None => outcome.notes.add(TOO_LARGE),
        }
        Ok(outcome.into_report(&self.format))
    }

    pub(super) fn is_exact(&self) -> bool {
        self.mode == Mode::Exact || self.mode == Mode::Strict && self.format.compares_text
    }

    fn judge(&self, input: &mut Replay<'_>, output: &mut Replay<'_>) -> Result<Outcome, VerifyError> {
        let mut outcome = self.streamed(input, output)?;
        if outcome.is_unreadable() {
            return self.search(outcome, input, output);
        }
        let failing = outcome.failure.as_ref().and_then(|failure| failure.case);
        if let Some(case) = failing.map(|(case, _)| case).or(self.keeps_valid_boards.then_some(1)) {
            outcome.shown = self.capture(input, output, case);
        }
        if failing.is_none() {
            return Ok(outcome);
        }
        // A whole grid tells how far a region goes, where a few rows could not.
        if let (Mode::Lenient, false, Some(failure), Some((board, grid))) =
            (self.mode, self.format.notation.is_list(), &mut outcome.failure, &outcome.shown)
            && let Err(flaw) = check_grid(grid, *board, &self.format)
        {
            failure.flaw = flaw;
        }
        hints::add_for_board(&mut outcome, &self.format);
        if self.format.notation.is_list()
            && let Ok((boards, bytes)) = self.reread(input, output, MOST_BYTES_FOR_HINTS)?
        {
            hints::add_for_list(&mut outcome, &bytes, &boards, &self.format);
        }
        Ok(outcome)
    }

    /// Hands an output that is not clean to the finder, for a verdict or else for hints.
    fn search(
        &self,
        mut streamed: Outcome,
        input: &mut Replay<'_>,
        output: &mut Replay<'_>,
    ) -> Result<Outcome, VerifyError> {
        let lenient = self.mode == Mode::Lenient;
        let (boards, bytes) = match self.reread(
            input,
            output,
            if lenient { Page::MOST_BYTES } else { MOST_BYTES_FOR_HINTS },
        )? {
            Ok(both) => both,
            Err(why_not) => {
                if lenient {
                    streamed.notes.add(why_not);
                }
                return Ok(streamed);
            }
        };
        let mut outcome = hints::judge_and_add(&bytes, &boards, &self.format, &mut |_, _| Ok(()));
        outcome.surplus = streamed.surplus;
        if !lenient {
            hints::add_for_strict(&mut streamed, outcome, &self.format);
            return Ok(streamed);
        }
        // An output that starts clean is best described by where it stopped being so.
        let got_somewhere =
            streamed.failure.as_ref().and_then(|failure| failure.flaw.cell).is_some_and(|cell| cell.row > 0);
        if outcome.is_unreadable() && got_somewhere && boards.len() == 1 {
            outcome.failure = streamed.failure;
        }
        Ok(outcome)
    }

    /// The cases and the whole output, or why they cannot be had.
    fn reread(
        &self,
        input: &mut Replay<'_>,
        output: &mut Replay<'_>,
        most: usize,
    ) -> Result<Reread, VerifyError> {
        if !(input.restart() && output.restart()) {
            return Ok(Err(ALREADY_GONE));
        }
        let Some(bytes) = output.rest(most).map_err(VerifyError::Output)? else { return Ok(Err(TOO_LARGE)) };
        let (mut cases, mut boards) = (Cases::new(input, &self.format, self.max_k), Vec::new());
        while let Some(board) = cases.next_case()? {
            // The list must not outgrow the output that it is compared with.
            if boards.len() > bytes.len().max(1 << 16) {
                return Ok(Err(TOO_SHORT));
            }
            boards.push(board);
        }
        Ok(Ok((boards, bytes)))
    }
}

type Reread = Result<(Vec<Board>, Vec<u8>), &'static str>;

const TOO_LARGE: &str = "the output is over 64 MiB, so it was not searched for boards among other text";
const TOO_SHORT: &str =
    "the output has fewer bytes than the input has cases, so it was not searched for boards";
const ALREADY_GONE: &str = "only the first 8 MiB of a pipe are kept, so the output was not searched for boards among other text; pass it as a file";
