//! Bytes to text with `\n` line ends. A prompt may be in any encoding; only its extent matters.

use std::io::Read;

use crate::io::{as_utf8, legacy_text};
use crate::messages::{Leniency, Notes};

pub(crate) fn text(output: &[u8], notes: &mut Notes) -> String {
    let mut bytes = Vec::with_capacity(output.len());
    as_utf8(output)
        .and_then(|mut text| text.read_to_end(&mut bytes))
        .expect("reading from memory cannot fail");
    let text = String::from_utf8(bytes).unwrap_or_else(|error| {
        notes.allow(Leniency::NotUtf8);
        error.as_bytes().split_inclusive(|&byte| byte == b'\n').map(legacy_text).collect()
    });
    if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}
