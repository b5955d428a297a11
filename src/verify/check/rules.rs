//! What a notation asks of a grid's labels, beyond their forming Ls.

use crate::board::{Board, Cell, Label, Legend};
use crate::verify::report::{FaultKind, RawFault};
use crate::verify::simd::BLOCK;

/// The [regions check](super::regions) finds the tiles, and calls these as it goes down a board.
pub(crate) trait Rules {
    /// Whether two tiles of one label may not even share a corner.
    const FORBIDS_CONTACT: bool = false;

    /// Forgets the board before.
    fn start(&mut self, _board: Board) {}

    /// What the labels of the current board mean.
    fn legend(&self, board: Board) -> Legend;

    /// Checks the label that the hole bears.
    fn hole(&mut self, label: Label, names: &[String]) -> Result<(), FaultKind>;

    /// Whether a hole with this label is no part of the cells beside it that have it too.
    ///
    /// Under `--first 0`, a hole marked `0` may lie beside tile 0.
    fn sets_hole_apart(&self, _label: Label) -> bool {
        true
    }

    /// Called once for each tile that no shortcut takes. False if its label is at fault.
    ///
    /// The first of the tile's cells is its elbow.
    fn admit(&mut self, label: Label, tile: [Cell; 3]) -> bool;

    /// A shortcut: admits the tiles at `elbows` from the left, while each has an ordinary number of its own.
    /// Returns the rest.
    fn admit_new_numbers(&mut self, _block: &[Label; BLOCK], elbows: u64) -> u64 {
        elbows
    }

    /// Whether it would make no difference to admit a name again.
    fn is_done_with_names(&self) -> bool {
        false
    }

    /// Why `admit` refused a label that does not mean uncovered.
    fn objection(&self, _label: Label) -> Option<FaultKind> {
        None
    }

    /// Checks what only the whole board shows.
    fn finish(&mut self, _board: Board, _names: &[String]) -> Result<(), Box<RawFault>> {
        Ok(())
    }
}

/// In strict mode, the hole bears exactly the format's mark.
pub(super) fn expect_mark(label: Label, mark: Label, names: &[String]) -> Result<(), FaultKind> {
    if label == mark {
        Ok(())
    } else {
        Err(FaultKind::HoleUnmarked {
            found: label.text(names),
            wanted: mark.text(names),
        })
    }
}
