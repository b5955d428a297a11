//! The lines of a tile list, picked out from among prompts.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::page::Page;
use super::prompt::{self, Below};
use super::split::{Match, Split};
use super::token::offset;
use crate::format::{Format, Notation};
use crate::messages::{Leniency, Notes};
use crate::verify::labelling::whole_number;

impl Page {
    /// What stands before the tile that a line lists, and the tile. `None` if it lists none.
    pub(super) fn tile_on(&self, index: usize, format: &Format) -> Option<(&str, &str)> {
        let (words, coordinates) = if format.notation == Notation::Elbows { (3, 2) } else { (6, 6) };
        let line = Some(self.line(index)).filter(|_| usize::from(self.lines[index].tokens) >= words)?;
        let tile = match Split::Separated.glance(self.lines[index], words, false) {
            Some(Match::Full) => line,
            _ => prompt::row_after_prompt(line, Split::Separated, words, Below::default(), &self.syntax)?,
        };
        let has_coordinates =
            self.syntax.tokens(tile).take(coordinates).all(|token| whole_number(token).is_some());
        has_coordinates.then(|| (&line[..offset(line, tile)], tile))
    }

    /// Every line that lists a tile, as plain tokens.
    ///
    /// A prompt may also echo the input, so lines with a prefix count only if the plain ones fall short of
    /// `wanted`. Then every line counts that has the prefix of a needed one: `tile 7:` is like `tile 21:`.
    pub fn tile_lines(&self, format: &Format, wanted: u64, notes: &mut Notes) -> String {
        let tiles = || (0..self.lines.len()).filter_map(|index| self.tile_on(index, format));
        let pattern =
            |prefix: &str| prefix.replace(|sign: char| sign.is_ascii_digit() || sign.is_whitespace(), "");
        let lacking = wanted.saturating_sub(tiles().filter(|(prefix, _)| prefix.is_empty()).count() as u64);
        let prefixes = tiles().rev().map(|(prefix, _)| prefix).filter(|prefix| !prefix.is_empty());
        let needed: BTreeSet<String> =
            prefixes.take(lacking.try_into().unwrap_or(usize::MAX)).map(pattern).collect();
        if !needed.is_empty() {
            notes.allow(Leniency::TextBeforeTile);
        }
        // A prompt may stand before the first line's own prefix.
        let counts = |prefix: &str| {
            let own = pattern(prefix);
            prefix.is_empty()
                || needed.contains(&own)
                || needed.iter().take(4).any(|needed| own.ends_with(needed))
        };
        let plain =
            |token: &str| whole_number(token).map_or_else(|| token.to_owned(), |number| number.to_string());
        let (mut text, mut listed) = (String::new(), 0);
        for (_, tile) in tiles().filter(|(prefix, _)| counts(prefix)) {
            text += &(self.syntax.tokens(tile).map(plain).join(" ") + "\n");
            listed += 1;
        }
        notes.skipped(self.line_count() - listed);
        text
    }
}
