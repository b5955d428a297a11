//! Flaws and allowances as sentences that a student can act on.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use crate::format::{Format, Notation};
use crate::io::{counted, quote, shorten};
use crate::messages::fault::{Cause, Excerpt, Flaw, Obstacle};
use crate::messages::note::Notes;
use crate::model::{Board, Cell};
use crate::verify::Fault;
use crate::verify::check::Allowances;

const LACKED_CORNERS: [&str; 4] = ["bottom right", "bottom left", "top right", "top left"];

/// A number as it is, and other text in quotes.
pub(crate) fn label_text(text: &str) -> String {
    match text {
        "" => "a blank".into(),
        _ if text.parse::<i64>().is_ok() => text.into(),
        _ => quote(text),
    }
}

pub(crate) fn fault(flaw: &Flaw, case: Option<u64>, board: Option<Board>, format: &Format) -> Fault {
    let (kind, message) = cause(&flaw.cause, board.map_or(0, Board::side), format);
    Fault {
        kind,
        case,
        row: flaw.cell.map(|cell| cell.row + 1),
        column: flaw.cell.map(|cell| cell.column + 1),
        message,
        excerpt: flaw.excerpt.as_ref().zip(flaw.cell).map(|(cells, cell)| excerpt(cells, cell)),
    }
}

fn cause(cause: &Cause, side: u32, format: &Format) -> (&'static str, String) {
    let width = || {
        if format.notation.is_list() { "a tile's line has".into() } else { format!("the {side} of a row") }
    };
    match cause {
        Cause::Uncovered { mark } => (
            "uncovered",
            format!("no tile covers this cell: it shows {}, but is not the hole", label_text(mark)),
        ),
        Cause::HoleCovered { label: text } => {
            ("hole-covered", format!("this cell is the hole, but tile {} covers it", label_text(text)))
        }
        Cause::HoleUnmarked { found, wanted } => (
            "hole-covered",
            format!(
                "this cell is the hole, so it must show {}, not {}",
                label_text(wanted),
                label_text(found)
            ),
        ),
        Cause::MarkRepeated { mark } => (
            "uncovered",
            format!("the hole's mark, {}, is on other cells too, so no tile covers those", label_text(mark)),
        ),
        Cause::NoHole => ("no-hole", "no cell stands alone, so the board has no hole".into()),
        Cause::NotAnL { label: text, cells: 3, at_least: false } => (
            "not-an-l",
            format!("tile {} covers 3 cells in a straight line; an L has a bend", label_text(text)),
        ),
        Cause::NotAnL { label: text, cells, at_least } => {
            let cells =
                format!("{}{}", if *at_least { "at least " } else { "" }, counted(*cells as u64, "cell"));
            (
                "not-an-l",
                format!("tile {} covers {cells} here; an L covers 3, joined at a bend", label_text(text)),
            )
        }
        Cause::Incomplete { symbol, shape, obstacle } => {
            let trouble = match obstacle {
                Obstacle::Edge => "would stick out of the board".into(),
                Obstacle::Hole => "would cover the hole".into(),
                Obstacle::Shows(cell, text) => format!("also needs {cell}, which shows {}", label_text(text)),
                Obstacle::Taken(cell) => format!("also needs {cell}, which another tile already covers"),
            };
            let (symbol, corner) = (quote(symbol), LACKED_CORNERS[shape.index()]);
            (
                "broken-shape",
                format!("{symbol} is the L without its {corner} corner; the one that starts here {trouble}"),
            )
        }
        Cause::NotASymbol { label: text } => (
            "broken-shape",
            format!(
                "{} is none of the shapes' symbols {}",
                quote(text),
                quote(String::from_iter(format.symbols))
            ),
        ),
        Cause::Reused { number } => {
            ("reused-number", format!("{number} already numbers another tile; each tile needs its own"))
        }
        Cause::OutOfRange { number, first, last } => (
            "number-out-of-range",
            format!("this tile is numbered {number}, but numbers must be from {first} to {last}"),
        ),
        Cause::CornersTouch { color, other } => (
            "colors-touch",
            format!("this tile touches the one at {other} at a corner, and both are {}", quote(color)),
        ),
        Cause::ListedOffTheBoard { tile, line } => {
            ("off-the-board", format!("tile {tile} of the list, {line}, leaves the board"))
        }
        Cause::ListedNotAnL { tile, line } => {
            ("not-an-l", format!("the cells of tile {tile} of the list, {line}, make no L"))
        }
        Cause::ListedOnTheHole { tile, line } => {
            ("hole-covered", format!("tile {tile} of the list, {line}, covers the hole"))
        }
        Cause::ListedOverlap { tile, line } => (
            "overlap",
            format!(
                "tile {tile} of the list, {line}, covers this cell, which an earlier tile already covers"
            ),
        ),
        Cause::FirstNumberChanged { found, learned } => (
            "inconsistent",
            format!(
                "the tiles are numbered from {found} here, but this program started from {learned} on its own board of k = 3"
            ),
        ),
        Cause::HoleMarkChanged { found, learned } => (
            "inconsistent",
            format!(
                "the hole shows {} here, but this program marks it with {} at k = 3",
                label_text(found),
                label_text(learned)
            ),
        ),
        Cause::Different { found, expected } => (
            "different",
            format!(
                "the tiling is valid but different from the one this judge compares with: it has {found} where that has {expected}"
            ),
        ),
        Cause::DifferentText { line, found, expected } => (
            "different",
            format!("line {line} of this case's answer should have {expected}, but has {found}"),
        ),
        Cause::Foreign { token } => ("foreign-token", format!("{token} is not {}", vocabulary(format))),
        Cause::EndlessWhitespace => {
            ("foreign-token", "the output goes on with nothing but whitespace".into())
        }
        Cause::EndsEarly => ("ends-early", "the output ends here, before the board is complete".into()),
        Cause::ListEndsEarly { tiles, wanted } => (
            "ends-early",
            format!(
                "the list ends after {} of {wanted}, so cells are left uncovered",
                counted(*tiles, "tile")
            ),
        ),
        Cause::ShortRow => ("row-length", format!("this line ends with fewer cells than {}", width())),
        Cause::LongRow => ("row-length", format!("this line goes on, with more cells than {}", width())),
        Cause::Extra { token } => {
            ("extra-output", format!("the output goes on after the last case, with {token}"))
        }
        Cause::Header { expected, found } => (
            "header",
            format!(
                "the header {expected} should come next, not {}",
                found.as_deref().unwrap_or("the end of the output")
            ),
        ),
        Cause::NoBoard { side: Some(side) } => {
            ("no-board", format!("the output has no board of {side} rows with {side} cells each"))
        }
        Cause::NoBoard { side: None } => (
            "no-board",
            "the output has no square board whose side is 2, 4, 8 or a higher power of two".into(),
        ),
        Cause::BoardCount { found, wanted } if *found as u64 > *wanted => (
            "board-count",
            format!(
                "the output has more boards than the input's {}; print one for each",
                counted(*wanted, "case")
            ),
        ),
        Cause::BoardCount { found, wanted } => (
            "board-count",
            format!(
                "the input has {}, but the output has {} of their sizes",
                counted(*wanted, "case"),
                counted(*found as u64, "board")
            ),
        ),
        Cause::BoardSize { found, wanted } => {
            ("no-board", format!("this board's side is {found}, but the case asks for {wanted}"))
        }
    }
}

fn vocabulary(format: &Format) -> String {
    let (symbols, hole) = (quote(String::from_iter(format.symbols)), quote(format.hole_mark()));
    match format.notation {
        Notation::Shapes => format!("one of the symbols {symbols}, or the hole's mark {hole}"),
        Notation::Numbers => format!("a tile's number in plain digits, or the hole's mark {hole}"),
        Notation::Colors => format!("a letter from `a` to `z`, or the hole's mark {hole}"),
        Notation::Elbows => format!("what a tile's line needs there: two coordinates, then one of {symbols}"),
        Notation::Cells => "a coordinate in plain digits".into(),
    }
}

fn excerpt(excerpt: &Excerpt, faulty: Cell) -> String {
    let shown = |text: &String| shorten(text, 10);
    let columns =
        || (excerpt.origin.column + 1..).take(excerpt.rows[0].len()).map(|column| column.to_string());
    let width =
        excerpt.rows.iter().flatten().map(shown).chain(columns()).map(|text| text.width()).max().unwrap_or(1);
    let margin = (excerpt.origin.row as usize + excerpt.rows.len()).to_string().len() + 3;
    let line = |index: String, cells: &mut dyn Iterator<Item = String>, bracketed: Option<u32>| {
        let mut line = format!("{index:>margin$} ");
        for (column, text) in (excerpt.origin.column..).zip(cells) {
            let (open, close) = if bracketed == Some(column) { ('[', ']') } else { (' ', ' ') };
            // Writing to a `String` cannot fail.
            let _ = write!(line, "{}{open}{text}{close}", " ".repeat(width - text.width()));
        }
        line.trim_end().to_owned() + "\n"
    };
    let rows = (excerpt.origin.row..).zip(&excerpt.rows).map(|(row, cells)| {
        line(
            (row + 1).to_string(),
            &mut cells.iter().map(shown),
            (row == faulty.row).then_some(faulty.column),
        )
    });
    std::iter::once(line(String::new(), &mut columns(), None)).chain(rows).collect()
}

/// Says each kind of allowance once, however many boards needed it.
pub(crate) fn note_remarks(allowances: &Allowances, notes: &mut Notes) {
    if let Some(mark) = &allowances.hole_mark {
        notes.add(&format!("the hole is marked with {}", label_text(mark)));
    }
    if allowances.zero_is_a_tile {
        notes.add(
            "the tiles are numbered from 0, so 0 outside the hole was read as a tile and not as uncovered",
        );
    }
    if let Some(mark) = allowances.mark_is_a_tile {
        notes.add(&format!(
            "{mark} marks the hole and also labels a tile that does not touch it; that was read as a tile"
        ));
    }
    if let Some(reused) = &allowances.reused {
        notes.add(&format!(
            "{} labels more than one tile; they share no edge, so they were read as different tiles",
            label_text(reused)
        ));
    }
}
