//! The lines of a tile list, picked out from among prompts.

use itertools::Itertools;

use super::page::Page;
use super::prompt;
use super::split::{Match, Split};
use crate::format::{Format, Notation};
use crate::messages::{Leniency, Notes};
use crate::verify::labelling::whole_number;

impl Page {
    /// Every line that lists a tile, as plain tokens. Lines with a prompt count only as far as the
    /// others fall short of `wanted`, since a prompt may also echo the input.
    pub fn tile_lines(&self, format: &Format, wanted: u64, notes: &mut Notes) -> String {
        let (words, coordinates) = if format.notation == Notation::Elbows { (3, 2) } else { (6, 6) };
        let is_a_tile = |line: &&str| {
            Split::Separated.matches(line, words, &self.syntax) == Match::Full
                && self.syntax.tokens(line).take(coordinates).all(|token| whole_number(token).is_some())
        };
        let lines = || (0..self.lines.len()).map(|index| self.line(index));
        let mut lacking = wanted.saturating_sub(lines().filter(is_a_tile).count() as u64);
        let (mut tiles, mut skipped) = (Vec::new(), 0);
        for line in lines().rev() {
            let prompted = || {
                prompt::row_after_prompt(line, Split::Separated, words, "", &self.syntax).filter(is_a_tile)
            };
            if is_a_tile(&line) {
                tiles.push(line);
            } else if let Some(tile) = (lacking > 0).then(prompted).flatten() {
                notes.allow(Leniency::TextBeforeTile);
                tiles.push(tile);
                lacking -= 1;
            } else {
                skipped += 1;
            }
        }
        notes.skipped(skipped);
        let plain =
            |token: &str| whole_number(token).map_or_else(|| token.to_owned(), |number| number.to_string());
        tiles.into_iter().rev().map(|tile| self.syntax.tokens(tile).map(plain).join(" ") + "\n").collect()
    }
}
