//! The cells of a clean grid of numbers: plain decimals, and a mark in the hole.

use crate::board::Label;

/// A decimal with no sign and no leading zero, below 2^63. `7` is one; `07`, `+7` and `7.0` are not.
pub(crate) fn plain_number(token: &[u8]) -> Option<u64> {
    let plain = matches!(token, [b'0'] | [b'1'..=b'9', ..]);
    str::from_utf8(token)
        .ok()
        .filter(|_| plain)?
        .parse::<i64>()
        .ok()
        .map(|number| number as u64)
}

pub(crate) struct Numerals {
    /// The mark that the hole should bear, and the last other one that a hole did bear.
    pub names: [String; 2],
    /// Whether a hole may bear another mark.
    any_hole_symbol: bool,
}

impl Numerals {
    pub fn new(hole_symbol: &str, any_hole_symbol: bool) -> Self {
        Self {
            names: [hole_symbol.into(), String::new()],
            any_hole_symbol,
        }
    }

    /// The label of the mark that the hole should bear.
    pub fn hole(&self) -> Label {
        plain_number(self.names[0].as_bytes()).map_or(Label::mark(0), Label::number)
    }

    /// `None` if a clean grid has no such token there.
    pub fn label(&mut self, token: &[u8], in_the_hole: bool) -> Option<Label> {
        if let Some(number) = plain_number(token) {
            return Some(Label::number(number));
        }
        if token == self.names[0].as_bytes() {
            return Some(Label::mark(0));
        }
        // A longer word, such as `Result:1`, could be a prompt that hides a tile's number.
        let is_a_mark =
            |text: &&str| text.chars().count() == 1 || text.parse().is_ok_and(i64::is_negative);
        let mark = str::from_utf8(token)
            .ok()
            .filter(is_a_mark)
            .filter(|_| self.any_hole_symbol && in_the_hole)?;
        mark.clone_into(&mut self.names[1]);
        Some(Label::mark(1))
    }
}
