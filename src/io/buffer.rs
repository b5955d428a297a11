//! The one read buffer, under both the cases of an input and the tokens of an output.
//!
//! ```text
//! | taken, and a margin | unread | slack, which a vector load may run into |
//!                       ^ at     ^ end
//! ```

use std::io::{self, Read};

use super::decode::as_utf8;

/// What one read asks for. It stays in the second-level cache until it is checked.
const READ_BYTES: usize = 128 << 10;
/// Bytes past the unread ones that may be loaded, but mean nothing.
pub(crate) const SLACK: usize = 128;
/// The same before them.
pub(crate) const LOOKBEHIND: usize = 16;
const CACHE_LINE: usize = 64;
/// Keeping more for a rewind would let endless whitespace fill the memory.
const MOST_PINNED: usize = 4 << 20;

pub(crate) struct ReadBuffer<'a> {
    input: Box<dyn Read + 'a>,
    /// Whether the input is yet to be put behind a decoder.
    undecoded: bool,
    bytes: Vec<u8>,
    at: usize,
    end: usize,
    ended: bool,
    refills: u64,
    /// Bytes from here on are kept, even once taken.
    pin: Option<usize>,
    /// A failed read looks like the end until this is asked for.
    error: Option<io::Error>,
}

/// A place in the input, for [`ReadBuffer::since`].
#[derive(Clone, Copy)]
pub(crate) struct Position {
    refills: u64,
    at: usize,
}

impl<'a> ReadBuffer<'a> {
    /// For a file or a pipe, which may have a BOM or be UTF-16. Reads nothing yet.
    pub fn new(input: impl Read + 'a) -> Self {
        let (input, bytes) = (Box::new(input), vec![0; LOOKBEHIND + SLACK]);
        Self {
            input,
            undecoded: true,
            bytes,
            at: LOOKBEHIND,
            end: LOOKBEHIND,
            ended: false,
            refills: 0,
            pin: None,
            error: None,
        }
    }

    /// For a terminal. Its text needs no decoder, which would wait for three bytes to rule out a BOM.
    pub fn typed(input: impl Read + 'a) -> Self {
        Self {
            undecoded: false,
            ..Self::new(input)
        }
    }

    #[inline(always)]
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.at..self.end]
    }

    /// The unread bytes: at least `wanted` of them, unless the input ends first.
    #[inline]
    pub fn fill(&mut self, wanted: usize) -> &[u8] {
        if self.end - self.at < wanted && !self.ended {
            self.refill(wanted);
        }
        self.unread()
    }

    /// The unread bytes followed by [`SLACK`] more, and how many are real.
    #[inline]
    pub fn with_slack(&self) -> (&[u8], usize) {
        (&self.bytes[self.at..self.end + SLACK], self.end - self.at)
    }

    /// As [`Self::with_slack`], but starting [`LOOKBEHIND`] bytes early.
    #[inline]
    pub fn with_margins(&self) -> (&[u8], usize) {
        (
            &self.bytes[self.at - LOOKBEHIND..self.end + SLACK],
            self.end - self.at,
        )
    }

    /// Passes `length` unread bytes, and returns them.
    #[inline]
    pub fn take(&mut self, length: usize) -> &[u8] {
        self.at += length;
        &self.bytes[self.at - length..self.at]
    }

    /// Whether a read has met the end. Bytes may still be unread.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn position(&self) -> Position {
        Position {
            refills: self.refills,
            at: self.at,
        }
    }

    /// What was passed since then, and the byte after it, if the buffer still holds them.
    pub fn since(&self, start: Position) -> Option<&[u8]> {
        (start.refills == self.refills && self.at < self.end)
            .then(|| &self.bytes[start.at..=self.at])
    }

    /// Keeps what is taken from now on, so that [`Self::rewind`] can give it back.
    #[inline]
    pub fn pin(&mut self) {
        self.pin = Some(self.at);
    }

    #[inline]
    pub fn unpin(&mut self) {
        self.pin = None;
    }

    /// Goes back to the pin, and says whether there still was one.
    pub fn rewind(&mut self) -> bool {
        self.pin.map(|pin| self.at = pin).is_some()
    }

    pub fn take_error(&mut self) -> Option<io::Error> {
        self.error.take()
    }

    #[inline(never)]
    fn refill(&mut self, mut wanted: usize) {
        if std::mem::take(&mut self.undecoded) {
            self.input = Box::new(as_utf8(std::mem::replace(
                &mut self.input,
                Box::new(io::empty()),
            )));
            // The decoder hands over its first three bytes alone. One more brings all that has arrived.
            wanted = wanted.max(4);
        }
        self.refills += 1;
        self.pin = self.pin.filter(|pin| self.at - pin <= MOST_PINNED);
        let kept = self.pin.unwrap_or(self.at)..self.end;
        let taken = self.at - kept.start;
        let needed = taken + wanted + 2 * CACHE_LINE + READ_BYTES + SLACK;
        if self.bytes.len() < needed {
            // Fresh zeroed pages cost nothing until they are read into, so a small file stays cheap.
            let old = std::mem::replace(&mut self.bytes, vec![0; needed + needed / 4]);
            self.bytes[kept.clone()].copy_from_slice(&old[kept.clone()]);
        }
        // The kernel copies fastest to the start of a cache line, so the kept bytes are put just before one.
        let start =
            CACHE_LINE + (self.bytes.as_ptr().addr() + kept.len()).wrapping_neg() % CACHE_LINE;
        (self.pin, self.at, self.end) =
            (self.pin.map(|_| start), start + taken, start + kept.len());
        self.bytes.copy_within(kept, start);
        while !self.ended && self.end - self.at < wanted {
            match self.input.read(&mut self.bytes[self.end..][..READ_BYTES]) {
                Ok(count) => (self.end, self.ended) = (self.end + count, count == 0),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.error, self.ended) = (Some(error), true),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pin_keeps_its_bytes_across_reads_up_to_its_limit() {
        for (taken, is_kept) in [(MOST_PINNED, true), (MOST_PINNED + 1, false)] {
            let mut buffer = ReadBuffer::new(b"-pinned".chain(io::repeat(b'x')));
            buffer.fill(1 + taken);
            buffer.take(1);
            buffer.pin();
            buffer.take(taken);
            let unread = buffer.unread().len();
            assert!(buffer.fill(unread + 1).starts_with(b"x"));
            assert_eq!(
                [buffer.rewind(), buffer.unread().starts_with(b"pinned")],
                [is_kept; 2]
            );
        }
    }

    #[test]
    fn what_was_passed_is_known_only_with_the_byte_after_it() {
        let mut buffer = ReadBuffer::new(&b"abc"[..]);
        buffer.fill(3);
        let start = buffer.position();
        buffer.take(2);
        assert_eq!(buffer.since(start), Some(&b"abc"[..]));
        buffer.take(1);
        assert_eq!(buffer.since(start), None);
    }
}
