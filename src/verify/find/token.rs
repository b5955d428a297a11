//! What parts cells, and which pieces of text could be one.

use crate::format::Format;
use crate::verify::labelling::{is_unset, whole_number};

/// What brackets, bars and colons are taken for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Punctuation {
    Decoration,
    /// A program that prints `'0' + tile` or `'A' + tile` runs into them.
    Labels,
}

/// Which characters part cells, for one format.
#[derive(Clone)]
pub(super) struct Syntax {
    /// The format's own symbols and hole mark, which are never decoration.
    reserved: Vec<char>,
    symbols: [String; 4],
    hole: String,
    ascii_separators: [bool; 128],
}

impl Syntax {
    pub fn new(format: &Format, punctuation: Punctuation) -> Self {
        let mut reserved: Vec<char> =
            format.hole_mark().trim().chars().chain(format.symbol_texts().concat().chars()).collect();
        if punctuation == Punctuation::Labels {
            reserved.extend(":;=|[]{}".chars());
        }
        let parts = |byte: usize| {
            b" \t\x0b,;|[](){}\"'".contains(&(byte as u8)) && !reserved.contains(&char::from(byte as u8))
        };
        Self {
            ascii_separators: std::array::from_fn(parts),
            reserved,
            symbols: format.symbol_texts(),
            hole: format.hole_mark().into(),
        }
    }

    #[inline]
    pub fn is_separator(&self, character: char) -> bool {
        match self.ascii_separators.get(character as usize) {
            Some(&parts) => parts,
            None => {
                let parts = character.is_whitespace()
                    || matches!(character, '\u{2500}'..='\u{257f}' | '，' | '、' | '｜' | '¦');
                parts && !self.reserved.contains(&character)
            }
        }
    }

    pub fn tokens<'t>(&self, text: &'t str) -> impl DoubleEndedIterator<Item = &'t str> {
        text.split(|character| self.is_separator(character)).filter(|token| !token.is_empty())
    }

    /// How many tokens the text has, and their wordiness together.
    pub fn tally(&self, text: &str) -> (usize, usize) {
        self.tokens(text)
            .fold((0, 0), |(tokens, wordiness), token| (tokens + 1, wordiness + self.wordiness(token)))
    }

    pub fn trim<'t>(&self, text: &'t str) -> &'t str {
        text.trim_matches(|character| self.is_separator(character))
    }

    /// Whether a character can be a cell where nothing parts cells.
    pub fn is_cell(&self, character: char) -> bool {
        !self.is_separator(character)
            && (!matches!(character, ':' | '=' | '：') || self.reserved.contains(&character))
    }

    /// An empty line, or one that only draws a border.
    pub fn is_rule(&self, line: &str) -> bool {
        if line.bytes().any(|byte| byte.is_ascii_alphanumeric()) {
            return false;
        }
        let draws = |character| {
            self.is_separator(character)
                || "-=+_:~".contains(character) && !self.reserved.contains(&character)
        };
        let line = line.trim();
        let repeats = |sign: char| {
            !self.symbols.iter().any(|symbol| symbol.contains(sign))
                && line.len() >= 3
                && line.chars().all(|character| character == sign)
        };
        // One dash alone may be a hole.
        line.chars().all(draws) && (line.len() != 1 || self.trim(line).is_empty())
            || repeats('*')
            || repeats('#')
    }

    /// How much a token speaks against its line being a row: 0 for a label, 1 for a word that might
    /// mark the hole, 2 for a piece of a prompt.
    #[inline]
    pub fn wordiness(&self, token: &str) -> usize {
        if token.bytes().all(|byte| byte.is_ascii_digit())
            || token == self.hole
            || self.symbols.iter().any(|symbol| symbol == token)
        {
            return 0;
        }
        if !token.chars().all(|character| self.is_cell(character)) {
            return 2;
        }
        let first = token.chars().next().unwrap_or(' ');
        // `T7`, `0a` and `<7>` are labels, but `size7` and `>7` are a prompt and a cell.
        let others = token.bytes().filter(|byte| !byte.is_ascii_digit()).count();
        let short =
            token.len() == first.len_utf8() || others <= 2 && token.len() <= 10 && !">?$".contains(first);
        let repeated = first != '.' && token.len() <= 12 && token.chars().all(|character| character == first);
        usize::from(!(short || repeated || whole_number(token).is_some() || is_unset(token)))
    }
}

/// Where `part`, which is a slice of `whole`, starts in it.
pub(super) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
