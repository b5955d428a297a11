//! A board's first row often shares its line with a prompt, and its last row sometimes with a remark.

use super::split::{Match, Split, field_width};
use super::token::{Syntax, offset};
use crate::verify::labelling::{is_unset, whole_number};

/// Only this many characters at a prompt's end are looked at, so that its length costs no time.
const PROMPT_END: usize = 64;

/// What follows a line that may hold a board's first row.
#[derive(Clone, Copy, Default)]
pub(super) struct Below<'t> {
    pub next: &'t str,
    /// That line and a few more, which show the board's labels.
    pub rows: &'t str,
}

/// The `cells` cells that end `line`, if what comes before them is a prompt.
///
/// `Enter k: 2 0 3 3` gives `2 0 3 3`. `9 2 0 3 3` gives nothing: it is a row that is too long.
pub(super) fn row_after_prompt<'t>(
    line: &'t str,
    split: Split,
    cells: usize,
    below: Below<'_>,
    syntax: &Syntax,
) -> Option<&'t str> {
    let next = below.next;
    let start = match split {
        Split::Separated => {
            let first = syntax.tokens(line).nth_back(cells - 1)?;
            // Above a row of numbers, `y7` is the end of a prompt and a 7.
            let among_numbers =
                || syntax.tokens(next).filter(|token| whole_number(token).is_none()).nth(1).is_none();
            let is_glued = whole_number(first).is_none()
                && first.ends_with(|last: char| last.is_ascii_digit())
                && among_numbers();
            offset(line, first)
                + if is_glued || syntax.wordiness(first) > 0 { glued_prompt(first, next, syntax) } else { 0 }
        }
        Split::Characters => {
            (0..cells).try_fold(line.trim_end(), |rest, _| syntax.before_last_character(rest))?.len()
        }
        Split::FixedWidth => {
            let trailing = next.len().saturating_sub(field_width(next, cells)? * cells);
            line.len()
                .checked_sub(next.len() - trailing + trailing.min(line.len() - line.trim_end().len()))?
        }
    };
    let (prompt, row) = line.split_at_checked(start)?;
    // `hole at (2, 5)` is no row of a board that has no parentheses.
    let is_a_remark = row.contains(')') && !next.is_empty() && !next.contains(')');
    let is_a_row = !is_a_remark && split.matches(row, cells, syntax) == Match::Full;
    (is_a_row && is_prompt(prompt, row, below, syntax)).then_some(row)
}

/// The same for a row with a blank in it, whose cells cannot be counted. It is as long as the next line.
pub(super) fn blank_row_after_prompt<'t>(
    line: &'t str,
    split: Split,
    cells: usize,
    below: Below<'_>,
    syntax: &Syntax,
) -> Option<&'t str> {
    let start = line.char_indices().nth_back(below.next.chars().count().checked_sub(1)?)?.0;
    let (prompt, row) = line.split_at(start);
    (split.matches(row, cells, syntax) == Match::Doubtful && is_prompt(prompt, row, below, syntax))
        .then_some(row)
}

/// Extra cells must not pass for a prompt, so one ends in no number and in nothing like the board's labels.
fn is_prompt(prompt: &str, row: &str, below: Below<'_>, syntax: &Syntax) -> bool {
    let prompt = prompt.trim_end();
    let start = prompt.char_indices().nth_back(PROMPT_END).map_or(0, |(start, _)| start);
    let prompt = &prompt[start..];
    // A board of shapes need not show all four symbols.
    let in_symbols = syntax.symbols.iter().any(|symbol| row.contains(symbol));
    let is_label = |character| {
        syntax.is_cell(character)
            && (row.contains(character)
                || below.rows.contains(character)
                || syntax.hole.contains(character)
                || in_symbols && syntax.symbols.iter().any(|symbol| symbol.contains(character)))
    };
    let Some(last) = syntax.tokens(prompt).next_back() else { return false };
    // Of `size:a`, only the `a` could be a cell.
    let ends_a_question = |sign: char| ":=：>?".contains(sign) && !is_label(sign);
    let last = last.rsplit(ends_a_question).next().filter(|end| !end.is_empty()).unwrap_or(last);
    let one_cell = syntax.trim(prompt).len() == 1 && !last.ends_with(['>', '?', ':', '$']);
    // `(2^k)` closes a remark, but `1,` is one more cell.
    let ends_in_a_number =
        last.ends_with(|end: char| end.is_ascii_digit() || end == '.' && whole_number(last).is_some());
    let in_a_remark = prompt.ends_with([')', ']']) && syntax.tally(prompt).1 > 0;
    !one_cell
        && (in_a_remark || !ends_in_a_number && (last.len() > 4 || !last.chars().all(is_label)))
        && !syntax.tokens(prompt).all(|token| token.chars().all(is_label) || is_unset(token))
}
/// How much of a token such as `size:12` or `列*` is prompt. `next` is the row below it.
fn glued_prompt(token: &str, next: &str, syntax: &Syntax) -> usize {
    // The tile in the top left corner has a cell among the first two of the next row.
    let labels =
        syntax.symbols.iter().chain([&syntax.hole]).map(String::as_str).chain(syntax.tokens(next).take(2));
    let own = labels.filter(|text| whole_number(text).is_none() && syntax.wordiness(text) == 0);
    if let Some(prompt) = own.filter_map(|text| token.strip_suffix(text)).min_by_key(|prompt| prompt.len()) {
        return prompt.len();
    }
    if let Some((_, cell)) = token.rsplit_once(|sign| !syntax.is_cell(sign))
        && cell.starts_with(char::is_uppercase)
        && syntax.wordiness(cell) == 0
    {
        return token.len() - cell.len();
    }
    match token.trim_end_matches(|character: char| character.is_ascii_digit()) {
        prompt if prompt.len() < token.len() => prompt.strip_suffix('-').unwrap_or(prompt).len(),
        _ => token.char_indices().next_back().map_or(0, |(last, _)| last),
    }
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
