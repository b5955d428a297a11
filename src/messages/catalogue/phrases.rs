//! The words that several messages share.

use crate::io::quote;
use crate::model::Corner;

/// "1 case", "2 cases".
pub(crate) fn counted(count: impl TryInto<u8> + std::fmt::Display + Copy, noun: &str) -> String {
    format!("{count} {noun}{}", if count.try_into().is_ok_and(|count| count == 1) { "" } else { "s" })
}

/// A cell's text: a number as it is, and other text in quotes.
pub(crate) fn label_text(text: &str) -> String {
    match text {
        "" => "a blank".into(),
        _ if text.parse::<i64>().is_ok() => text.into(),
        _ => quote(text),
    }
}

pub(super) fn corner_name(corner: Corner) -> &'static str {
    ["top left", "top right", "bottom left", "bottom right"][corner as usize]
}
