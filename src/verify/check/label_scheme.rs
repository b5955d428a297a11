//! Checks that a program labels a board in the same way as it labelled another one.
//!
//! One board alone may be numbered from anywhere. A program that starts from 1 on its first board
//! and from 22 on its second has not reset its counter.

use crate::board::{Board, Grid};
use crate::verify::report::{FaultKind, RawFault};

/// How one program labels its boards. A field that is `None` is not checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LabelScheme {
    pub hole_symbol: Option<String>,
    /// The lowest number that a tile has.
    pub first: Option<u64>,
}

impl LabelScheme {
    /// Checks that a board, already known to be a valid tiling, follows this scheme.
    pub fn check(&self, grid: &Grid, board: Board) -> Result<(), Box<RawFault>> {
        let hole = board.hole();
        if let Some(learned) = &self.hole_symbol {
            let found = grid.text(hole);
            if found != *learned {
                let learned = learned.clone();
                let kind = FaultKind::HoleSymbolChanged { found, learned };
                return Err(kind.at(hole).shown_in(grid));
            }
        }
        let Some(learned) = self.first else {
            return Ok(());
        };
        let lowest = grid
            .around(hole)
            .filter_map(|(cell, label)| Some((label.as_number()?, cell)))
            .min();
        match lowest {
            // Three zeros in an L pass for a tile on one board alone, but not where the program
            // starts at 1.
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
