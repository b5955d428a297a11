//! Bytes to text with `\n` line ends. A prompt may be in any encoding; only its extent matters.

use std::io::Read;

use crate::io::{as_utf8, legacy_text};
use crate::messages::{Leniency, Notes};

/// Decoding an older encoding can make a text three times as long, so more than this is not decoded.
const MOST_BYTES_DECODED: usize = 4 << 20;

pub(super) fn text(output: Vec<u8>, notes: &mut Notes) -> String {
    let mut bytes = Vec::with_capacity(output.len());
    as_utf8(&output[..]).and_then(|mut text| text.read_to_end(&mut bytes)).expect("memory can be read");
    drop(output);
    if bytes.contains(&b'\r') {
        unify_line_ends(&mut bytes);
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        notes.allow(Leniency::NotUtf8);
        let bytes = error.as_bytes();
        if bytes.len() <= MOST_BYTES_DECODED {
            return bytes.split_inclusive(|&byte| byte == b'\n').map(legacy_text).collect();
        }
        let mut text = String::with_capacity(bytes.len());
        bytes.utf8_chunks().for_each(|chunk| text.extend([chunk.valid(), &"???"[..chunk.invalid().len()]]));
        text
    })
}

/// Makes one `\n` of `\r\n`, `\r\r\n` and a lone `\r`, in place.
fn unify_line_ends(bytes: &mut Vec<u8>) {
    let mut kept = 0;
    for at in 0..bytes.len() {
        if !matches!(bytes[at..], [b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..]) {
            bytes[kept] = if bytes[at] == b'\r' { b'\n' } else { bytes[at] };
            kept += 1;
        }
    }
    bytes.truncate(kept);
}
