//! Faults, as sentences that a student can act on.

use std::fmt;

use super::excerpt::excerpt;
use super::phrases::label_text;
use crate::format::{Format, Notation};
use crate::io::{quote, shorten};
use crate::messages::cause::{Cause, Misplacement, Obstacle, Part};
use crate::messages::flaw::Flaw;
use crate::messages::lang::{Lang, Words, say};
use crate::messages::worded::Fault;
use crate::model::Board;

impl Flaw {
    /// `format` is the one that the output was read in.
    pub fn worded(&self, format: &Format, lang: Lang) -> Fault {
        let (case, board) = self.case.unzip();
        Fault {
            kind: self.cause.kind().0,
            case,
            row: self.cell.map(|cell| cell.row + 1),
            column: self.cell.map(|cell| cell.column + 1),
            message: sentence(&self.cause, board.map_or(0, Board::side), format, lang),
            excerpt: self.excerpt.as_ref().zip(self.cell).map(|(cells, cell)| excerpt(cells, cell)),
            lang,
        }
    }
}

impl fmt::Display for Fault {
    /// One line: the place and the cause.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { lang, message, .. } = self;
        let cell = self.row.zip(self.column).map(|(row, column)| say!(lang, "cell", row, column));
        let place = match (self.case, cell) {
            (Some(case), Some(cell)) => say!(lang, "place-both", case, cell),
            (Some(case), None) => say!(lang, "place-case", case),
            (None, Some(cell)) => cell,
            (None, None) => return f.write_str(message),
        };
        f.write_str(&say!(lang, "at-place", place, message))
    }
}

#[rustfmt::skip]
fn sentence(cause: &Cause, side: u32, format: &Format, lang: Lang) -> String {
    use Cause::*;
    let (shown, is_list) = (|text| label_text(text, lang), format.notation.is_list());
    match cause {
        Uncovered { mark } => say!(lang, "uncovered", mark = shown(mark)),
        HoleCovered { label } => say!(lang, "hole-covered", label = shown(label)),
        HoleUnmarked { found, wanted } => say!(lang, "hole-unmarked", found = shown(found), wanted = shown(wanted)),
        MarkRepeated { mark } => say!(lang, "mark-repeated", mark = shown(mark)),
        NoHole => say!(lang, "no-hole"),
        NotAnL { label, cells: 3, at_least: false } => say!(lang, "straight-tile", label = shown(label)),
        NotAnL { label, cells, at_least: false } => say!(lang, "not-an-l", label = shown(label), count = cells),
        NotAnL { label, cells, .. } => say!(lang, "not-an-l-at-least", label = shown(label), count = cells),
        Incomplete { symbol, shape, obstacle } => say!(
            lang, "incomplete", symbol = quote(symbol), corner = shape.lacks.words(lang), trouble = trouble(obstacle, lang),
        ),
        NotASymbol { label } => say!(lang, "not-a-symbol", label = quote(label), symbols = quote(format.symbols_flag())),
        Reused { number } => say!(lang, "reused", number),
        OutOfRange { number, first, last } => say!(lang, "out-of-range", number, first, last),
        CornersTouch { color, other } => say!(lang, "corners-touch", color = quote(color), other = other.words(lang)),
        Listed { tile, line, how } => listed(*tile, &quote_line(line), *how, lang),
        TooManyTiles { listed, wanted } => say!(lang, "too-many-tiles", listed, wanted),
        FirstNumberChanged { found, learned } => say!(lang, "first-number-changed", found, learned),
        HoleMarkChanged { found, learned } =>
            say!(lang, "hole-mark-changed", found = shown(found), learned = shown(learned)),
        Different { found, expected } => say!(lang, "different", found = part(found, lang), expected = part(expected, lang)),
        DifferentText { line, found, expected } =>
            say!(lang, "different-text", line, found = quote(found), expected = quote(expected)),
        Foreign { token } => foreign(&quote(token), format, lang),
        EndlessWhitespace => say!(lang, "endless-whitespace"),
        EndsEarly => say!(lang, "ends-early"),
        ListEndsEarly { tiles, wanted } => say!(lang, "list-ends-early", count = tiles, wanted),
        ShortRow if is_list => say!(lang, "short-line"),
        ShortRow => say!(lang, "short-row", side),
        LongRow if is_list => say!(lang, "long-line"),
        LongRow => say!(lang, "long-row", side),
        Extra { token } => say!(lang, "extra", token = quote(token)),
        Header { expected, found: Some(found) } =>
            say!(lang, "other-header", expected = quote(expected), found = quote(found)),
        Header { expected, found: None } => say!(lang, "no-header", expected = quote(expected)),
        NoBoard { side: Some(side) } => say!(lang, "no-board", side),
        NoBoard { side: None } => say!(lang, "no-square-board"),
        BoardCount { found, wanted } if *found as u64 > *wanted => say!(lang, "too-many-boards", count = wanted),
        BoardCount { found, wanted } => say!(lang, "too-few-boards", found, wanted),
        LeftOver { line, text } if is_list => say!(lang, "left-over-in-a-list", line, text = quote(text)),
        LeftOver { line, text } => say!(lang, "left-over", line, text = quote(text)),
        ExtraRow { line, rows, wanted } => say!(lang, "extra-row", line, rows, wanted),
        NoFile(path) => say!(lang, "no-file", path),
        BoardSize { found, wanted } => say!(lang, "board-size", found, wanted),
    }
}

fn trouble(obstacle: &Obstacle, lang: Lang) -> String {
    match obstacle {
        Obstacle::Edge => say!(lang, "trouble-edge"),
        Obstacle::Hole => say!(lang, "trouble-hole"),
        Obstacle::Shows(cell, text) => {
            say!(lang, "trouble-shows", cell = cell.words(lang), label = label_text(text, lang))
        }
        Obstacle::Taken(cell) => say!(lang, "trouble-taken", cell = cell.words(lang)),
    }
}

fn listed(tile: u64, line: &str, how: Misplacement, lang: Lang) -> String {
    match how {
        Misplacement::OffTheBoard => say!(lang, "listed-off-the-board", tile, line),
        Misplacement::NotAnL => say!(lang, "listed-not-an-l", tile, line),
        Misplacement::OnTheHole => say!(lang, "listed-on-the-hole", tile, line),
        Misplacement::Overlap => say!(lang, "listed-overlap", tile, line),
    }
}

/// Longer than other quotes, so that all six numbers of a line show.
fn quote_line(line: &str) -> String {
    format!("`{}`", shorten(line, 60))
}

fn part(part: &Part, lang: Lang) -> String {
    match part {
        Part::Symbol(symbol) => quote(symbol),
        Part::Label(label) => label_text(label, lang),
        Part::Line(line) => quote_line(line),
    }
}

fn foreign(token: &str, format: &Format, lang: Lang) -> String {
    let (symbols, hole) = (quote(format.symbols_flag()), quote(format.hole_mark()));
    match format.notation {
        Notation::Shapes => say!(lang, "foreign-in-shapes", token, symbols, hole),
        Notation::Numbers => say!(lang, "foreign-in-numbers", token, hole),
        Notation::Colors => say!(lang, "foreign-in-colors", token, hole),
        Notation::Elbows => say!(lang, "foreign-in-elbows", token, symbols),
        Notation::Cells => say!(lang, "foreign-in-cells", token),
    }
}
