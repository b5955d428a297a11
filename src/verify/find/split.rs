//! The three ways in which a line falls into cells.

use super::blank;
use super::page::Line;
use super::token::Syntax;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Split {
    /// `10 10 7 11`
    Separated,
    /// `aabb`
    Characters,
    /// `1010 711`
    FixedWidth,
}

/// How well a line does as a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Match {
    No,
    /// It has one blank or one word, which only the hole's row may.
    Doubtful,
    Full,
}

impl Match {
    fn with_doubts(doubts: usize) -> Self {
        [Self::Full, Self::Doubtful].get(doubts).copied().unwrap_or(Self::No)
    }

    /// A token that is missing is one doubt, and so is a word.
    fn of_tokens((tokens, wordiness): (usize, usize), side: usize) -> Self {
        side.checked_sub(tokens).map_or(Self::No, |missing| Self::with_doubts(missing + wordiness))
    }
}

impl Split {
    pub const IN_ORDER: [Self; 3] = [Self::Separated, Self::Characters, Self::FixedWidth];
    pub const FIXED_FIRST: [Self; 3] = [Self::Separated, Self::FixedWidth, Self::Characters];

    /// Rules a line in or out by its counts alone. `None` if its text must be looked at.
    #[inline]
    pub fn glance(self, line: Line, side: usize, has_margin: bool) -> Option<Match> {
        let tokens = usize::from(line.tokens);
        match self {
            Self::Separated if !has_margin => Some(Match::of_tokens((tokens, line.wordiness.into()), side)),
            _ if line.length() > 64 * (side + 4) => Some(Match::No),
            _ if line.length() + 1 < side + 3 * usize::from(has_margin) => Some(Match::No),
            Self::Separated if !(side.saturating_sub(1)..=side + 4).contains(&tokens) => Some(Match::No),
            Self::Characters if tokens > 6 => Some(Match::No),
            Self::FixedWidth if tokens > side + 4 => Some(Match::No),
            _ => None,
        }
    }

    pub fn matches(self, text: &str, side: usize, syntax: &Syntax) -> Match {
        match self {
            Self::Separated => Match::of_tokens(syntax.tally(text), side),
            Self::Characters => {
                let text = syntax.trim(text);
                let Some(missing) = side.checked_sub(syntax.characters(text).take(side + 1).count()) else {
                    return Match::No;
                };
                let doubts = |character| {
                    if character == ' ' { 1 } else { 2 * usize::from(!syntax.is_cell(character)) }
                };
                Match::with_doubts(missing + text.chars().map(doubts).sum::<usize>())
            }
            Self::FixedWidth => {
                let Some(width) = field_width(text, side) else { return Match::No };
                let (mut blanks, mut signs) = (0, 0);
                for field in fields(text, side, width) {
                    match field.strip_prefix('-').filter(|rest| !rest.is_empty()).unwrap_or(field) {
                        "" => blanks += 1,
                        digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => {}
                        sign if sign.len() == 1
                            && signs == 0
                            && sign.chars().all(|sign| syntax.is_cell(sign)) =>
                        {
                            signs += 1
                        }
                        _ => return Match::No,
                    }
                }
                Match::with_doubts(blanks)
            }
        }
    }

    /// The `side` cells of a line that matches. `whole` is a row of the same board with none missing.
    pub fn cells<'t>(self, text: &'t str, side: usize, whole: &str, syntax: &Syntax) -> Vec<&'t str> {
        let mut cells: Vec<&str> = match self {
            Self::Separated => syntax.tokens(text).collect(),
            Self::Characters => {
                syntax.characters(syntax.trim(text)).map(|cell| cell.trim_matches(' ')).collect()
            }
            Self::FixedWidth => fields(text, side, field_width(text, side).unwrap_or(1)).collect(),
        };
        if cells.len() < side {
            let place = if self == Self::Characters { blank::among_characters } else { blank::among_tokens };
            cells.insert(place(text, whole, syntax), "");
        }
        cells
    }
}

/// The one width, of two or more, at which `side` fields make up the line. `1010 711` has four of width 2.
pub(super) fn field_width(text: &str, side: usize) -> Option<usize> {
    let length = text.trim_end().len();
    // Spaces at the end are fields only if they make the line come out even: the last may be a blank.
    let width = if length <= text.len() / side * (side - 1) && text.len().is_multiple_of(side) {
        text.len() / side
    } else {
        length.div_ceil(side)
    };
    ((2..=20).contains(&width) && text.is_ascii() && !text.trim().contains('\t')).then_some(width)
}

fn fields(text: &str, side: usize, width: usize) -> impl Iterator<Item = &str> {
    (0..side)
        .map(move |index| text[(index * width).min(text.len())..((index + 1) * width).min(text.len())].trim())
}
