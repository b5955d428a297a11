//! The kinds of label that a board is written in, which tell its cells from other short text.

use itertools::Itertools;

use super::syntax::{Syntax, means_uncovered};
use crate::verify::labelling::whole_number;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Number,
    /// One of the format's four symbols.
    Symbol,
    Capital,
    SmallLetter,
    Sign,
    /// A label of several characters, such as `T7`.
    Name,
}

impl Kind {
    /// The kind that a label has whatever the format, so never [`Self::Symbol`].
    fn of(label: &str) -> Self {
        match label.chars().exactly_one() {
            _ if whole_number(label).is_some() => Self::Number,
            Ok(letter) if letter.is_ascii_uppercase() => Self::Capital,
            Ok(letter) if letter.is_ascii_lowercase() => Self::SmallLetter,
            Ok(_) => Self::Sign,
            Err(_) => Self::Name,
        }
    }
}

/// Says what counts as a cell of one board: a label of the board's own kind, its hole's symbol, or
/// a sign that means uncovered.
///
/// Beside `2 X 3 3`, both `17` and `X` are cells, and `s` is not.
#[derive(Clone, Default)]
pub(crate) struct Labels {
    kinds: Vec<Kind>,
    /// Cells that are the only one of their kind, such as the hole's symbol.
    lone: Vec<String>,
    /// A bit for each ASCII letter that the board is known not to use.
    unused_letters: u128,
}

impl Labels {
    pub fn of_kinds(kinds: &[Kind]) -> Self {
        Self {
            kinds: kinds.into(),
            ..Self::default()
        }
    }

    /// Learns the labels that these cells show. A kind is the board's own once two cells have it.
    pub fn of<'t>(cells: impl IntoIterator<Item = &'t str>, syntax: &Syntax) -> Self {
        let mut labels = Self {
            unused_letters: u128::MAX,
            ..Self::default()
        };
        let mut kinds_seen = Vec::new();
        labels.unused_letters &= !letters_of(&syntax.symbols.concat());
        for cell in cells {
            labels.unused_letters &= !letters_of(cell);
            let kind = if syntax.is_symbol(cell) {
                Kind::Symbol
            } else {
                Kind::of(cell)
            };
            if labels.kinds.contains(&kind) || kind != Kind::Symbol && means_uncovered(cell) {
                continue;
            }
            if kinds_seen.contains(&kind) {
                labels.kinds.push(kind);
            } else {
                kinds_seen.push(kind);
                labels.include(cell);
            }
        }
        labels
    }

    /// Counts one more text as a cell, whatever its kind.
    pub fn include(&mut self, cell: &str) {
        if !self.lone.iter().any(|own| own == cell) {
            self.lone.push(cell.into());
        }
    }

    pub fn contains(&self, text: &str, syntax: &Syntax) -> bool {
        let kind = Kind::of(text);
        // Any word has the kind of a name, and `=` that of a sign, but neither can be a label.
        let could_be_a_label = !matches!(kind, Kind::Name | Kind::Sign) || syntax.is_label(text);
        self.kinds.contains(&kind) && could_be_a_label
            || self.kinds.contains(&Kind::Symbol) && syntax.is_symbol(text)
            || self.lone.iter().any(|own| own == text)
            || means_uncovered(text)
    }

    /// Whether a text is a word and not a row. It is if most of its letters, and at least two, are
    /// unused on the board and differ from their neighbours. Under `bbdd`, `done` is a word, but
    /// `effg` may be one more row.
    pub fn is_a_word(&self, text: &str) -> bool {
        let mut letters = 0;
        let mut foreign = 0;
        for (run, letter) in text
            .bytes()
            .filter(u8::is_ascii_alphabetic)
            .dedup_with_count()
        {
            letters += run;
            foreign += usize::from(run == 1 && self.unused_letters >> letter & 1 == 1);
        }
        foreign > 1 && 2 * foreign > letters
    }

    pub fn are_numbers(&self) -> bool {
        self.kinds == [Kind::Number]
    }

    /// Whether every capital, or every small letter, counts as a cell. Most words then end in
    /// something that looks like cells.
    pub fn has_all_letters(&self) -> bool {
        self.kinds.contains(&Kind::Capital) || self.kinds.contains(&Kind::SmallLetter)
    }
}

/// A bit for each ASCII letter of a text.
fn letters_of(text: &str) -> u128 {
    text.bytes()
        .filter(u8::is_ascii_alphabetic)
        .fold(0, |letters, letter| letters | 1 << letter)
}
