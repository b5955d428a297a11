//! Recognises titles and column headers before the first number, and checks them against the
//! format.

use itertools::Itertools;

use super::error::InputErrorKind;
use super::spelling::{is_delimiter, is_separator};
use crate::format::{Format, Size};
use crate::io::quote;

/// Whether a line can be skipped without losing a case. Such a line has a letter and at most one
/// number. It does not start with a number, and has no control codes other than whitespace.
///
/// `Sample 1` and `k,row,col2` are headers. `k=2 x=1 y=2` is not.
pub(super) fn is_header(line: &str) -> bool {
    let is_letter =
        |character: char| character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER;
    // The digits in a name such as `col2` or `P1228` do not count as a number.
    let has_number = |word: &&str| {
        let is_in_a_name = |before: char| before.is_ascii_alphanumeric() || before == '_';
        " ".chars()
            .chain(word.chars())
            .tuple_windows()
            .any(|(before, digit)| digit.is_ascii_digit() && !is_in_a_name(before))
    };
    line.chars().any(is_letter)
        && !line
            .trim_start_matches(['+', '-', '.'])
            .starts_with(|first: char| first.is_ascii_digit())
        && !line.contains(|character: char| character.is_control() && !character.is_whitespace())
        && line.split(is_separator).filter(has_number).count() <= 1
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Size,
    Row,
    Column,
}

/// The field that a word names. Single letters and the names of the size count only `in_a_table`,
/// which means that the line looks like the header of a table.
fn field(word: &str, in_a_table: bool) -> Option<Field> {
    match word.to_lowercase().as_str() {
        "row" | "rows" | "行" | "行号" | "행" => Some(Field::Row),
        "col" | "cols" | "column" | "columns" | "列" | "列号" | "열" => Some(Field::Column),
        "r" if in_a_table => Some(Field::Row),
        "c" if in_a_table => Some(Field::Column),
        "k" | "n" | "size" | "side" if in_a_table => Some(Field::Size),
        _ => None,
    }
}

/// Refuses a header that contradicts the format.
pub(super) fn check(line: &str, format: &Format) -> Result<(), InputErrorKind> {
    check_order(line, format)?;
    match size_named(line) {
        Some(size) if size != format.size => Err(InputErrorKind::OtherSize(quote(line), size)),
        _ => Ok(()),
    }
}

/// Whether the first column of a table's header names `k` or the side. Returns `None` for names
/// such as `n` and `size`, which may mean either.
fn size_named(line: &str) -> Option<Size> {
    // If commas or tabs separate the columns, a name may have several words, as `Side length` does.
    let separates_columns = |character: char| is_delimiter(character) || character == '\t';
    let columns = if line.contains(separates_columns) {
        line.split(separates_columns)
            .filter(|name| !name.trim().is_empty())
            .collect_vec()
    } else {
        line.split_whitespace().collect_vec()
    };
    let [first, second, _, ..] = columns[..] else {
        return None;
    };
    let has_word = |name: &str, wanted: &[&str]| {
        name.to_lowercase()
            .split(|character: char| !character.is_alphabetic())
            .any(|word| wanted.contains(&word))
    };
    // A title such as `Side by side` names no coordinate.
    let is_a_coordinate = has_word(second, &["x", "y", "i", "j"])
        || second
            .split(|character: char| !character.is_alphabetic())
            .any(|word| field(word, true).is_some());
    if !is_a_coordinate {
        None
    } else if has_word(first, &["side", "边长"]) || first.contains("2^k") {
        Some(Size::Side)
    } else if has_word(first, &["k"]) {
        Some(Size::K)
    } else {
        None
    }
}

/// Refuses a header that names the fields in another order than the format reads them, such as
/// `k,column,row`.
fn check_order(line: &str, format: &Format) -> Result<(), InputErrorKind> {
    let in_a_table = line
        .split(is_separator)
        .filter(|word| !word.is_empty())
        .count()
        == 3;
    let words = line
        .split(|character: char| !character.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect_vec();
    let fields = words
        .iter()
        .map(|word| field(word, in_a_table))
        .collect_vec();
    let place = |wanted| fields.iter().position(|&field| field == Some(wanted));
    let [first, second] = format.arrange([Field::Row, Field::Column]).map(place);
    let swapped = first
        .zip(second)
        .is_some_and(|(first, second)| first > second);
    let names_the_hole = first.is_some()
        || ["x", "y"]
            .iter()
            .all(|name| words.iter().any(|word| word.eq_ignore_ascii_case(name)));
    let size_is_late =
        names_the_hole && fields.iter().skip(1).contains(&Some(Field::Size)) && words.len() == 3;
    if !swapped && !size_is_late {
        return Ok(());
    }
    let size = if format.size == Size::K { "k" } else { "side" };
    let [first, second] = format.arrange(["row", "column"]);
    Err(InputErrorKind::HeaderDisagrees {
        header: quote(line),
        expected: format!("{size}, {first}, {second}"),
        swapped,
    })
}
