//! Finds the flags, and the presets, that would read an input which the chosen format cannot.

use itertools::{Itertools, iproduct};

use super::error::InputError;
use super::lexer::Start;
use super::reader::CaseReader;
use crate::format::{Base, Count, Format, Size, presets};
use crate::io::ReadBuffer;

/// Tries the input's start with each count, size and base. `8 0 7` gives `--size side --base 0`.
#[cold]
pub(super) fn other_format(
    start: Start<'_>,
    format: &Format,
    max_k: u8,
    error: &InputError,
) -> Option<String> {
    let whole_lines = start
        .bytes
        .iter()
        .rposition(|byte| b"\n\r".contains(byte))
        .filter(|_| start.cut);
    let bytes = &start.bytes[..whole_lines.unwrap_or(start.bytes.len())];
    let reads = |format: &Format| {
        let mut cases = CaseReader::new(ReadBuffer::new(bytes), format, max_k);
        loop {
            match cases.advance() {
                Ok(Some(_)) => {}
                Ok(None) => return cases.surplus.is_none(),
                Err(error) => return start.cut && error.is_an_early_end(),
            }
        }
    };
    // If the start reads well as it is, the fault lies further on and no format is to blame.
    if !error.is_about_a_number() || reads(format) {
        return None;
    }
    let flags = iproduct!(
        [format.count, Count::None, Count::Line, Count::UntilZero],
        [Size::K, Size::Side],
        [Base::One, Base::Zero]
    )
    .map(|(count, size, base)| Format {
        count,
        size,
        base,
        ..format.clone()
    })
    .filter(reads)
    .map(|other| other.flags_from(format))
    .min_by_key(|flags| flags.matches("--").count())?;
    let judges = presets()
        .into_iter()
        .filter(|preset| reads(&preset.format))
        .map(|preset| preset.name)
        .join(", ");
    if judges.is_empty() && error.to_string().contains(&flags) {
        return None;
    }
    let also = if judges.is_empty() {
        judges
    } else {
        format!(", or with -f and one of: {judges}")
    };
    Some(format!("The input does read with {flags}{also}"))
}
