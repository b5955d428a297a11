//! What stands beside every row of a board: an index, or a frame.

use super::token::{Syntax, offset};
use crate::messages::Leniency;

/// `Row`, `第` and the like are no longer than this, in bytes.
const LONGEST_CAPTION: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Margin {
    None,
    /// `3`, `3:`, `Row 3 =` or `C` on the left.
    Index,
    /// The same on the right too.
    TwoIndices,
    /// One sign at both ends, as in `#1 1 2 2#`.
    Frame,
}

impl Margin {
    pub const IN_ORDER: [Self; 4] = [Self::None, Self::Index, Self::TwoIndices, Self::Frame];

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

/// What follows the index that starts a line, and that index. `Row 3: 7 7` gives `7 7` and 3; `C 7 7` too.
fn index<'t>(line: &'t str, syntax: &Syntax) -> Option<(&'t str, u32)> {
    let first = syntax.tokens(line).next()?;
    let line = &line[offset(line, first)..];
    let (index, rest) = match first.trim_end_matches(':').as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => (u32::from(letter % 32), &line[1..]),
        _ => {
            let digits =
                &line[line.bytes().take(LONGEST_CAPTION).position(|byte| byte.is_ascii_digit())?..];
            let rest = digits.trim_start_matches(|character: char| character.is_ascii_digit());
            (digits[..digits.len() - rest.len()].parse().ok()?, rest)
        }
    };
    let rest = rest.trim_start_matches(|character: char| {
        syntax.is_cell(character) && !character.is_ascii_alphanumeric()
    });
    let ahead = rest.trim_start_matches([' ', ']', ')', '行']);
    Some((
        ["->", "=>", ":", "：", "="].iter().find_map(|arrow| ahead.strip_prefix(arrow)).unwrap_or(rest),
        index,
    ))
}

/// Whether the indices count up from 0 or 1, or down to it.
pub(super) fn count_off(indices: &[u32]) -> bool {
    let (first, last) = (indices[0], indices[indices.len() - 1]);
    let step = if first <= last { 1 } else { -1 };
    first.min(last) <= 1 && indices.windows(2).all(|pair| i64::from(pair[1]) - i64::from(pair[0]) == step)
}

/// Whether these cells are column indices: `0 1 2 3`, `1 2 3 4` or `A B C D`.
pub(super) fn are_indices(cells: &[&str], syntax: &Syntax) -> bool {
    let indices: Option<Vec<u32>> =
        cells.iter().map(|cell| index(cell, syntax).map(|(_, index)| index)).collect();
    indices.is_some_and(|indices| count_off(&indices))
}
