//! Decodes text in the forms in which editors and shells save it.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Drops a BOM, and turns UTF-16 that has one into UTF-8. All other bytes pass as they are.
pub(crate) fn as_utf8(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(bytes)
}

/// Converts a full-width character, as Chinese keyboards type them, to ASCII. For example, `２`
/// gives `2`. Other characters are unchanged.
pub(crate) fn half_width(character: char) -> char {
    if matches!(character, '！'..='～') {
        char::from((character as u32 - 0xfee0) as u8)
    } else {
        character
    }
}
