//! Finds which cell of a short row is the blank one. Only the layout decides, never the hole or the
//! labels.

use itertools::Itertools;

use crate::verify::row::{Split, Syntax, fields, offset};

/// These signs stand between cells however wide the cells are, so two in a row show an empty cell.
const DIVIDERS: [char; 8] = ['\t', ',', ';', '|', '│', '║', '┃', '，'];

/// The column that the `short` row lacks, as a `whole` row of the same board shows it.
///
/// Under `2 2 1 3`, the row `2   3 3` lacks column 1. A row may have lost a last blank with its
/// trailing spaces, so `2 2 3` lacks column 3. But `[2, 2, 3]` is closed and shows no blank, which
/// gives `None`.
pub(super) fn column(short: &str, whole: &str, split: Split, syntax: &Syntax) -> Option<usize> {
    let cells = split.cells(short, syntax).count();
    let column = match split {
        Split::Separated => among_tokens(short, whole, syntax),
        Split::Characters => among_characters(short, whole, syntax),
        Split::FixedWidth { indent, width } => {
            return Some(
                fields(short, indent, width)
                    .take_while(|field| !field.is_empty())
                    .count(),
            );
        }
    };
    let ending = |row: &str| {
        row.trim_end()
            .chars()
            .rev()
            .take_while(|&own| syntax.is_separator(own))
            .count()
    };
    let is_closed = ending(short) > 0 && ending(short) <= ending(whole);
    if column == cells && is_closed {
        None
    } else {
        Some(column)
    }
}

/// Whether a row has an empty cell besides its tokens, as `[2][0][ ][3][3]` and `2, 0, , 3, 3` do.
pub(super) fn has_empty_cell(row: &str, tokens: usize, syntax: &Syntax) -> bool {
    let is_empty = |((start, left), (end, right)): &((usize, char), (usize, char))| {
        let is_a_box = (*left, *right) == ('[', ']')
            || left == right && DIVIDERS.contains(left) && *end > start + left.len_utf8();
        (is_a_box || (*left, *right) == (',', ',')) && syntax.is_separator(*left)
    };
    let visible = row
        .char_indices()
        .filter(|(_, character)| !character.is_whitespace());
    let empty = visible.tuple_windows().filter(is_empty).count();
    // A program that prints `| 2 | ` for each cell has two bars in every gap.
    empty > 0 && (empty != tokens - 1 || tokens == 2)
}

/// The blank's column where each character is a cell. It is 0 if the row is unbroken and indented
/// further than a whole one, and otherwise follows the row's first token.
fn among_characters(short: &str, whole: &str, syntax: &Syntax) -> usize {
    let indent = |row: &str| {
        row.chars()
            .take_while(|&character| syntax.is_separator(character))
            .count()
    };
    let mut tokens = syntax.tokens(short);
    let before_a_space = tokens
        .next()
        .map_or(0, |token| syntax.characters(token).count());
    if tokens.next().is_none() && indent(short) > indent(whole) {
        0
    } else {
        before_a_space
    }
}

/// Where a token lies in its line, in characters.
#[derive(Clone, Copy, Default)]
struct Place {
    /// How many dividers come before it.
    dividers: usize,
    start: usize,
    end: usize,
    /// The distance from the token before it.
    gap: usize,
}

fn places(line: &str, syntax: &Syntax) -> Vec<Place> {
    let mut places = Vec::new();
    let mut passed = 0;
    let mut last = Place::default();
    for token in syntax.tokens(line) {
        let between = &line[passed..offset(line, token)];
        passed += between.len() + token.len();
        let gap = between.chars().count();
        last = Place {
            dividers: last.dividers + between.matches(DIVIDERS).count(),
            start: last.end + gap,
            end: last.end + gap + token.chars().count(),
            gap,
        };
        places.push(last);
    }
    places
}

/// Finds where the columns of the two rows stop lining up: by their dividers, their right edges or
/// their left.
fn among_tokens(short: &str, whole: &str, syntax: &Syntax) -> usize {
    let short = places(short, syntax);
    let whole = places(whole, syntax);
    let measures: [fn(&Place) -> usize; 3] = [
        |place| place.dividers,
        |place| place.end,
        |place| place.start,
    ];
    for measure in measures {
        let short = short.iter().map(measure).collect_vec();
        let whole = whole.iter().map(measure).collect_vec();
        let step = whole
            .windows(2)
            .map(|pair| pair[1] - pair[0])
            .all_equal_value();
        let missing = short
            .iter()
            .zip(&whole)
            .take_while(|(short, whole)| short == whole)
            .count();
        if step.is_ok_and(|step| step > 0) && whole.get(missing + 1..) == Some(&short[missing..]) {
            return missing;
        }
    }
    // The cells are not padded to one width, so the blank is where the gap is wider than usual.
    let leading = whole.first().map_or(0, |place| place.gap);
    let inner = whole
        .iter()
        .skip(1)
        .map(|place| place.gap)
        .max()
        .unwrap_or(0);
    let is_usual =
        |&(index, place): &(usize, &Place)| place.gap <= if index == 0 { leading } else { inner };
    short.iter().enumerate().take_while(is_usual).count()
}
