//! What parts cells, and which pieces of text could be one.

use crate::format::{Format, Notation};
use crate::verify::labelling::{is_mark_text, is_unset, whole_number};

/// What brackets, bars and colons are taken for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Punctuation {
    Decoration,
    /// `'0' + tile` and `'A' + tile` run into them. Commas, quotes and parentheses still part cells.
    Labels,
    /// `chr(32 + tile)` runs into everything, so only spaces and tabs part cells.
    AllLabels,
}

impl Punctuation {
    /// What [`Self::Labels`] takes for labels.
    pub const AS_LABELS: &str = ":;=|[]{}";
}

/// Which characters part cells, for one format.
#[derive(Clone)]
pub(super) struct Syntax {
    /// The format's own symbols and hole mark, which are never decoration.
    reserved: Vec<char>,
    /// None, where the notation has no use for them.
    pub symbols: Vec<String>,
    pub hole: String,
    /// Where tiles have numbers.
    first_tile: Option<u64>,
    /// The hole's mark has several characters, and stands among letters with nothing around it: `aa-1b`.
    has_long_hole: bool,
    all_labels: bool,
    ascii_separators: [bool; 128],
}

impl Syntax {
    pub fn new(format: &Format, punctuation: Punctuation) -> Self {
        let has_symbols = matches!(format.notation, Notation::Shapes | Notation::Elbows);
        let symbols = if has_symbols { format.symbol_texts().to_vec() } else { vec![] };
        let mut reserved: Vec<char> =
            format.hole_mark().trim().chars().chain(symbols.concat().chars()).collect();
        match punctuation {
            Punctuation::Decoration => {}
            Punctuation::Labels => reserved.extend(Punctuation::AS_LABELS.chars()),
            Punctuation::AllLabels => reserved.extend('!'..='~'),
        }
        let parts = |byte: usize| {
            b" \t\x0b,;|[](){}\"'".contains(&(byte as u8)) && !reserved.contains(&char::from(byte as u8))
        };
        Self {
            ascii_separators: std::array::from_fn(parts),
            reserved,
            first_tile: (format.notation == Notation::Numbers).then_some(format.first),
            has_long_hole: matches!(format.notation, Notation::Shapes | Notation::Colors)
                && format.hole_mark().trim().chars().count() > 1,
            all_labels: punctuation == Punctuation::AllLabels,
            symbols,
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
                parts && !self.all_labels && !self.reserved.contains(&character)
            }
        }
    }

    pub fn tokens<'t>(&self, text: &'t str) -> impl DoubleEndedIterator<Item = &'t str> {
        text.split(|character| self.is_separator(character)).filter(|token| !token.is_empty())
    }

    /// The cells of a text that has nothing between them.
    pub fn characters<'t>(&self, mut text: &'t str) -> impl Iterator<Item = &'t str> {
        std::iter::from_fn(move || {
            let is_hole = self.has_long_hole && text.starts_with(&self.hole);
            let cell;
            (cell, text) =
                text.split_at(if is_hole { self.hole.len() } else { text.chars().next()?.len_utf8() });
            Some(cell)
        })
    }

    /// What comes before the last of those cells.
    pub fn before_last_character<'t>(&self, text: &'t str) -> Option<&'t str> {
        let before_hole = self.has_long_hole.then(|| text.strip_suffix(&self.hole)).flatten();
        before_hole.or_else(|| text.strip_suffix(|_| true))
    }

    /// How many tokens the text has, and their wordiness together, which is added up only as far as 2.
    pub fn tally(&self, text: &str) -> (usize, usize) {
        // More wordiness changes nothing, and junk would spend most of its time on it.
        self.tokens(text).fold((0, 0), |(tokens, wordiness), token| {
            (tokens + 1, if wordiness < 2 { wordiness + self.wordiness(token) } else { wordiness })
        })
    }

    pub fn trim<'t>(&self, text: &'t str) -> &'t str {
        text.trim_matches(|character| self.is_separator(character))
    }

    pub fn is_symbol(&self, text: &str) -> bool {
        self.symbols.iter().any(|symbol| symbol == text)
    }

    /// Whether a cell may show this before any tile is laid there: `0`, `None` or the hole's mark.
    pub fn is_bare(&self, cell: &str) -> bool {
        let numbers_a_tile =
            || self.first_tile.zip(cell.parse::<u64>().ok()).is_some_and(|(first, own)| own >= first);
        (cell == "0" || cell == self.hole || is_mark_text(cell)) && !self.is_symbol(cell) && !numbers_a_tile()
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

    /// Whether a rule may also be a row of the hole's mark with nothing between the cells, such as `****`.
    pub fn may_be_an_unfilled_row(&self, rule: &str) -> bool {
        let rule = rule.trim();
        rule.len() >= 4 && rule.len().is_power_of_two() && rule.starts_with(['*', '#'])
    }

    /// How much a token speaks against its line being a row: 0 for a label, 1 for a word that might
    /// mark the hole, 2 for a piece of a prompt.
    #[inline]
    pub fn wordiness(&self, token: &str) -> usize {
        if token.bytes().all(|byte| byte.is_ascii_digit()) || token == self.hole || self.is_symbol(token) {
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
