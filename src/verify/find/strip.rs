//! Removes what decorates cells without being part of them.

use crate::format::Format;
use crate::messages::{Leniency, Notes};

/// Spelling out more would let a short output fill the memory.
const MOST_EMPTY_ITEMS: usize = 16;

pub(super) fn decoration(text: String, format: &Format, notes: &mut Notes) -> String {
    let mut text = terminal_codes(text, notes);
    let separator = format.cell_separator().trim();
    if !separator.is_empty() {
        text = text.replace(separator, ",");
    }
    // A typed array or a numpy scalar prints its type in front of its value.
    for (wrapper, width_follows) in
        [("np.int", true), ("np.uint", true), ("np.float", true), ("np.str_", true), ("array(", false)]
    {
        text = replace_each(text, wrapper, |_, after| {
            let bits = after.bytes().take(3).take_while(u8::is_ascii_digit).count();
            Some((0, if width_follows { bits } else { 0 }, String::new()))
        });
    }
    text = replace_each(text, "Array(", |before, after| {
        let name = before.bytes().rev().take(12).take_while(u8::is_ascii_alphanumeric).count();
        let length = after.bytes().take(8).take_while(u8::is_ascii_digit).count();
        after[length..].starts_with(')').then(|| (name, length + 1, String::new()))
    });
    // Node writes `<2 empty items>` for cells that were never set.
    replace_each(text, " empty item", |before, after| {
        let digits = before.bytes().rev().take(2).take_while(u8::is_ascii_digit).count();
        let (opening, count) = before.split_at(before.len() - digits);
        let closing = [">", "s>"].into_iter().find(|closing| after.starts_with(closing))?;
        let count = count.parse().ok().filter(|_| opening.ends_with('<'))?;
        Some((digits + 1, closing.len(), vec!["nil"; MOST_EMPTY_ITEMS.min(count)].join(",")))
    })
}

/// `replace` sees the text before and after each `pattern`, and says how many more bytes go on each
/// side and what takes their place.
fn replace_each(
    text: String,
    pattern: &str,
    replace: impl Fn(&str, &str) -> Option<(usize, usize, String)>,
) -> String {
    if !text.contains(pattern) {
        return text;
    }
    let (mut kept, mut rest) = (String::with_capacity(text.len()), text.as_str());
    while let Some((before, after)) = rest.split_once(pattern) {
        let (cut_before, cut_after, replacement) = replace(before, after).unwrap_or((0, 0, pattern.into()));
        kept.extend([&before[..before.len() - cut_before], &replacement]);
        rest = &after[cut_after..];
    }
    kept + rest
}

/// Drops escape sequences and invisible characters, and narrows full-width digits.
fn terminal_codes(text: String, notes: &mut Notes) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return text;
    }
    let (mut kept, mut characters) = (String::with_capacity(text.len()), text.chars().peekable());
    let mut saw_escapes = false;
    while let Some(character) = characters.next() {
        match character {
            '\x1b' => {
                saw_escapes = true;
                let parameters = if characters.next_if_eq(&'[').is_some() { ' '..='?' } else { ' '..='/' };
                while characters.next_if(|next| parameters.contains(next)).is_some() {}
                characters.next_if(char::is_ascii_graphic);
            }
            '\x1a' | '\x07' | '\x0c' | '\u{feff}' | '\u{200b}'..='\u{200d}' | '\u{fe0e}' | '\u{fe0f}' => {}
            '０'..='９' => kept.push(char::from((character as u32 - 0xfee0) as u8)),
            _ => kept.push(character),
        }
    }
    if saw_escapes {
        notes.allow(Leniency::ColourCodes);
    }
    kept
}
