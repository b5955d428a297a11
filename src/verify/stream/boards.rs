//! Judges an output case by case as it arrives, in the notation's own way.

use std::io::Read;

use super::known::KnownBoards;
use super::label_rows::{LabelRows, Spelling};
use super::list_rows::ListRows;
use super::shape_rows::ShapeRows;
use super::tokens::Reader;
use crate::format::{Format, Notation};
use crate::io::quote;
use crate::messages::{Cause, Flaw};
use crate::model::{Board, Cell};
use crate::verify::check::{ColorRules, LenientRules, NumberRules, Remarks};
use crate::verify::labelling::Alphabet;

/// One row, or one line of a tile list, as it was read.
pub(crate) enum Seen<'a> {
    Letters(&'a [u8], &'a Alphabet),
    /// With the names that the labels refer to.
    Labels(&'a [u64], &'a [String]),
    /// The line's words, a symbol as its shape's index, and its cells if they are on the board.
    Tile(&'a [u64], Option<[Cell; 3]>),
}

pub(super) type Witness<'a> = Option<&'a mut dyn FnMut(Seen<'_>)>;

enum Rows<'a> {
    Shapes(Box<ShapeRows>),
    Numbers(LabelRows<NumberRules<'a>>),
    Colors(LabelRows<ColorRules>),
    Lenient(Box<LabelRows<LenientRules<'a>>>),
    List(ListRows<'a>),
}

pub(crate) struct Stream<'a> {
    pub reader: Reader<'a>,
    format: &'a Format,
    rows: Rows<'a>,
    known: KnownBoards,
}

impl<'a> Stream<'a> {
    /// Reads as a judge does: tokens in the format's notation, whatever the whitespace.
    pub fn strict(output: &'a mut dyn Read, format: &'a Format) -> Self {
        let rows = match format.notation {
            Notation::Shapes => Rows::Shapes(ShapeRows::new(format).into()),
            Notation::Numbers => {
                let spelling = Spelling::numbers(format.hole_mark(), false);
                Rows::Numbers(LabelRows::new(NumberRules::new(format, spelling.hole()), spelling))
            }
            Notation::Colors => {
                let spelling = Spelling::colors(format.hole_mark());
                Rows::Colors(LabelRows::new(ColorRules { hole: spelling.hole() }, spelling))
            }
            Notation::Elbows | Notation::Cells => Rows::List(ListRows::new(format)),
        };
        Self { reader: Reader::new(output, format, false), format, rows, known: KnownBoards::new() }
    }

    /// Reads clean output as a teacher does: a row a line, in the format's notation or in numbers.
    pub fn lenient(output: &'a mut dyn Read, format: &'a Format) -> Self {
        let mut reader = Reader::new(output, format, true);
        let regions = |spelling: Spelling| {
            Rows::Lenient(LabelRows::new(LenientRules::new(format, spelling.hole()), spelling).into())
        };
        let rows = match format.notation {
            Notation::Elbows | Notation::Cells => Rows::List(ListRows::new(format)),
            Notation::Numbers => regions(Spelling::numbers(format.hole_mark(), true)),
            _ if starts_with_numbers(&mut reader, format) => {
                regions(Spelling::numbers(format.hole.as_deref().unwrap_or("0"), true))
            }
            Notation::Shapes => Rows::Shapes(ShapeRows::new(format).into()),
            Notation::Colors => regions(Spelling::colors(format.hole_mark())),
        };
        Self { reader, format, rows, known: KnownBoards::new() }
    }

    /// Passes the header of a case, if the format has one.
    #[inline]
    pub fn header(&mut self, case: u64) -> Result<(), Box<Flaw>> {
        let Some(header) = self.format.header_of(case) else { return Ok(()) };
        let passed = self.reader.expect(header.as_bytes(), false, false);
        passed
            .map_err(|_| Cause::Header { expected: quote(&header), found: self.reader.upcoming() }.nowhere())
    }

    /// Reads one board. Unless `judging`, only a flaw that makes it unreadable is looked for.
    #[inline]
    pub fn board(&mut self, board: Board, judging: bool, witness: Witness<'_>) -> Result<(), Box<Flaw>> {
        if witness.is_none() && self.known.pass(&mut self.reader, board) {
            return Ok(());
        }
        let start = KnownBoards::mark(&self.reader);
        self.read_board(board, judging, witness)?;
        if judging {
            self.known.learn(&self.reader, board, start);
        }
        Ok(())
    }

    fn read_board(&mut self, board: Board, judging: bool, witness: Witness<'_>) -> Result<(), Box<Flaw>> {
        let reader = &mut self.reader;
        match &mut self.rows {
            Rows::Shapes(rows) => rows.board(reader, board, judging, witness),
            Rows::Numbers(rows) => rows.board(reader, board, judging, witness),
            Rows::Colors(rows) => rows.board(reader, board, judging, witness),
            Rows::Lenient(rows) => rows.board(reader, board, judging, witness),
            Rows::List(rows) => rows.board(reader, board, judging, witness),
        }
    }

    pub fn remarks(&self) -> Remarks {
        if let Rows::Lenient(rows) = &self.rows { rows.rules.remarks.clone() } else { Remarks::default() }
    }
}

/// Whether the output opens with more digits than letters, though the format's symbols are no digits.
fn starts_with_numbers(reader: &mut Reader<'_>, format: &Format) -> bool {
    let start = reader.scanner.fill(1024);
    let cells = || start.iter().take(1024).filter(|byte| !byte.is_ascii_whitespace());
    let digits = cells().filter(|byte| byte.is_ascii_digit()).count();
    let letters = cells().filter(|byte| byte.is_ascii_lowercase() || !byte.is_ascii()).count();
    let digit_symbols =
        format.notation == Notation::Shapes && format.symbols.iter().any(char::is_ascii_digit);
    digits > letters && !digit_symbols
}
