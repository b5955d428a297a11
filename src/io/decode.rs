//! Bytes as editors and shells save them, turned into text.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Drops a BOM, and turns UTF-16 into UTF-8. All other bytes pass as they are.
pub(crate) fn as_utf8(mut bytes: impl Read) -> io::Result<impl Read> {
    let mut start = Vec::new();
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(utf16_without_bom(&mut bytes, &mut start)?).utf8_passthru(true).strip_bom(true);
    Ok(builder.build(io::Cursor::new(start).chain(bytes)))
}

/// An ASCII character beside a zero byte gives UTF-16 away: `2` is `32 00` or `00 32`. But a hole may be
/// printed as NUL, so the first line's end must have its zero too. What this reads is left in `start`.
fn utf16_without_bom(bytes: &mut impl Read, start: &mut Vec<u8>) -> io::Result<Option<&'static Encoding>> {
    let mut read_one = |start: &mut Vec<u8>| bytes.take(1).read_to_end(start).map(|count| count == 1);
    while start.len() < 2 && read_one(start)? {}
    let encoding = match start[..] {
        [1..0x80, 0] => UTF_16LE,
        [0, 1..0x80] => UTF_16BE,
        _ => return Ok(None),
    };
    while start.len() < 4096 && read_one(start)? {
        match start[2..] {
            [.., 0] => break,
            [.., b'\n', _] => return Ok(None),
            _ => {}
        }
    }
    Ok(Some(encoding))
}

/// A line of output that may be in some older encoding, where only the extent of its characters matters.
///
/// What is not UTF-8 is taken for GBK, in which a character's second byte can look like `\` or `[`. What is
/// not GBK either gets one character a byte.
pub(crate) fn legacy_text(bytes: &[u8]) -> Cow<'_, str> {
    let utf8 = str::from_utf8(bytes).ok().map(Cow::Borrowed);
    utf8.or_else(|| GBK.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// The ASCII twin of a full-width character, as Chinese keyboards type them: `２` gives `2`.
pub(crate) fn half_width(character: char) -> char {
    if matches!(character, '！'..='～') { char::from((character as u32 - 0xfee0) as u8) } else { character }
}
