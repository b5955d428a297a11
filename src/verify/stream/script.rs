//! Reads one row of a grid of numbers or colors, as labels.

use super::letter_row::read_letter_row;
use super::tokens::{Tokens, foreign};
use crate::format::Format;
use crate::messages::Flaw;
use crate::model::{Board, Cell, Label};
use crate::verify::labelling::{Alphabet, Numerals};

/// What the cells of a grid are written in.
pub(super) enum Script {
    Numbers(Numerals),
    /// With room for the codes of one row.
    Colors(Box<Alphabet>, Vec<u8>),
}

impl Script {
    pub fn colors(format: &Format) -> Self {
        Self::Colors(Alphabet::colors(format).into(), vec![])
    }

    /// The label of the mark that the hole should bear.
    pub fn hole(&self) -> Label {
        match self {
            Self::Numbers(numerals) => numerals.hole(),
            Self::Colors(alphabet, _) => alphabet.hole(),
        }
    }

    pub fn names(&self) -> &[String] {
        match self {
            Self::Numbers(numerals) => &numerals.names,
            Self::Colors(alphabet, _) => &alphabet.names,
        }
    }

    /// Replaces `labels` with that row of the board.
    #[inline]
    pub fn read_row(
        &mut self,
        tokens: &mut Tokens<'_>,
        board: Board,
        row: u32,
        labels: &mut Vec<Label>,
    ) -> Result<(), Box<Flaw>> {
        let side = board.side();
        labels.clear();
        let numerals = match self {
            Self::Numbers(numerals) => numerals,
            Self::Colors(alphabet, codes) => {
                read_letter_row(tokens, alphabet, side, row, codes)?;
                labels.extend(codes.iter().map(|&code| alphabet.label(code)));
                return Ok(());
            }
        };
        tokens.start_row();
        loop {
            tokens.plain_numbers(labels, side as usize, Label::number);
            if labels.len() == side as usize {
                return tokens.end_row().map_err(|cause| cause.at(Cell::new(row, side - 1)));
            }
            let cell = Cell::new(row, labels.len() as u32);
            let label = |token| numerals.label(token, cell == board.hole()).ok_or_else(|| foreign(token));
            labels.push(tokens.word().and_then(label).map_err(|cause| cause.at(cell))?);
        }
    }
}
