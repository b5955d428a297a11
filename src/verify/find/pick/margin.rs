//! A margin is what stands beside every row of a board: an index, or a frame.

use itertools::Itertools;

use crate::verify::report::Leniency;
use crate::verify::row::{Syntax, offset};

/// `Row`, `第` and the like are no longer than this, in bytes.
const LONGEST_CAPTION: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Margin {
    None,
    /// An index such as `3`, `3:`, `Row 3 =` or `C` stands on the left.
    Index,
    /// The same index stands on both sides.
    TwoIndices,
    /// One sign stands at both ends, as in `#1 1 2 2#`.
    Frame,
}

impl Margin {
    pub const ALL: [Self; 4] = [Self::None, Self::Index, Self::TwoIndices, Self::Frame];

    /// The line without its margin, and its index if it has one.
    pub fn strip<'t>(self, line: &'t str, syntax: &Syntax) -> Option<(&'t str, Option<u32>)> {
        match self {
            Self::None => Some((line, None)),
            Self::Index => index(line, syntax).map(|(body, index)| (body, Some(index))),
            Self::TwoIndices => {
                let (body, left) = index(line, syntax)?;
                let last = syntax.tokens(body).next_back()?;
                (index(last, syntax)?.1 == left).then(|| (&body[..offset(body, last)], Some(left)))
            }
            Self::Frame => {
                let line = line.trim();
                let sign = line.chars().next().filter(|sign| "*#+!:".contains(*sign))?;
                Some((line[1..].strip_suffix(sign)?, None))
            }
        }
    }

    pub fn note(self) -> Option<Leniency> {
        match self {
            Self::None => None,
            Self::Index | Self::TwoIndices => Some(Leniency::RowIndices),
            Self::Frame => Some(Leniency::Borders),
        }
    }
}

/// Splits off the index that starts a line, and returns the rest of the line and the index. Both
/// `Row 3: 7 7` and `C 7 7` give `7 7` and 3.
fn index<'t>(line: &'t str, syntax: &Syntax) -> Option<(&'t str, u32)> {
    let first = syntax.tokens(line).next()?;
    let line = &line[offset(line, first)..];
    let (index, rest) = match first.trim_end_matches(':').as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => (u32::from(letter % 32), &line[1..]),
        _ => {
            let caption = line
                .bytes()
                .take(LONGEST_CAPTION)
                .position(|byte| byte.is_ascii_digit())?;
            let digits = &line[caption..];
            let rest = digits.trim_start_matches(|character: char| character.is_ascii_digit());
            (digits[..digits.len() - rest.len()].parse().ok()?, rest)
        }
    };
    let rest = rest.trim_start_matches(|character: char| {
        syntax.is_cell_character(character) && !character.is_ascii_alphanumeric()
    });
    let ahead = rest.trim_start_matches([' ', ']', ')', '行']);
    let after_arrow = ["->", "=>", ":", "：", "="]
        .iter()
        .find_map(|arrow| ahead.strip_prefix(arrow));
    Some((after_arrow.unwrap_or(rest), index))
}

/// Whether two margins differ only in their indices, as `Row 9:` and `Row 10:` do.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    let pattern = |margin: &str| {
        let letters = margin
            .chars()
            .filter(|character| character.is_alphabetic())
            .count();
        (
            letters,
            margin.chars().filter(char::is_ascii_punctuation).count(),
        )
    };
    pattern(one) == pattern(other)
}

/// Whether a row's `index` fits a board of `total` rows that are numbered up from 0 or 1, or down
/// to it.
///
/// `last` is the index of the board's last row, which is `steps_back` rows below this one.
pub(super) fn is_in_sequence(last: u32, steps_back: usize, index: u32, total: usize) -> bool {
    let last = i64::from(last);
    let steps_back = steps_back as i64;
    let index = i64::from(index);
    let total = total as i64;
    let counts_up = (total - 1..=total).contains(&last) && index == last - steps_back;
    let counts_down = last <= 1 && index == last + steps_back;
    counts_up || counts_down
}

/// Whether these cells are the column indices of a board of that side: `0 1 2 3`, `1 2 3 4` or
/// `A B C D`.
pub(super) fn are_indices<'t>(
    cells: impl Iterator<Item = &'t str>,
    side: usize,
    syntax: &Syntax,
) -> bool {
    let mut indices = cells
        .map_while(|cell| index(cell, syntax))
        .map(|(_, index)| index as usize)
        .peekable();
    let Some(&first @ (0 | 1)) = indices.peek() else {
        return false;
    };
    indices
        .zip_longest(first..first + side)
        .all(|pair| pair.both().is_some_and(|(own, wanted)| own == wanted))
}
