//! Refuses the combinations of fields that nobody could read back.

use itertools::Itertools;

use super::fields::{Format, Notation};
use crate::io::quote;

/// Leaves room below 2^63 for every tile of the largest board.
const HIGHEST_FIRST: u64 = 8_000_000_000_000_000_000;
const LONGEST_TEXT: usize = 64;

/// A format that does not exist or cannot work. Its message names the flag to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FormatError(String);

impl FormatError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), FormatError> {
    if holds {
        Ok(())
    } else {
        Err(FormatError(otherwise()))
    }
}

impl Format {
    pub(crate) fn validate(&self) -> Result<(), FormatError> {
        let (hole, separator) = (self.hole_symbol(), self.cell_separator());
        let visible = |character: char| !character.is_whitespace() && !character.is_control();
        let (texts, symbols) = (&self.symbols, || quote(self.symbols_flag()));
        require(texts.iter().all_unique(), || {
            format!("--symbols {} has one symbol twice", symbols())
        })?;
        require(
            texts
                .iter()
                .all(|text| !text.is_empty() && text.chars().all(visible)),
            || format!("--symbols {} must all be visible", symbols()),
        )?;
        require(
            !self.has_words()
                || texts
                    .iter()
                    .all(|word| word.len() <= LONGEST_TEXT && !word.contains(',')),
            || {
                format!(
                    "each word of --symbols may be at most {LONGEST_TEXT} bytes long, and has no comma"
                )
            },
        )?;
        require(hole.len().max(separator.len()) <= LONGEST_TEXT, || {
            format!("--hole and --separator may be at most {LONGEST_TEXT} bytes long")
        })?;
        require(
            !hole.is_empty() && (hole.chars().all(visible) || self.has_blank_hole()),
            || format!("--hole {} must be one word, or only spaces", quote(hole)),
        )?;
        require(self.first <= HIGHEST_FIRST, || {
            format!("--first may be at most {HIGHEST_FIRST}")
        })?;
        require(
            self.max_number.is_none_or(|highest| highest >= self.first),
            || format!("--max-number is below --first, which is {}", self.first),
        )?;

        let labels: Vec<char> = match self.notation {
            Notation::Shapes => texts.concat().chars().collect(),
            Notation::Colors => ('a'..='z').collect(),
            Notation::Numbers | Notation::Cells => ('0'..='9').collect(),
            Notation::Elbows => ('0'..='9').chain(texts.concat().chars()).collect(),
        };
        let marks_the_hole =
            |character| !self.notation.is_list() && visible(character) && hole.contains(character);
        require(
            !separator
                .chars()
                .any(|character| labels.contains(&character) || marks_the_hole(character)),
            || {
                format!(
                    "--separator {} could not be told from the cells that it parts",
                    quote(separator)
                )
            },
        )?;
        require(
            !separator
                .trim_ascii()
                .contains([' ', '\t', '\n', '\x0b', '\x0c', '\r']),
            || {
                format!(
                    "--separator {} may have whitespace only at its ends",
                    quote(separator)
                )
            },
        )?;
        require(
            !self.notation.is_list() || !separator.is_empty() || self.width != 0,
            || "a tile list needs a --separator or a --width".into(),
        )?;

        if self.notation == Notation::Shapes && self.has_words() {
            // With nothing between them, `UL` could not be told from `U` and the start of another word.
            let clash = |one: &str, other: &str| {
                one == other || separator.is_empty() && one.starts_with(other)
            };
            let mut pairs = texts
                .iter()
                .map(String::as_str)
                .chain([hole])
                .permutations(2);
            return pairs.try_for_each(|pair| {
                require(!clash(pair[0], pair[1]), || {
                    format!(
                        "{} could not be told from {}; change --symbols or --hole",
                        quote(pair[0]),
                        quote(pair[1])
                    )
                })
            });
        }
        let taken = match self.notation {
            Notation::Shapes => &labels[..],
            // The solver's own colours. A later letter may mark the hole, and is then no colour.
            Notation::Colors => &labels[..6],
            _ => &[],
        };
        let alone = hole.chars().count() == 1 || separator.is_empty();
        require(!(alone && hole.starts_with(taken)), || {
            format!(
                "--hole {} could not be told from the tiles' symbols `{}`",
                quote(hole),
                String::from_iter(taken)
            )
        })
    }

    pub(crate) fn has_blank_hole(&self) -> bool {
        self.hole_symbol().bytes().all(|byte| byte == b' ')
    }
}
