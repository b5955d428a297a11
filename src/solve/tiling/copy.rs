//! Copies a rectangle of cells from a stencil.

/// Rows of cells in one slice. Each row starts `stride` cells after the one before.
pub(super) struct Strided<Cells> {
    pub cells: Cells,
    pub stride: usize,
}

/// Calls `copy` on the first `length` cells of each row.
///
/// The common lengths are passed as constants, so that each copy compiles to a move or two. A call
/// to `memcpy` would take longer than copying a short row.
#[inline(always)]
pub(super) fn copy_rows<T>(
    from: Strided<&[T]>,
    to: Strided<&mut [T]>,
    rows: usize,
    length: usize,
    copy: impl Fn(&[T], &mut [T]),
) {
    match length {
        4 => each_row(from, to, rows, 4, copy),
        8 => each_row(from, to, rows, 8, copy),
        16 => each_row(from, to, rows, 16, copy),
        32 => each_row(from, to, rows, 32, copy),
        64 => each_row(from, to, rows, 64, copy),
        _ => each_row(from, to, rows, length, copy),
    }
}

#[inline(always)]
fn each_row<T>(
    from: Strided<&[T]>,
    to: Strided<&mut [T]>,
    rows: usize,
    length: usize,
    copy: impl Fn(&[T], &mut [T]),
) {
    for row in 0..rows {
        copy(
            &from.cells[row * from.stride..][..length],
            &mut to.cells[row * to.stride..][..length],
        );
    }
}
