//! Boards that are valid, only for another hole or in other symbols.

use itertools::{Itertools, iproduct};

use super::hint;
use crate::format::{Axes, Base, Format, Notation, Origin};
use crate::io::{escape, quote};
use crate::messages::Cause;
use crate::messages::catalogue::label_text;
use crate::model::{Board, Cell, Grid};
use crate::verify::check::{check_grid, check_regions, check_shapes};
use crate::verify::labelling::{first_number, label_in, likeliest_hole, symbols_in_use};
use crate::verify::report::Hint;

pub(super) fn explain(grid: &Grid, board: Board, format: &Format, cause: &Cause, case: u64) -> Vec<Hint> {
    if check_grid(grid, board, format).is_ok() {
        let restart = "the tiling is valid, but its numbers go on from the case before. Reset the counter for each case.";
        let goes_on =
            case > 1 && matches!(cause, Cause::OutOfRange { .. } | Cause::FirstNumberChanged { .. });
        return if goes_on {
            vec![hint("counter-not-reset", restart)]
        } else {
            other_labels(grid, board, format).into_iter().collect()
        };
    }
    if let Some(symbols) = other_symbols(grid, board, format) {
        return vec![symbols];
    }
    let slips = slips(board);
    let holes = slips.iter().map(|(cell, _)| *cell).chain(likeliest_hole(grid));
    for other in
        holes.filter(|&cell| cell != board.hole()).unique().filter_map(|cell| Board::new(board.k(), cell))
    {
        let symbols = match check_grid(grid, other, format) {
            Ok(_) => None,
            Err(_) => match other_symbols(grid, other, format) {
                None => continue,
                symbols => symbols,
            },
        };
        let fitting = slips
            .iter()
            .filter(|(cell, _)| *cell == other.hole())
            .map(|(_, slip)| *slip)
            .unique_by(|slip| slip.0);
        let elsewhere = ("other-hole", "Does the program use the hole that it reads?");
        let say = |(kind, question)| {
            hint(kind, format!("this board would be right for the hole at {}. {question}", other.hole()))
        };
        let mut fitting = fitting.collect_vec();
        // A rarer slip is named only where no common one fits.
        fitting.truncate(fitting.iter().filter(|slip| slip.0 != FROM_THE_BOTTOM).count().max(1));
        return fitting.into_iter().pad_using(1, |_| elsewhere).map(say).chain(symbols).collect();
    }
    vec![]
}

const FROM_THE_BOTTOM: &str = "rows-flipped";

/// Where the hole lands after each common slip, with the hint's kind and question.
fn slips(board: Board) -> Vec<(Cell, (&'static str, &'static str))> {
    let (hole, side) = (board.hole(), board.side());
    let swapped = Cell::new(hole.column, hole.row);
    let mut slips = vec![(swapped, ("row-column-swapped", "Are row and column swapped?"))];
    for (down, right) in iproduct!(-1..=1, -1..=1) {
        let question = match (down, right) {
            (1, 1) => {
                "That is one too far in both directions: does the program count from 0 where the input counts from 1?"
            }
            (-1, -1) => {
                "That is one too early in both directions: does the program subtract 1 once too often?"
            }
            (0, _) | (_, 0) => "That is one cell off: is one coordinate counted from 0 and the other from 1?",
            _ => continue,
        };
        slips.extend(hole.step(down, right, side).map(|cell| (cell, ("off-by-one", question))));
    }
    for shifted in [1, -1].into_iter().filter_map(|step| swapped.step(step, step, side)) {
        if slips.iter().all(|(cell, _)| *cell != shifted) {
            slips.push((shifted, ("row-column-swapped", "Are row and column swapped?")));
            slips.push((
                shifted,
                (
                    "off-by-one",
                    "It is also one off in both directions: do the coordinates count from 0 or from 1?",
                ),
            ));
        }
    }
    slips.push((
        Cell::new(side - 1 - hole.row, hole.column),
        (FROM_THE_BOTTOM, "Are the rows counted, or printed, from the other end?"),
    ));
    slips
}

/// The four symbols under which the grid is a valid board of shapes, as near to `usual` as can be.
pub(crate) fn symbols_that_fit(grid: &Grid, board: Board, usual: [char; 4]) -> Option<[char; 4]> {
    let labels = grid.around(board.hole()).map(|(_, label)| label).unique().take(5);
    let used: Vec<char> =
        labels.map(|label| label.text(&grid.names).chars().exactly_one().ok()).collect::<Option<_>>()?;
    if used.len() > 4 || grid.text(board.hole()).chars().exactly_one().is_ok_and(|hole| used.contains(&hole))
    {
        return None;
    }
    let symbols =
        used.into_iter().chain(usual).unique().take(4).map(|symbol| (symbol, label_in(grid, symbol)));
    let fitting = symbols
        .permutations(4)
        .filter(|order| check_shapes(grid, board, std::array::from_fn(|shape| order[shape].1)).is_ok());
    let fitting = fitting.map(|order| std::array::from_fn(|shape| order[shape].0));
    fitting.min_by_key(|symbols: &[char; 4]| {
        symbols.iter().zip(usual).filter(|(symbol, usual)| **symbol != *usual).count()
    })
}

fn other_symbols(grid: &Grid, board: Board, format: &Format) -> Option<Hint> {
    let shapes = format.notation == Notation::Shapes;
    let Some(symbols) = symbols_that_fit(grid, board, format.symbols) else {
        let colors = shapes && check_regions(grid, board, format).is_ok();
        return colors.then(|| {
            hint(
                "other-symbols",
                "the letters do not name shapes, but the board is valid with --notation colors",
            )
        });
    };
    let flags = Format { notation: Notation::Shapes, symbols, ..format.clone() }.flags_from(format);
    if !(shapes && symbols.iter().all(|symbol| format.symbols.contains(symbol))) {
        return Some(hint(
            "other-symbols",
            format!("the labels name the four shapes and not the tiles; the board is valid with {flags}"),
        ));
    }
    let wrong = symbols
        .iter()
        .zip(format.symbols)
        .filter(|(printed, right)| **printed != *right && grid.labels.contains(&label_in(grid, printed)));
    let wrong = wrong
        .map(|(printed, right)| {
            format!("{} where {} belongs", quote(printed.to_string()), quote(right.to_string()))
        })
        .join(", ");
    Some(hint(
        "symbols-swapped",
        format!("the tiles lie right, but the program prints {wrong}; the board is valid with {flags}"),
    ))
}

/// For a board that a teacher accepts and a judge does not: the flags that describe its labels.
pub(super) fn other_labels(grid: &Grid, board: Board, format: &Format) -> Option<Hint> {
    let mut other = format.clone();
    if let (Some(first), None) = (first_number(grid, board), symbols_in_use(grid, board.hole(), format)) {
        (other.notation, other.first) = (Notation::Numbers, first);
    }
    let mark = grid.text(board.hole());
    if mark != other.hole_mark() && !mark.is_empty() && mark.len() <= 16 {
        other.hole = Some(escape(mark));
    }
    let flags = other.flags_from(format);
    let wanted = format!("the format wants {} in the hole", label_text(format.hole_mark()));
    let wanted = if format.notation == Notation::Numbers {
        format!("{wanted} and tiles from {}", format.first)
    } else {
        wanted
    };
    (!flags.is_empty())
        .then(|| hint("other-symbols", format!("the tiling is valid with {flags}, but {wanted}")))
}

/// Tries the tile lists that differ from `format` by one convention.
pub(super) fn other_list(format: &Format, is_valid: impl Fn(&Format) -> bool) -> Option<Hint> {
    let mut others = Vec::new();
    let mut add = |kind, other| others.push((kind, other));
    if format.notation.is_list() {
        add(
            "row-column-swapped",
            Format {
                axes: if format.axes == Axes::RowColumn { Axes::ColumnRow } else { Axes::RowColumn },
                ..format.clone()
            },
        );
        add(
            "off-by-one",
            Format { base: if format.base == Base::One { Base::Zero } else { Base::One }, ..format.clone() },
        );
        add(
            FROM_THE_BOTTOM,
            Format {
                origin: if format.origin == Origin::Top { Origin::Bottom } else { Origin::Top },
                ..format.clone()
            },
        );
    }
    if format.notation == Notation::Elbows {
        for order in format.symbols.into_iter().permutations(4).skip(1) {
            add(
                "symbols-swapped",
                Format { symbols: std::array::from_fn(|shape| order[shape]), ..format.clone() },
            );
        }
    }
    add("other-symbols", Format { notation: Notation::Cells, ..format.clone() });
    for symbols in [['4', '3', '2', '1'], ['1', '2', '3', '4'], ['a', 'b', 'c', 'd']] {
        add("other-symbols", Format { notation: Notation::Elbows, symbols, ..format.clone() });
    }
    let (kind, other) = others.into_iter().find(|(_, other)| other != format && is_valid(other))?;
    Some(hint(
        kind,
        format!("the output is a valid tile list if it is read with {}", other.flags_from(format)),
    ))
}
