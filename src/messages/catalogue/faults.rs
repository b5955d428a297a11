//! Faults, as sentences that a student can act on.

use std::fmt;

use super::excerpt::excerpt;
use super::phrases::{corner_name, counted, label_text};
use crate::format::{Format, Notation};
use crate::io::{quote, shorten};
use crate::messages::cause::{Cause, Misplacement, Obstacle, Part};
use crate::messages::flaw::Flaw;
use crate::messages::worded::Fault;
use crate::model::Board;

impl Flaw {
    /// `format` is the one that the output was read in.
    pub fn worded(&self, format: &Format) -> Fault {
        let (case, board) = self.case.unzip();
        Fault {
            kind: self.cause.kind().0,
            case,
            row: self.cell.map(|cell| cell.row + 1),
            column: self.cell.map(|cell| cell.column + 1),
            message: sentence(&self.cause, board.map_or(0, Board::side), format),
            excerpt: self.excerpt.as_ref().zip(self.cell).map(|(cells, cell)| excerpt(cells, cell)),
        }
    }
}

impl fmt::Display for Fault {
    /// One line: the place and the cause.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts =
            [("case", self.case), ("row", self.row.map(u64::from)), ("column", self.column.map(u64::from))];
        let parts = parts.into_iter().filter_map(|(name, number)| Some(format!("{name} {}", number?)));
        let place = itertools::join(parts, ", ");
        write!(f, "{place}{}{}", if place.is_empty() { "" } else { ": " }, self.message)
    }
}

#[rustfmt::skip]
fn sentence(cause: &Cause, side: u32, format: &Format) -> String {
    use Cause::*;
    let width = if format.notation.is_list() { "a tile's line has".into() } else { format!("the {side} of a row") };
    match cause {
        Uncovered { mark } => format!("no tile covers this cell: it shows {}, but is not the hole", label_text(mark)),
        HoleCovered { label } => format!("this cell is the hole, but tile {} covers it", label_text(label)),
        HoleUnmarked { found, wanted } =>
            format!("this cell is the hole, so it must show {}, not {}", label_text(wanted), label_text(found)),
        MarkRepeated { mark } =>
            format!("the hole's mark, {}, is on other cells too, so no tile covers those", label_text(mark)),
        NoHole => "no cell stands alone, so the board has no hole".into(),
        NotAnL { label, cells: 3, at_least: false } =>
            format!("tile {} covers 3 cells in a straight line; an L has a bend", label_text(label)),
        NotAnL { label, cells, at_least } => format!(
            "tile {} covers {}{} here; an L covers 3, joined at a bend",
            label_text(label), if *at_least { "at least " } else { "" }, counted(*cells, "cell"),
        ),
        Incomplete { symbol, shape, obstacle } => format!(
            "{} is the L without its {} corner; the one that starts here {}",
            quote(symbol), corner_name(shape.lacks), trouble(obstacle),
        ),
        NotASymbol { label } => format!("{} is none of the shapes' symbols {}", quote(label), symbols(format)),
        Reused { number } => format!("{number} already numbers another tile; each tile needs its own"),
        OutOfRange { number, first, last } =>
            format!("this tile is numbered {number}, but numbers must be from {first} to {last}"),
        CornersTouch { color, other } =>
            format!("this tile touches the one at {other} at a corner, and both are {}", quote(color)),
        Listed { tile, line, how } => listed(&format!("tile {tile} of the list, {},", quote_line(line)), *how),
        TooManyTiles { listed, wanted } =>
            format!("the list has {listed} tiles, but {wanted} cover everything, so some lie on others"),
        FirstNumberChanged { found, learned } => format!(
            "the tiles are numbered from {found} here, but this program started from {learned} on its own board of k = 3"
        ),
        HoleMarkChanged { found, learned } => format!(
            "the hole shows {} here, but this program marks it with {} at k = 3", label_text(found), label_text(learned),
        ),
        Different { found, expected } => format!(
            "the tiling is valid but different from the one this judge compares with: it has {} where that has {}",
            part(found), part(expected),
        ),
        DifferentText { line, found, expected } =>
            format!("line {line} of this case's answer should have {}, but has {}", quote(expected), quote(found)),
        Foreign { token } => format!("{} is not {}", quote(token), vocabulary(format)),
        EndlessWhitespace => "the output goes on with nothing but whitespace".into(),
        EndsEarly => "the output ends here, before the board is complete".into(),
        ListEndsEarly { tiles, wanted } =>
            format!("the list ends after {} of {wanted}, so cells are left uncovered", counted(*tiles, "tile")),
        ShortRow => format!("this line ends with fewer cells than {width}"),
        LongRow => format!("this line goes on, with more cells than {width}"),
        Extra { token } => format!("the output goes on after the last case, with {}", quote(token)),
        Header { expected, found } => format!(
            "the header {} should come next, not {}",
            quote(expected), found.as_ref().map_or("the end of the output".into(), quote),
        ),
        NoBoard { side: Some(side) } => format!("the output has no board of {side} rows with {side} cells each"),
        NoBoard { side: None } => "the output has no square board whose side is 2, 4, 8 or a higher power of two".into(),
        BoardCount { found, wanted } if *found as u64 > *wanted =>
            format!("the output has more boards than the input's {}; print one for each", counted(*wanted, "case")),
        BoardCount { found, wanted } => format!(
            "the input has {}, but the output has {} of their sizes", counted(*wanted, "case"), counted(*found, "board"),
        ),
        NoFile(path) => format!("there is no output: {path} is missing"),
        BoardSize { found, wanted } => format!("this board's side is {found}, but the case asks for {wanted}"),
    }
}

fn trouble(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Edge => "would stick out of the board".into(),
        Obstacle::Hole => "would cover the hole".into(),
        Obstacle::Shows(cell, text) => format!("also needs {cell}, which shows {}", label_text(text)),
        Obstacle::Taken(cell) => format!("also needs {cell}, which another tile already covers"),
    }
}

fn listed(tile: &str, how: Misplacement) -> String {
    match how {
        Misplacement::OffTheBoard => format!("{tile} leaves the board"),
        Misplacement::NotAnL => format!("the cells of {tile} make no L"),
        Misplacement::OnTheHole => format!("{tile} covers the hole"),
        Misplacement::Overlap => format!("{tile} covers this cell, which an earlier tile already covers"),
    }
}

/// Longer than other quotes, so that all six numbers of a line show.
fn quote_line(line: &str) -> String {
    format!("`{}`", shorten(line, 60))
}

fn part(part: &Part) -> String {
    match part {
        Part::Symbol(symbol) => quote(symbol),
        Part::Label(label) => label_text(label),
        Part::Line(line) => quote_line(line),
    }
}

fn symbols(format: &Format) -> String {
    quote(format.symbols_flag())
}

fn vocabulary(format: &Format) -> String {
    let (symbols, hole) = (symbols(format), quote(format.hole_mark()));
    match format.notation {
        Notation::Shapes => format!("one of the symbols {symbols}, or the hole's mark {hole}"),
        Notation::Numbers => format!("a tile's number in plain digits, or the hole's mark {hole}"),
        Notation::Colors => format!("a letter from `a` to `z`, or the hole's mark {hole}"),
        Notation::Elbows => format!("what a tile's line needs there: two coordinates, then one of {symbols}"),
        Notation::Cells => "a coordinate in plain digits".into(),
    }
}
