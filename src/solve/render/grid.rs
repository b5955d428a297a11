//! The loop that all grid notations share, which writes a line for each row of the window.

use std::io;

use super::sink::Sink;
use super::window::Window;
use crate::board::Board;
use crate::solve::tiling::Span;

/// A row longer than this is split into several spans, so that even k = 30 needs little memory.
const LONGEST_SPAN: u32 = 1 << 16;

/// Splits these columns of a row into spans of at most [`LONGEST_SPAN`] cells.
pub(super) fn spans(
    row: u32,
    columns: &std::ops::Range<u32>,
) -> impl Iterator<Item = Span> + use<> {
    let mut start = columns.start;
    let end = columns.end;
    std::iter::from_fn(move || {
        let columns = start..end.min(start + LONGEST_SPAN);
        start = columns.end;
        if columns.is_empty() {
            None
        } else {
            Some(Span { row, columns })
        }
    })
}

/// Writes each row of the window. `write_span` must put a separator after every cell, and the last
/// separator of each row is then replaced by a line end.
#[inline]
pub(super) fn write_rows(
    board: Board,
    window: &Window,
    separator_length: usize,
    sink: &mut Sink<'_>,
    mut write_span: impl FnMut(&Span, &mut Sink<'_>) -> io::Result<()>,
) -> io::Result<()> {
    let Some(Window { rows, columns }) = window.on(board) else {
        return Ok(());
    };
    for row in rows {
        for span in spans(row, &columns) {
            write_span(&span, sink)?;
        }
        sink.end_line(separator_length)?;
    }
    Ok(())
}
