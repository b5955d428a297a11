//! What every notation's writer offers.

use std::io;

use super::sink::Sink;
use super::window::Window;
use crate::board::Board;

/// One notation's way of writing a board.
pub(super) trait Pen {
    /// Writes the part of the board that lies in the window, with a line end after each row.
    fn write(&mut self, board: Board, window: &Window, sink: &mut Sink<'_>) -> io::Result<()>;
}
