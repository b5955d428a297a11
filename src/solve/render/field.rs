//! A field is the text of one cell, padded to the format's width and followed by its separator.
//!
//! A field is kept in an array of fixed size and always copied whole, which takes one move and no
//! call. The next field then writes over whatever lay past its end.

use std::io;

use super::sink::Sink;
use crate::format::Format;

/// Pads `text` to the format's width, and appends `ending`.
pub(super) fn padded(format: &Format, text: &str, ending: &str) -> String {
    let width = format.field_width();
    if format.width < 0 {
        format!("{text:<width$}{ending}")
    } else {
        format!("{text:>width$}{ending}")
    }
}

/// An upper bound on the bytes in a field of this format, if its text before padding has at most
/// `length` bytes.
pub(super) fn longest(format: &Format, length: usize) -> usize {
    // Padding counts characters, and one may take four bytes.
    let ascii =
        format.hole_symbol().is_ascii() && format.symbols.iter().all(|symbol| symbol.is_ascii());
    let padded = if ascii {
        length.max(format.field_width())
    } else {
        length + format.field_width()
    };
    padded + format.cell_separator().len().max(1)
}

/// No field of a valid format is longer than this.
pub(super) const MAX_FIELD_BYTES: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Field<const N: usize> {
    bytes: [u8; N],
    length: u16,
}

impl<const N: usize> Field<N> {
    pub const EMPTY: Self = Self {
        bytes: [0; N],
        length: 0,
    };

    pub fn new(text: &str) -> Self {
        let mut bytes = [0; N];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self {
            bytes,
            length: text.len() as u16,
        }
    }

    /// Makes a field by calling `write`, which fills in the bytes and returns how many it used.
    #[inline(always)]
    pub fn made_by(write: impl FnOnce(&mut [u8; N]) -> usize) -> Self {
        let mut bytes = [0; N];
        Self {
            length: write(&mut bytes) as u16,
            bytes,
        }
    }

    /// Returns the field with this range of bytes set to 0.
    pub fn without(mut self, bytes: std::ops::Range<usize>) -> Self {
        self.bytes[bytes].fill(0);
        self
    }

    /// Writes the field to the start of `slot`, and returns its length.
    #[inline(always)]
    pub fn put(&self, slot: &mut [u8; N]) -> usize {
        *slot = self.bytes;
        self.length.into()
    }

    /// Works like [`Self::put`], but writes `four` over the bytes from index `at`. Those bytes must
    /// be 0 in the field.
    #[inline(always)]
    pub fn put_with(&self, four: [u8; 4], at: usize, slot: &mut [u8; N]) -> usize {
        let (length, at) = (self.put(slot), at.min(N - 4));
        match <&mut [u8; 8]>::try_from(&mut slot[..]) {
            // A field of eight bytes is built in a register and stored once.
            Ok(word) => {
                *word = (u64::from_le_bytes(*word)
                    | u64::from(u32::from_le_bytes(four)) << (8 * at))
                    .to_le_bytes()
            }
            Err(_) => slot[at..at + 4].copy_from_slice(&four),
        }
        length
    }
}

/// Writes a field for each item, one after another.
#[inline(always)]
pub(super) fn write_fields<T: Copy, const N: usize>(
    items: &[T],
    sink: &mut Sink<'_>,
    field: impl FnMut(T) -> Field<N>,
) -> io::Result<()> {
    write_looked_up(items, sink, field, |field, slot| field.put(slot))
}

/// Works like [`write_fields`] in two steps: `look_up` finds an item's data, and `put` writes it
/// and returns its length.
///
/// Four items are looked up before any is written. Otherwise the processor would hold each load
/// back until it knew the addresses of the stores before it.
#[inline(always)]
pub(super) fn write_looked_up<T: Copy, Found, const N: usize>(
    items: &[T],
    sink: &mut Sink<'_>,
    mut look_up: impl FnMut(T) -> Found,
    put: impl Fn(Found, &mut [u8; N]) -> usize,
) -> io::Result<()> {
    const AT_ONCE: usize = 128;
    for items in items.chunks(AT_ONCE) {
        let space = &mut sink.space((AT_ONCE + 1) * N)?[..(AT_ONCE + 1) * N];
        let mut at = 0;
        let mut put_next = |found| {
            // The remainder changes nothing, but shows the compiler that no bounds check is needed.
            at += put(
                found,
                space[at % (AT_ONCE * N)..]
                    .first_chunk_mut()
                    .expect("it has a spare field"),
            );
        };
        let (fours, rest) = items.as_chunks();
        for &[a, b, c, d] in fours {
            let [a, b, c, d] = [look_up(a), look_up(b), look_up(c), look_up(d)];
            put_next(a);
            put_next(b);
            put_next(c);
            put_next(d);
        }
        for &item in rest {
            put_next(look_up(item));
        }
        sink.advance(at);
    }
    Ok(())
}
