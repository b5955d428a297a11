//! A way to watch the rows of a board go by.

use crate::board::{Cell, Label};
use crate::verify::labelling::Alphabet;

/// One row, or one line of a tile list, as it was read.
pub(crate) enum Seen<'a> {
    Letters(&'a [u8], &'a Alphabet),
    /// With the names that the labels refer to.
    Labels(&'a [Label], &'a [String]),
    /// The line's words, a symbol as its shape's index, and its cells if they are on the board.
    Tile(&'a [u64], Option<[Cell; 3]>),
}

/// Called with each row once it is read. With none, rows need not leave the read buffer.
pub(super) type RowCallback<'a> = Option<&'a mut dyn FnMut(Seen<'_>)>;
