//! The ways in which people write a whole number and separate it from the next.

use super::error::InputErrorKind;
use crate::io::{half_width, quote};

pub(super) const LONGEST_TOKEN: usize = 64;

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || is_delimiter(character) || "\"'“”‘’".contains(character)
}

/// Whether a character ends a cell of a spreadsheet's row.
pub(super) fn is_delimiter(character: char) -> bool {
    ",;，；、".contains(character)
}

/// Converts full-width digits and signs, and the Unicode minus, to ASCII. Other characters are
/// unchanged.
pub(super) fn to_ascii(character: char) -> char {
    match character {
        '０'..='９' | '＋' | '－' | '．' | '＃' => half_width(character),
        '−' => '-',
        _ => character,
    }
}

/// Parses a whole number such as `2`, `+2`, `02` or `2.0`. It refuses `2.000`, which means two
/// thousand in much of Europe.
pub(super) fn parse(token: &str) -> Result<i64, InputErrorKind> {
    let (whole, fraction) = token.split_once('.').unwrap_or((token, ""));
    let digits = whole.strip_prefix(['+', '-']).unwrap_or(whole);
    if digits.is_empty()
        || !digits.bytes().all(|byte| byte.is_ascii_digit())
        || fraction.bytes().any(|byte| byte != b'0')
    {
        return Err(InputErrorKind::NotAWholeNumber(quote(token)));
    }
    if fraction.len() == 3 && digits.len() <= 3 && !digits.starts_with('0') {
        return Err(InputErrorKind::MayBeThousands(quote(token)));
    }
    match whole.parse() {
        Ok(number) if token.len() <= LONGEST_TOKEN => Ok(number),
        _ => Err(InputErrorKind::TooLarge(quote(token))),
    }
}
