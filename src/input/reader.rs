//! Numbers to cases: whether a count comes first, three numbers to each board, and what may follow the last.

use std::collections::VecDeque;

use super::case;
use super::error::{InputError, InputErrorKind};
use super::lexer::{Lexer, Number, Token};
use crate::board::Board;
use crate::format::{Count, Format};
use crate::input::Surplus;
use crate::io::ReadBuffer;

/// The largest `k` that is read unless a caller raises it: a gigabyte of letters.
pub(crate) const DEFAULT_MAX_K: u8 = 15;
/// How much of the first line is held while we find out whether it starts with a count.
const HELD_NUMBERS: usize = 3 << 12;

/// Reads an input by one format, and knows no other.
pub(super) struct CaseReader<'a> {
    pub lexer: Lexer<'a>,
    pub format: &'a Format,
    pub max_k: u8,
    pub typed: bool,
    started: bool,
    pub count: Option<u64>,
    read: u64,
    /// Numbers that were read ahead, to count those of the first line.
    held: VecDeque<Number>,
    /// The line of the last number taken.
    last_line: u64,
    pub surplus: Option<Surplus>,
}

impl<'a> CaseReader<'a> {
    /// Reads nothing until the first case is asked for.
    pub fn new(input: ReadBuffer<'a>, format: &'a Format, max_k: u8) -> Self {
        Self {
            lexer: Lexer::new(input),
            format,
            max_k: max_k.min(Board::MAX_K),
            typed: false,
            started: false,
            count: None,
            read: 0,
            held: VecDeque::new(),
            last_line: 1,
            surplus: None,
        }
    }

    /// The next case, if it is a line of three plain numbers that make a board. This is only a shortcut.
    #[inline(always)]
    pub fn plain_case(&mut self) -> Option<Board> {
        if !self.started || !self.held.is_empty() || self.count == Some(self.read) {
            return None;
        }
        let ([size, first, second], length) = self.lexer.plain_line()?;
        if self.closes(size) {
            return None;
        }
        let board = case::board(
            case::k(size, self.format, self.max_k).ok()?,
            [first, second],
            self.format,
        )
        .ok()?;
        self.lexer.pass_line(length);
        (self.read, self.last_line) = (self.read + 1, size.line);
        Some(board)
    }

    /// The next case, however it is written, or `None` at a proper end.
    #[inline]
    pub(super) fn advance(&mut self) -> Result<Option<Board>, InputError> {
        if !self.started {
            self.start()?;
        }
        if self.count == Some(self.read) {
            return self.finish().map(|()| None);
        }
        let Some(size) = self.number()? else {
            return match self.count {
                Some(count) => Err(InputErrorKind::TooFewCases {
                    count,
                    found: self.read,
                }
                .at(self.last_line)),
                None if self.format.count == Count::UntilZero => {
                    Err(InputErrorKind::NoClosingZero.at(self.last_line))
                }
                None => Ok(None),
            };
        };
        if self.closes(size) {
            return self.close().map(|()| None);
        }
        let board = self.rest_of_case(size)?;
        self.read += 1;
        Ok(Some(board))
    }

    #[inline(always)]
    fn closes(&self, size: Number) -> bool {
        size.value == 0 && self.format.count == Count::UntilZero
    }

    /// Reads what follows a closing 0. That may be the rest of a case of zeros.
    #[cold]
    fn close(&mut self) -> Result<(), InputError> {
        self.count = Some(self.read);
        if self.typed && self.held.is_empty() && self.lexer.line_is_done()? {
            return Ok(());
        }
        for zeros in 0.. {
            match self.number()? {
                None => break,
                Some(Number { value: 0, .. }) if zeros < 2 => {}
                Some(Number { value, line }) => {
                    return Err(InputErrorKind::AfterTheZero(value).at(line));
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn rest_of_case(&mut self, size: Number) -> Result<Board, InputError> {
        let k = case::k(size, self.format, self.max_k)?;
        let first = self
            .number()?
            .ok_or_else(|| InputErrorKind::CutShort { numbers: 1 }.at(self.last_line))?;
        let second = self
            .number()?
            .ok_or_else(|| InputErrorKind::CutShort { numbers: 2 }.at(self.last_line))?;
        case::board(k, [first, second], self.format)
    }

    #[inline]
    fn number(&mut self) -> Result<Option<Number>, InputError> {
        let number = match self.held.pop_front() {
            Some(number) => number,
            None => loop {
                match self.lexer.token()? {
                    Token::Number(number) => break number,
                    Token::LineEnd => {}
                    Token::End => return Ok(None),
                }
            },
        };
        self.last_line = number.line;
        Ok(Some(number))
    }

    fn start(&mut self) -> Result<(), InputError> {
        self.started = true;
        let first = self.lexer.first_number(self.format)?;
        self.last_line = first.line;
        self.held.push_back(first);
        let counted = match self.format.count {
            Count::Line => true,
            Count::None | Count::UntilZero => false,
            Count::Auto => self.first_line_has_count()?,
        };
        if counted {
            self.held.pop_front();
            self.count = Some(
                u64::try_from(first.value)
                    .map_err(|_| InputErrorKind::NegativeCount(first.value).at(first.line))?,
            );
        }
        Ok(())
    }

    /// `2 1 2` is a case with no count, but `2` and `1 2 1 2` start with one: their numbers make no whole cases.
    fn first_line_has_count(&mut self) -> Result<bool, InputError> {
        while self.held.len() < HELD_NUMBERS {
            match self.lexer.token()? {
                Token::Number(number) => self.held.push_back(number),
                Token::LineEnd | Token::End => return Ok(!self.held.len().is_multiple_of(3)),
            }
        }
        // The line may be the whole file. Thousands of cases do not line up by chance.
        let is_case = |&[size, first, second]: &[Number; 3]| {
            case::k(size, self.format, Board::MAX_K)
                .and_then(|k| case::board(k, [first, second], self.format))
                .is_ok()
        };
        let could_count_them = self.held[0].value >= (HELD_NUMBERS / 3) as i64;
        Ok(could_count_them
            && !self
                .held
                .make_contiguous()
                .as_chunks()
                .0
                .iter()
                .all(is_case))
    }

    /// Reads what follows the counted cases. Whole cases on new lines are only unused. Anything else means that
    /// the numbers were shifted, as in `1` and then `2 1 1 1`.
    #[cold]
    fn finish(&mut self) -> Result<(), InputError> {
        let (count, last_line) = (self.read, self.last_line);
        if self.typed && self.held.is_empty() && self.lexer.line_is_done()? {
            return Ok(());
        }
        let Some(first) = self.number()? else {
            return Ok(());
        };
        let leftover = || {
            InputErrorKind::Leftover {
                value: first.value,
                count,
            }
            .at(first.line)
        };
        if first.line == last_line {
            return Err(leftover());
        }
        let (mut next, mut unused) = (Some(first), 0);
        while let Some(size) = next {
            self.rest_of_case(size).map_err(|error| {
                if error.is_about_a_number() {
                    leftover()
                } else {
                    error
                }
            })?;
            unused += 1;
            next = self.number()?;
        }
        self.surplus = Some(Surplus {
            line: first.line,
            count,
            unused,
        });
        Ok(())
    }
}
