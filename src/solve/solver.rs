//! Input to answer, a case at a time.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::ops::Range;

use super::render::{Renderer, Sink, Window};
use crate::board::Board;
use crate::format::{Fit, FitError, Format, FormatError};
use crate::i18n::{Lang, Words};
use crate::input::{Cases, DEFAULT_MAX_K, InputError, Surplus};

/// Why solving stopped. The boards before it were written whole.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The input is malformed, or could not be read.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The output could not be written.
    #[error("cannot write the output")]
    Output(#[source] io::Error),
}

/// Something that a run went on in spite of. Each kind is given once.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Warning(WarningKind);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum WarningKind {
    #[error("{}", .0.words(Lang::En))]
    Surplus(Surplus),
    #[error("case {0}: some numbers fill their --width and run together")]
    RunTogether(u64),
    #[error("case {0}: {1}; it is printed all the same")]
    FitError(u64, FitError),
    #[error(
        "case {case}: the window lies outside this board of side {side}, so nothing of it is printed"
    )]
    Outside { case: u64, side: u32 },
}

/// What a run tells whoever watches it.
pub(crate) enum Event {
    /// A case is about to be written.
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the progress bar reads the fields")
    )]
    Case {
        /// From 1.
        number: u64,
        /// How many the input announced.
        of: Option<u64>,
        /// Its board.
        board: Board,
    },
    /// See [`Warning`].
    Warning(Warning),
}

/// Writes the divide-and-conquer tiling of boards in one format.
///
/// Time follows the size of the output. Memory follows a board's side, not its area, and does not
/// grow with the number of cases.
///
/// ```
/// use tromino::{Format, Solver};
///
/// let mut answer = Vec::new();
/// Solver::new(Format::default())?.solve("1\n2 1 2\n".as_bytes(), &mut answer)?;
/// assert_eq!(answer, b"c*bb\nccdb\ncddd\nccdd\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    format: Format,
    max_k: u8,
    window: Window,
}

impl Solver {
    /// Fails if the format's fields cannot work together.
    pub fn new(format: Format) -> Result<Self, FormatError> {
        format.validate()?;
        Ok(Self {
            format,
            max_k: DEFAULT_MAX_K,
            window: Window::WHOLE,
        })
    }

    /// The largest `k` that an input may ask for: 15 unless set, and never above [`Board::MAX_K`].
    #[must_use]
    pub fn max_k(self, max_k: u8) -> Self {
        Self { max_k, ..self }
    }

    /// Writes only these rows and columns of each board, counted from 0 at the top left.
    ///
    /// Time then follows the window's size and `k`. Fails for a tile list, which has no rows.
    ///
    /// ```
    /// use tromino::{Board, Cell, Format, Solver};
    ///
    /// let centre = (1 << 29) - 1..(1 << 29) + 1;
    /// let solver = Solver::new(Format::default())?.window(centre.clone(), centre)?;
    /// let mut text = Vec::new();
    /// solver.write_board(Board::new(30, Cell::new(0, 0)).unwrap(), &mut text)?;
    /// assert_eq!(text, b"dd\ndd\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn window(self, rows: Range<u32>, columns: Range<u32>) -> Result<Self, FormatError> {
        if self.format.notation.is_list() {
            return Err(FormatError::new(
                "--rows and --columns need a grid, but this format is a tile list",
            ));
        }
        Ok(Self {
            window: Window { rows, columns },
            ..self
        })
    }

    /// Writes one board, as the first case of a file.
    pub fn write_board(&self, board: Board, mut output: impl Write) -> io::Result<()> {
        let mut sink = Sink::new(&mut output);
        Renderer::new(&self.format, self.window.clone()).write_case(1, board, &mut sink)?;
        sink.flush()
    }

    /// Answers every case of `input`. Neither stream needs a buffer of its own.
    ///
    /// The output is flushed before each read, so a case is answered before the next must arrive.
    pub fn solve(&self, input: impl Read, output: impl Write) -> Result<Vec<Warning>, SolveError> {
        let mut warnings = Vec::new();
        self.solve_watched(input, output, false, |event| {
            if let Event::Warning(warning) = event {
                warnings.push(warning);
            }
        })?;
        Ok(warnings)
    }

    /// As [`Self::solve`], telling `watch` as it goes. Input that is `typed` ends after the last counted case.
    pub(crate) fn solve_watched(
        &self,
        input: impl Read,
        mut output: impl Write,
        typed: bool,
        mut watch: impl FnMut(Event),
    ) -> Result<(), SolveError> {
        let sink = RefCell::new(Sink::new(&mut output));
        let mut write_error = None;
        let input = FlushingInput {
            input,
            sink: &sink,
            write_error: &mut write_error,
        };
        let mut cases = Cases::maybe_typed(input, typed, &self.format, self.max_k);
        let mut renderer = Renderer::new(&self.format, self.window.clone());
        let mut warnings = Warnings::default();
        let mut number = 0;
        let ending = loop {
            let board = match cases.next_case() {
                Ok(Some(board)) => board,
                ending => break ending,
            };
            number += 1;
            if let Some(warning) = warnings.about(self, number, board) {
                watch(Event::Warning(Warning(warning)));
            }
            watch(Event::Case {
                number,
                of: cases.announced(),
                board,
            });
            renderer
                .write_case(number, board, &mut sink.borrow_mut())
                .map_err(SolveError::Output)?;
        };
        let surplus = cases.surplus();
        drop(cases);
        write_error
            .map_or_else(|| sink.borrow_mut().flush(), Err)
            .map_err(SolveError::Output)?;
        ending?;
        if let Some(surplus) = surplus {
            watch(Event::Warning(Warning(WarningKind::Surplus(surplus))));
        }
        Ok(())
    }
}

/// Remembers which sizes were looked at, and what was already said.
#[derive(Default)]
struct Warnings {
    sizes_seen: u32,
    said_unreadable: bool,
    said_outside: bool,
}

impl Warnings {
    #[inline]
    fn about(&mut self, solver: &Solver, case: u64, board: Board) -> Option<WarningKind> {
        if self.sizes_seen >> board.k() & 1 == 1 {
            return None;
        }
        self.sizes_seen |= 1 << board.k();
        let (warning, said) = match solver.format.fit(board.k()) {
            _ if solver.window.on(board).is_none() => (
                WarningKind::Outside {
                    case,
                    side: board.side(),
                },
                &mut self.said_outside,
            ),
            Fit::Apart => return None,
            Fit::RunTogether => (WarningKind::RunTogether(case), &mut self.said_unreadable),
            Fit::Unreadable(misfit) => (
                WarningKind::FitError(case, misfit),
                &mut self.said_unreadable,
            ),
        };
        (!std::mem::replace(said, true)).then_some(warning)
    }
}

/// An input that flushes the output before each read, since a read may wait for the next case.
struct FlushingInput<'r, 'w, R> {
    input: R,
    sink: &'r RefCell<Sink<'w>>,
    /// Kept apart, so that a full disk is not blamed on the input.
    write_error: &'r mut Option<io::Error>,
}

impl<R: Read> Read for FlushingInput<'_, '_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Err(error) = self.sink.borrow_mut().flush() {
            *self.write_error = Some(error);
            return Err(io::ErrorKind::Other.into());
        }
        self.input.read(buffer)
    }
}
