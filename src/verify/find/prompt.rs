//! A board's first row often shares its line with a prompt, and its last row sometimes with a remark.

use super::split::{Match, Split, field_width};
use super::token::{Syntax, offset};
use crate::verify::labelling::{is_unset, whole_number};

/// The `cells` cells that end `line`, if what comes before them is a prompt. `next` is the row below.
///
/// `Enter k: 2 0 3 3` gives `2 0 3 3`. `9 2 0 3 3` gives nothing: it is a row that is too long.
pub(super) fn row_after_prompt<'t>(
    line: &'t str,
    split: Split,
    cells: usize,
    next: &str,
    syntax: &Syntax,
) -> Option<&'t str> {
    let start = match split {
        Split::Separated => {
            let first = syntax.tokens(line).nth_back(cells - 1)?;
            // Above a row of numbers, `y7` is the end of a prompt and a 7.
            let among_numbers =
                syntax.tokens(next).filter(|token| whole_number(token).is_none()).count() <= 1;
            let is_glued = among_numbers
                && whole_number(first).is_none()
                && first.ends_with(|last: char| last.is_ascii_digit());
            offset(line, first)
                + if is_glued || syntax.wordiness(first) > 0 { glued_prompt(first) } else { 0 }
        }
        Split::Characters => line.trim_end().char_indices().nth_back(cells - 1)?.0,
        Split::FixedWidth => {
            let trailing = next.len().saturating_sub(field_width(next, cells)? * cells);
            line.len()
                .checked_sub(next.len() - trailing + trailing.min(line.len() - line.trim_end().len()))?
        }
    };
    let (prompt, row) = line.split_at_checked(start)?;
    (is_prompt(prompt, row, next, syntax) && split.matches(row, cells, syntax) == Match::Full).then_some(row)
}

/// How much of a token such as `size:12` or `列*` is prompt.
fn glued_prompt(token: &str) -> usize {
    match token.trim_end_matches(|character: char| character.is_ascii_digit()) {
        prompt if prompt.len() < token.len() => prompt.strip_suffix('-').unwrap_or(prompt).len(),
        _ => token.char_indices().next_back().map_or(0, |(last, _)| last),
    }
}

/// Extra cells must not pass for a prompt, so one ends in no number and in nothing like the board's labels.
fn is_prompt(prompt: &str, row: &str, next: &str, syntax: &Syntax) -> bool {
    let prompt = prompt.trim_end();
    let Some(last) = syntax.tokens(prompt).next_back() else { return false };
    let is_label =
        |character| syntax.is_cell(character) && (row.contains(character) || next.contains(character));
    let one_cell = syntax.trim(prompt).len() == 1 && !prompt.ends_with(['>', '?', ':', '$']);
    // `(2^k)` closes a remark, but `1,` is one more cell.
    let ends_in_a_number = last.ends_with(|character: char| {
        character.is_ascii_digit() || character == '.' && whole_number(last).is_some()
    });
    let in_a_remark = prompt.ends_with([')', ']']) && syntax.tally(prompt).1 > 0;
    !one_cell
        && (in_a_remark || !ends_in_a_number && (last.len() > 4 || !last.chars().all(is_label)))
        && !syntax.tokens(prompt).all(|token| token.chars().all(is_label) || is_unset(token))
}

/// The `cells` separated cells that start `line`, if words follow them, as in `4 4 5 5Done`.
pub(super) fn row_before_remark<'t>(line: &'t str, cells: usize, syntax: &Syntax) -> Option<&'t str> {
    let mut tokens = syntax.tokens(line);
    let last = tokens.nth(cells - 1)?;
    let digits = last.bytes().take_while(u8::is_ascii_digit).count();
    let (length, remark) = if syntax.wordiness(last) > 0 && digits > 0 {
        (digits, &last[digits..])
    } else {
        (last.len(), tokens.next()?)
    };
    let row = &line[..offset(line, last) + length];
    let is_a_word = remark.starts_with(char::is_alphabetic) && syntax.wordiness(remark) > 0;
    (is_a_word && Split::Separated.matches(row, cells, syntax) == Match::Full).then_some(row)
}
