//! Puts each innermost array on a line of its own, however a library wrapped or joined them.
//!
//! ```text
//! [[1, 1], [1,      →    [[1, 1]
//!   0]]                    [1,   0]
//! ```

use std::borrow::Cow;

use crate::messages::{Leniency, Notes};

pub(super) fn one_a_line(text: String, notes: &mut Notes) -> String {
    if !text.contains(['[', '{', '(']) {
        return text;
    }
    let mut relined = String::with_capacity(text.len() + 64);
    let mut rest = text.as_str();
    while let Some((before, array, after)) = next_innermost(rest) {
        let is_filler = |character: char| character.is_whitespace() || character == ',';
        let (previous, next) = (before.trim_end_matches(is_filler), after.trim_start_matches(is_filler));
        // Brackets also go round single cells, and parentheses round remarks in a prompt.
        let several_cells = array[1..array.len() - 1].trim().contains(is_filler);
        let opens_a_table = previous.ends_with(['[', '{', '(']);
        let in_a_table = opens_a_table || next.starts_with(['[', '{', '(', ']', '}', ')']);
        // A comma between two rows would count as a column of the second.
        relined.push_str(&if previous.is_empty() && several_cells {
            before.replace(',', " ").into()
        } else {
            Cow::from(before)
        });
        if several_cells && in_a_table {
            notes.allow(Leniency::ArraySyntax);
            // An empty line would part the rows.
            let ends_its_line = after[..after.len() - next.len()].contains('\n');
            let [opening, closing] =
                [opens_a_table, !ends_its_line].map(|needed| if needed { "\n" } else { "" });
            relined.extend([opening, &array.replace('\n', " "), closing]);
        } else if is_a_list_of_rows(array) {
            notes.allow(Leniency::ArraySyntax);
            relined.extend(["\n", &array.replace(',', "\n"), "\n"]);
        } else if array.starts_with('[') && array.contains('\n') {
            relined.push_str(&array.replace('\n', " "));
        } else {
            relined.push_str(array);
        }
        rest = after;
    }
    relined + rest
}

/// `['aa', 'a*']`: as many quoted strings of letters as each has characters.
fn is_a_list_of_rows(array: &str) -> bool {
    let strings = || array[1..array.len() - 1].split(',').map(str::trim);
    let count = strings().count();
    count > 1
        && strings().all(|row| {
            row.len() == count + 2 && row.starts_with(['\'', '"']) && row.contains(char::is_alphabetic)
        })
}

/// The text before, of and after the next pair of brackets with no array inside it.
fn next_innermost(text: &str) -> Option<(&str, &str, &str)> {
    let (mut array, mut tuple) = (None, None);
    for (at, byte) in text.bytes().enumerate() {
        let opened = match byte {
            b'[' | b'{' => {
                (array, tuple) = (Some(at), None);
                None
            }
            b']' | b'}' => array,
            // Inside an array, parentheses belong to a cell.
            b'(' if array.is_none() => tuple.replace(at).and(None),
            b')' => tuple,
            b'\n' => tuple.take().and(None),
            _ => None,
        };
        if let Some(start) = opened {
            return Some((&text[..start], &text[start..=at], &text[at + 1..]));
        }
    }
    None
}
