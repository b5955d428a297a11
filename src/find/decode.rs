//! Bytes to text with `\n` line ends. A prompt may be in any encoding; only its extent matters.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{GBK, WINDOWS_1252};

use super::Notes;
use crate::decode::Decoded;

pub(super) fn text(output: &[u8], notes: &mut Notes) -> String {
    let mut bytes = Vec::with_capacity(output.len());
    Decoded::new(output).read_to_end(&mut bytes).expect("reading from memory cannot fail");
    let text = String::from_utf8(bytes).unwrap_or_else(|error| {
        notes.add("some of the output is not UTF-8");
        error.as_bytes().split_inclusive(|&byte| byte == b'\n').map(line).collect()
    });
    if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}

/// GBK stands for all the double-byte encodings, whose second bytes can look like `|` or `[`.
fn line(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .ok()
        .map(Cow::Borrowed)
        .or_else(|| GBK.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}
