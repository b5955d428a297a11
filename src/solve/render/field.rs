//! One cell's text: padded to the format's width, with what follows it.
//!
//! A field is kept in an array of fixed size and always copied whole, which takes one move and no
//! call. The next field then writes over whatever lay past its end.

use crate::format::Format;

/// `text` padded to the format's width, then `ending`.
pub(super) fn padded(format: &Format, text: &str, ending: &str) -> String {
    let width = format.field_width();
    if format.width < 0 { format!("{text:<width$}{ending}") } else { format!("{text:>width$}{ending}") }
}

/// No less than the length of any field of this format whose own text is at most `length` bytes.
pub(super) fn longest(format: &Format, length: usize) -> usize {
    // Padding counts characters, and one may take four bytes.
    let ascii = format.hole_mark().is_ascii()
        && format.symbols.iter().all(char::is_ascii)
        && format.words.iter().flatten().all(|word| word.is_ascii());
    let padded = if ascii { length.max(format.field_width()) } else { length + format.field_width() };
    padded + format.cell_separator().len().max(1)
}

/// Holds any field of a valid format.
pub(super) const ROOMY: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Field<const N: usize> {
    bytes: [u8; N],
    length: u16,
}

impl<const N: usize> Field<N> {
    pub const EMPTY: Self = Self { bytes: [0; N], length: 0 };

    pub fn new(text: &str) -> Self {
        let mut bytes = [0; N];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, length: text.len() as u16 }
    }

    pub fn length(&self) -> usize {
        self.length.into()
    }

    /// Writes the field at `at`, where `N` bytes must be free, and returns where it ends.
    #[inline(always)]
    pub fn put(&self, space: &mut [u8], at: usize) -> usize {
        space[at..at + N].copy_from_slice(&self.bytes);
        at + self.length()
    }
}
