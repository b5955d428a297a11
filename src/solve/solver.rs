//! Reads the cases of an input and writes the answer to each in turn.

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

/// A problem that did not stop the solver. Each kind is reported once.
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
        "case {case}: the window lies outside this board of side {side}, \
         so nothing of it is printed"
    )]
    Outside { case: u64, side: u32 },
}

/// What [`Solver::solve_watched`] reports to its callback.
pub(crate) enum Event {
    /// A case is about to be written.
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the progress bar reads the fields")
    )]
    Case {
        /// The number of the case, counted from 1.
        number: u64,
        /// The number of cases, if the input starts with a count.
        of: Option<u64>,
        /// The board that is about to be written.
        board: Board,
    },
    /// The solver met a problem and carries on.
    Warning(Warning),
}

/// Writes the divide-and-conquer tiling of boards in one format.
///
/// The time taken is proportional to the size of the output. Memory grows with a board's side, not
/// with its area or with the number of cases.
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

    /// Sets the largest `k` that an input may ask for. The default is 15, and a value above
    /// [`Board::MAX_K`] counts as that limit.
    #[must_use]
    pub fn max_k(self, max_k: u8) -> Self {
        Self { max_k, ..self }
    }

    /// Writes only these rows and columns of each board, counted from 0 at the top left.
    ///
    /// The time taken then depends only on the window's size and on `k`. This fails for a tile
    /// list, which has no rows.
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

    /// Works like [`Self::solve`], and calls `watch` for each case and warning. If the input is
    /// `typed` at a terminal, reading stops after the last counted case.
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
        if let Some(error) = write_error {
            return Err(SolveError::Output(error));
        }
        sink.borrow_mut().flush().map_err(SolveError::Output)?;
        ending?;
        if let Some(surplus) = surplus {
            watch(Event::Warning(Warning(WarningKind::Surplus(surplus))));
        }
        Ok(())
    }
}

/// Remembers which board sizes were checked and which warnings were given, so that none is
/// repeated.
#[derive(Default)]
struct Warnings {
    /// Bit `k` is set once a board of that `k` has been checked.
    sizes_seen: u32,
    warned_unreadable: bool,
    warned_outside: bool,
}

impl Warnings {
    /// Returns the warning that this case deserves, unless one of its kind was already given.
    #[inline]
    fn about(&mut self, solver: &Solver, case: u64, board: Board) -> Option<WarningKind> {
        if self.sizes_seen >> board.k() & 1 == 1 {
            return None;
        }
        self.sizes_seen |= 1 << board.k();
        if solver.window.on(board).is_none() {
            if self.warned_outside {
                return None;
            }
            self.warned_outside = true;
            let side = board.side();
            return Some(WarningKind::Outside { case, side });
        }
        let warning = match solver.format.fit(board.k()) {
            Fit::Apart => return None,
            Fit::RunTogether => WarningKind::RunTogether(case),
            Fit::Unreadable(error) => WarningKind::FitError(case, error),
        };
        if self.warned_unreadable {
            return None;
        }
        self.warned_unreadable = true;
        Some(warning)
    }
}

/// An input that flushes the output before each read, since a read may wait for the next case.
struct FlushingInput<'r, 'w, R> {
    input: R,
    sink: &'r RefCell<Sink<'w>>,
    /// A failed flush is stored here, so that a full disk is not blamed on the input.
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
