//! Holds a program to the labels that it used on another board.
//!
//! One board alone may be numbered from anywhere. A program that starts from 1 on its first board and from
//! 22 on its second has not reset its counter.

use crate::board::{Board, Grid};
use crate::verify::report::{FaultKind, RawFault};

/// How one program labels its boards. What is `None` is free.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LabelScheme {
    pub hole_symbol: Option<String>,
    pub first: Option<u64>,
}

impl LabelScheme {
    /// Checks a board that is valid in itself.
    pub fn check(&self, grid: &Grid, board: Board) -> Result<(), Box<RawFault>> {
        let (hole, found) = (board.hole(), || grid.text(board.hole()));
        if let Some(learned) = self
            .hole_symbol
            .clone()
            .filter(|learned| *learned != found())
        {
            return Err(FaultKind::HoleSymbolChanged {
                found: found(),
                learned,
            }
            .at(hole)
            .shown_in(grid));
        }
        let Some(learned) = self.first else {
            return Ok(());
        };
        match grid
            .around(hole)
            .filter_map(|(cell, label)| Some((label.as_number()?, cell)))
            .min()
        {
            // Three zeros in an L pass for a tile on one board alone, but not where the program starts at 1.
            Some((0, cell)) if learned > 0 => Err(FaultKind::Uncovered { mark: "0".into() }
                .at(cell)
                .shown_in(grid)),
            Some((found, cell)) if found != learned => {
                Err(FaultKind::FirstNumberChanged { found, learned }
                    .at(cell)
                    .shown_in(grid))
            }
            _ => Ok(()),
        }
    }
}
