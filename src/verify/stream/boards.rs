//! Checks an output board by board as it arrives, in the notation's own way.

use std::io::Read;

use super::known::KnownBoards;
use super::label_rows::LabelRows;
use super::list_rows::ListRows;
use super::script::Script;
use super::shape_rows::ShapeRows;
use super::tokens::Tokens;
use super::witness::Witness;
use crate::format::{Format, Notation};
use crate::messages::{Cause, Flaw};
use crate::model::Board;
use crate::verify::check::{Allowances, ColorRules, LenientRules, NumberRules};
use crate::verify::labelling::{Numerals, opens_with_numbers};

enum Rows<'a> {
    Shapes(Box<ShapeRows>),
    Numbers(LabelRows<NumberRules<'a>>),
    Colors(LabelRows<ColorRules>),
    Lenient(Box<LabelRows<LenientRules<'a>>>),
    List(ListRows<'a>),
}

pub(crate) struct BoardStream<'a> {
    pub tokens: Tokens<'a>,
    pub(super) format: &'a Format,
    rows: Rows<'a>,
    known: KnownBoards,
}

impl<'a> BoardStream<'a> {
    /// Takes tokens in the format's notation, whatever the whitespace.
    pub fn strict(output: &'a mut dyn Read, format: &'a Format) -> Self {
        let rows = match format.notation {
            Notation::Shapes => Rows::Shapes(ShapeRows::new(format).into()),
            Notation::Numbers => {
                let script = Script::Numbers(Numerals::new(format.hole_mark(), false));
                Rows::Numbers(LabelRows::new(NumberRules::new(format, script.hole()), script))
            }
            Notation::Colors => {
                let script = Script::colors(format);
                Rows::Colors(LabelRows::new(ColorRules { hole: script.hole() }, script))
            }
            Notation::Elbows | Notation::Cells => Rows::List(ListRows::new(format)),
        };
        Self { tokens: Tokens::new(output, format, false), format, rows, known: KnownBoards::new() }
    }

    /// Takes a row a line, in the format's notation or in numbers.
    pub fn lenient(output: &'a mut dyn Read, format: &'a Format) -> Self {
        let mut tokens = Tokens::new(output, format, true);
        let regions = |script: Script| {
            Rows::Lenient(LabelRows::new(LenientRules::new(format, script.hole()), script).into())
        };
        let rows = match format.notation {
            Notation::Elbows | Notation::Cells => Rows::List(ListRows::new(format)),
            Notation::Numbers => regions(Script::Numbers(Numerals::new(format.hole_mark(), true))),
            _ if opens_with_numbers(tokens.opening(), format) => {
                regions(Script::Numbers(Numerals::new(format.hole.as_deref().unwrap_or("0"), true)))
            }
            Notation::Shapes => Rows::Shapes(ShapeRows::new(format).into()),
            Notation::Colors => regions(Script::colors(format)),
        };
        Self { tokens, format, rows, known: KnownBoards::new() }
    }

    /// Passes the header of a case, if the format has one.
    #[inline]
    pub fn header(&mut self, case: u64) -> Result<(), Box<Flaw>> {
        let Some(header) = self.format.header_of(case) else { return Ok(()) };
        let passed = self.tokens.expect(header.as_bytes(), false, false);
        passed.map_err(|_| Cause::Header { expected: header, found: self.tokens.upcoming() }.nowhere())
    }

    /// Reads one board. Unless `checking`, only a flaw that makes it unreadable is looked for.
    #[inline]
    pub fn board(&mut self, board: Board, checking: bool, witness: Witness<'_>) -> Result<(), Box<Flaw>> {
        if witness.is_none() && self.known.pass(&mut self.tokens, board) {
            return Ok(());
        }
        let start = KnownBoards::start(&self.tokens);
        self.read_board(board, checking, witness)?;
        if checking {
            self.known.learn(&self.tokens, board, start);
        }
        Ok(())
    }

    fn read_board(&mut self, board: Board, checking: bool, witness: Witness<'_>) -> Result<(), Box<Flaw>> {
        let tokens = &mut self.tokens;
        match &mut self.rows {
            Rows::Shapes(rows) => rows.board(tokens, board, checking, witness),
            Rows::Numbers(rows) => rows.board(tokens, board, checking, witness),
            Rows::Colors(rows) => rows.board(tokens, board, checking, witness),
            Rows::Lenient(rows) => rows.board(tokens, board, checking, witness),
            Rows::List(rows) => rows.board(tokens, board, checking, witness),
        }
    }

    pub fn allowances(&self) -> Allowances {
        if let Rows::Lenient(rows) = &self.rows {
            rows.rules.allowances.clone()
        } else {
            Allowances::default()
        }
    }
}
