//! Text as editors save it, turned into UTF-8 on the fly: a BOM is dropped and UTF-16 is decoded.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads once, and again if a signal interrupted it.
pub fn read_some(reader: &mut (impl Read + ?Sized), buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match reader.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Text that may be in some older encoding.
///
/// GBK stands for all the double-byte ones, whose second bytes can look like `\`, `|` or `[`.
pub fn legacy_text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .ok()
        .map(Cow::Borrowed)
        .or_else(|| GBK.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// The encoding that the first bytes announce, and the length of its BOM.
///
/// Without a BOM, an ASCII character beside a zero byte gives UTF-16 away.
fn sniff(start: &[u8]) -> (Option<&'static Encoding>, usize) {
    match start {
        [0xef, 0xbb, 0xbf, ..] => (None, 3),
        [0xff, 0xfe, ..] => (Some(UTF_16LE), 2),
        [0xfe, 0xff, ..] => (Some(UTF_16BE), 2),
        [1..0x80, 0, ..] => (Some(UTF_16LE), 0),
        [0, 1..0x80, ..] => (Some(UTF_16BE), 0),
        _ => (None, 0),
    }
}

/// A reader of UTF-8, or of whatever other bytes were there. It never waits for more than it needs.
pub struct Decoded<R> {
    inner: R,
    started: bool,
    ended: bool,
    utf16: Option<Decoder>,
    ready: io::Cursor<Vec<u8>>,
}

impl<R: Read> Decoded<R> {
    pub fn new(inner: R) -> Self {
        Self { inner, started: false, ended: false, utf16: None, ready: io::Cursor::default() }
    }

    pub fn get_mut(&mut self) -> &mut R {
        &mut self.inner
    }

    fn refill(&mut self) -> io::Result<()> {
        let mut raw = [0; 4096];
        let mut filled = 0;
        loop {
            let count = read_some(&mut self.inner, &mut raw[filled..])?;
            filled += count;
            self.ended = count == 0;
            if self.started || self.ended || !matches!(raw[..filled], [_] | [0xef, 0xbb]) {
                break;
            }
        }
        let mut bytes = &raw[..filled];
        if !self.started {
            let (encoding, bom) = sniff(bytes);
            self.utf16 = encoding.map(Encoding::new_decoder_without_bom_handling);
            self.started = true;
            bytes = &bytes[bom..];
        }
        self.ready = io::Cursor::new(match &mut self.utf16 {
            None => bytes.to_vec(),
            Some(decoder) => {
                let mut text = String::with_capacity(2 * raw.len());
                // There is room for all of it: two bytes become at most three.
                let _ = decoder.decode_to_string(bytes, &mut text, self.ended);
                text.into_bytes()
            }
        });
        Ok(())
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.ready.read(buffer)?;
            if count > 0 || self.ended || buffer.is_empty() {
                return Ok(count);
            }
            if self.started && self.utf16.is_none() {
                let count = read_some(&mut self.inner, buffer)?;
                self.ended = count == 0;
                return Ok(count);
            }
            self.refill()?;
        }
    }
}
