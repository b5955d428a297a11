//! Labels the cells of a clean grid of numbers, which has plain decimals and a symbol in the hole.

use crate::board::Label;

/// Parses a decimal below 2^63 that has no sign and no leading zero. `7` is one, but `07`, `+7` and
/// `7.0` are not.
pub(crate) fn plain_number(token: &[u8]) -> Option<u64> {
    if !matches!(token, [b'0'] | [b'1'..=b'9', ..]) {
        return None;
    }
    let number: i64 = str::from_utf8(token).ok()?.parse().ok()?;
    Some(number as u64)
}

pub(crate) struct Numerals {
    /// The symbol that the hole should show, and the last other symbol that a hole did show.
    pub names: [String; 2],
    /// Whether a hole may show another symbol.
    any_hole_symbol: bool,
}

impl Numerals {
    pub fn new(hole_symbol: &str, any_hole_symbol: bool) -> Self {
        Self {
            names: [hole_symbol.into(), String::new()],
            any_hole_symbol,
        }
    }

    /// The label of the symbol that the hole should show.
    pub fn hole(&self) -> Label {
        plain_number(self.names[0].as_bytes()).map_or(Label::mark(0), Label::number)
    }

    /// Returns the label of a token, or `None` if a clean grid cannot have that token in that
    /// place.
    pub fn label(&mut self, token: &[u8], in_the_hole: bool) -> Option<Label> {
        if let Some(number) = plain_number(token) {
            return Some(Label::number(number));
        }
        if token == self.names[0].as_bytes() {
            return Some(Label::mark(0));
        }
        if !self.any_hole_symbol || !in_the_hole {
            return None;
        }
        let symbol = str::from_utf8(token).ok()?;
        // A longer word, such as `Result:1`, could be a prompt that hides a tile's number.
        if symbol.chars().count() != 1 && !symbol.parse().is_ok_and(i64::is_negative) {
            return None;
        }
        symbol.clone_into(&mut self.names[1]);
        Some(Label::mark(1))
    }
}
