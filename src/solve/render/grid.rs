//! What the grid notations share: a line for each row of the window.

use std::io;

use super::sink::Sink;
use super::window::Window;
use crate::board::Board;
use crate::solve::tiling::Span;

/// Longer rows go in several spans, so that even k = 30 needs little memory.
const LONGEST_SPAN: u32 = 1 << 16;

/// The spans that make up some columns of a row.
pub(super) fn spans(
    row: u32,
    columns: &std::ops::Range<u32>,
) -> impl Iterator<Item = Span> + use<> {
    let (mut start, end) = (columns.start, columns.end);
    std::iter::from_fn(move || {
        let columns = start..end.min(start + LONGEST_SPAN);
        start = columns.end;
        (!columns.is_empty()).then_some(Span { row, columns })
    })
}

/// `write_span` writes a separator after every cell; the last one of a row becomes its line end.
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
