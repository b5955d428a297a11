//! A read buffer with slack at its end, so that a vector load may run past the last byte.

use std::io::{self, Read};

use super::decode::{Decoded, read_some};

/// What one read asks for. It stays in the second-level cache until it is checked.
const READ_BYTES: usize = 128 << 10;
/// Bytes past the unread ones that may be loaded, but mean nothing.
pub(crate) const SLACK: usize = 128;
const CACHE_LINE: usize = 64;

pub(crate) struct ReadBuffer<'a> {
    input: Decoded<&'a mut dyn Read>,
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    ended: bool,
    refills: u64,
    /// A failed read looks like the end until this is asked for.
    error: Option<io::Error>,
}

impl<'a> ReadBuffer<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Self {
            input: Decoded::new(input),
            buffer: vec![0; SLACK],
            at: 0,
            end: 0,
            ended: false,
            refills: 0,
            error: None,
        }
    }

    /// The unread bytes: at least `wanted` of them, unless the input ends first.
    #[inline]
    pub fn fill(&mut self, wanted: usize) -> &[u8] {
        if self.end - self.at < wanted {
            self.refill(wanted);
        }
        &self.buffer[self.at..self.end]
    }

    /// The unread bytes followed by [`SLACK`] more, and how many are real.
    #[inline]
    pub fn with_slack(&self) -> (&[u8], usize) {
        (&self.buffer[self.at..self.end + SLACK], self.end - self.at)
    }

    /// Passes `length` unread bytes, and returns them.
    #[inline]
    pub fn take(&mut self, length: usize) -> &[u8] {
        self.at += length;
        &self.buffer[self.at - length..self.at]
    }

    /// A mark for [`Self::since`].
    pub fn position(&self) -> (u64, usize) {
        (self.refills, self.at)
    }

    /// What was passed since a mark, and the byte after it, if the buffer still holds them.
    pub fn since(&self, (refills, start): (u64, usize)) -> Option<&[u8]> {
        (refills == self.refills && self.at < self.end).then(|| &self.buffer[start..=self.at])
    }

    pub fn take_error(&mut self) -> Option<io::Error> {
        self.error.take()
    }

    #[inline(never)]
    fn refill(&mut self, wanted: usize) {
        if self.ended {
            return;
        }
        self.refills += 1;
        let needed = wanted + CACHE_LINE + READ_BYTES + SLACK;
        if self.buffer.len() < needed {
            self.buffer.resize(needed, 0);
        }
        // The kernel copies fastest to the start of a cache line.
        let kept = self.end - self.at;
        let start = (self.buffer.as_ptr().addr() + kept).wrapping_neg() % CACHE_LINE;
        self.buffer.copy_within(self.at..self.end, start);
        (self.at, self.end) = (start, start + kept);
        while !self.ended && self.end - self.at < wanted {
            match read_some(&mut self.input, &mut self.buffer[self.end..][..READ_BYTES]) {
                Ok(count) => (self.end, self.ended) = (self.end + count, count == 0),
                Err(error) => (self.error, self.ended) = (Some(error), true),
            }
        }
    }
}
