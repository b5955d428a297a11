//! An output buffer that lends out its free space, so that text is built in place and needs no
//! extra copy.

use std::io::{self, Write};

/// This size stays in the second-level cache, and is large enough to make system calls rare.
const CAPACITY: usize = 128 << 10;

pub(crate) struct Sink<'a> {
    output: &'a mut dyn Write,
    buffer: Vec<u8>,
    filled: usize,
}

impl<'a> Sink<'a> {
    pub fn new(output: &'a mut dyn Write) -> Self {
        Self::with_capacity(output, CAPACITY)
    }

    pub fn with_capacity(output: &'a mut dyn Write, capacity: usize) -> Self {
        Self {
            output,
            buffer: vec![0; capacity],
            filled: 0,
        }
    }

    /// Returns free space of at least `length` bytes. What is written there becomes output only
    /// when [`Self::advance`] is called.
    #[inline]
    pub fn space(&mut self, length: usize) -> io::Result<&mut [u8]> {
        if self.buffer.len() - self.filled < length {
            self.make_room(length)?;
        }
        Ok(&mut self.buffer[self.filled..])
    }

    #[inline]
    pub fn advance(&mut self, length: usize) {
        self.filled += length;
    }

    #[inline]
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.space(bytes.len())?[..bytes.len()].copy_from_slice(bytes);
        self.advance(bytes.len());
        Ok(())
    }

    /// Puts a line end in place of the separator that was just written.
    #[inline]
    pub fn end_line(&mut self, separator_length: usize) -> io::Result<()> {
        self.filled -= separator_length;
        self.write(b"\n")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.make_room(0)?;
        self.output.flush()
    }

    #[inline(never)]
    fn make_room(&mut self, length: usize) -> io::Result<()> {
        self.output
            .write_all(&self.buffer[..std::mem::take(&mut self.filled)])?;
        if self.buffer.len() < length {
            self.buffer.resize(length, 0);
        }
        Ok(())
    }
}
