//! Puts each innermost array on a line of its own, however a library wrapped or joined them.
//!
//! ```text
//! [[1, 1], [1,      →    [[1, 1]
//!   0]]                    [1,   0]
//! ```

use super::{ADDED_BREAK, JOINED_LINES};
use crate::verify::report::{Leniency, Notes};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// Gives each innermost array its own line. A line end that this adds is written as
/// [`ADDED_BREAK`], and one that it removes as [`JOINED_LINES`].
pub(super) fn one_a_line(text: String, notes: &mut Notes) -> String {
    if !text.contains(OPENING) {
        return text;
    }
    let joined = |array: &str| array.replace('\n', JOINED_LINES.encode_utf8(&mut [0; 4]));
    let is_filler = |character: char| character.is_whitespace() || character == ',';
    let mut lines = String::with_capacity(text.len() + 64);
    let mut rest = text.as_str();
    while let Some((before, array, after)) = next_innermost(rest) {
        let previous = before.trim_end_matches(is_filler);
        let next = after.trim_start_matches(is_filler);
        // Brackets also go round single cells, and parentheses round remarks in a prompt.
        let has_several_cells = array[1..array.len() - 1].trim().contains(is_filler);
        let opens_a_table = previous.ends_with(OPENING);
        let follows_an_array = previous.is_empty() && rest.len() < text.len();
        if previous.is_empty() && has_several_cells {
            // A comma between two rows would count as a column of the second.
            lines.push_str(&before.replace(',', " "));
        } else {
            lines.push_str(before);
        }
        let is_in_a_table = opens_a_table || next.starts_with(OPENING) || next.starts_with(CLOSING);
        if has_several_cells && is_in_a_table {
            notes.allow(Leniency::ArraySyntax);
            if opens_a_table {
                lines.push(ADDED_BREAK);
            }
            lines.push_str(&joined(array));
            lines.push(ADDED_BREAK);
        } else if is_a_list_of_rows(array) && !follows_an_array {
            notes.allow(Leniency::ArraySyntax);
            for row in array.split(',') {
                lines.push(ADDED_BREAK);
                lines.push_str(row);
            }
            lines.push(ADDED_BREAK);
        } else if array.starts_with('[') {
            lines.push_str(&joined(array));
        } else {
            lines.push_str(array);
        }
        rest = after;
    }
    lines + rest
}

/// Whether an array holds one quoted string of letters for each row, as `['aa', 'a*']` does. There
/// must be as many strings as each has characters.
fn is_a_list_of_rows(array: &str) -> bool {
    let strings = || array[1..array.len() - 1].split(',').map(str::trim);
    let count = strings().count();
    count > 1
        && strings().all(|row| {
            row.len() == count + 2
                && row.starts_with(['\'', '"'])
                && row.contains(char::is_alphabetic)
        })
}

/// Finds the next pair of brackets with no array inside it. Returns the text before the pair, the
/// pair with its contents, and the text after it.
fn next_innermost(text: &str) -> Option<(&str, &str, &str)> {
    // These are the positions of the open bracket and the open parenthesis, if there are any.
    let mut array = None;
    let mut tuple = None;
    for (at, byte) in text.bytes().enumerate() {
        let opened = match byte {
            b'[' | b'{' => {
                array = Some(at);
                tuple = None;
                None
            }
            b']' | b'}' => array,
            // Inside an array, parentheses belong to a cell.
            b'(' if array.is_none() => {
                tuple = Some(at);
                None
            }
            b')' => tuple,
            b'\n' => {
                tuple = None;
                None
            }
            _ => None,
        };
        if let Some(start) = opened {
            return Some((&text[..start], &text[start..=at], &text[at + 1..]));
        }
    }
    None
}
