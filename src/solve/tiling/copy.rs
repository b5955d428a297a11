//! Copies a rectangle of cells from a stencil.

/// Some rows of cells, each `stride` after the one before.
pub(super) struct Strided<Cells> {
    pub cells: Cells,
    pub stride: usize,
}

/// Has `copy` write the first `length` cells of each row. A length that is known at compile time makes that a
/// move or two, where a call would take longer than a short row.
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
