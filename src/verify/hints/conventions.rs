//! Tilings that are valid, only for another hole, in other symbols or in another notation.

use itertools::{Itertools, iproduct};

use crate::format::{Axes, Base, Format, Notation, Origin};
use crate::io::escape;
use crate::messages::{Advice, ListChange, Slip};
use crate::model::{Board, Cell, Grid, Label};
use crate::verify::check::{check_grid, check_regions, check_shapes};
use crate::verify::labelling::{first_number, label_in, likeliest_hole, symbols_in_use};

/// Tries an invalid grid with other symbols, then with each hole that a common slip would give.
pub(super) fn explain(grid: &Grid, board: Board, format: &Format) -> Vec<Advice> {
    if let Some(symbols) = other_symbols(grid, board, format) {
        return vec![symbols];
    }
    let slips = slips(board);
    let holes = slips.iter().map(|&(cell, _)| cell).chain(likeliest_hole(grid)).unique();
    for other in holes.filter(|&hole| hole != board.hole()).filter_map(|hole| Board::new(board.k(), hole)) {
        let symbols = match check_grid(grid, other, format).map_err(|_| other_symbols(grid, other, format)) {
            Ok(_) => None,
            Err(None) => continue,
            Err(symbols) => symbols,
        };
        let hole = other.hole();
        let mut fitting =
            slips.iter().filter(|&&(cell, _)| cell == hole).map(|&(_, slip)| slip).collect_vec();
        // Flipped rows are rare, so they are named only where no other slip fits.
        if fitting.len() > 1 {
            fitting.retain(|&slip| slip != Slip::RowsFlipped);
        }
        let fitting = fitting.into_iter().pad_using(1, |_| Slip::Unknown);
        return fitting.map(|slip| Advice::OtherHole { hole, slip }).chain(symbols).collect();
    }
    vec![]
}

/// Where the hole lands after each common slip.
fn slips(board: Board) -> Vec<(Cell, Slip)> {
    let (hole, side) = (board.hole(), board.side());
    let swapped = Cell::new(hole.column, hole.row);
    let mut slips = vec![(swapped, Slip::Swapped)];
    for (down, right) in iproduct!(-1..=1, -1..=1) {
        let slip = match (down, right) {
            (1, 1) => Slip::OneTooFar,
            (-1, -1) => Slip::OneTooEarly,
            (0, _) | (_, 0) => Slip::OneCoordinateOff,
            _ => continue,
        };
        slips.extend(hole.step(down, right, side).map(|cell| (cell, slip)));
    }
    for shifted in [1, -1].into_iter().filter_map(|step| swapped.step(step, step, side)) {
        if slips.iter().all(|&(cell, _)| cell != shifted) {
            slips.extend([(shifted, Slip::Swapped), (shifted, Slip::AlsoOneOff)]);
        }
    }
    slips.push((Cell::new(side - 1 - hole.row, hole.column), Slip::RowsFlipped));
    slips
}

/// The four symbols under which the grid is a valid board of shapes, as near to `usual` as can be.
///
/// A board of k = 1 shows one symbol, and the other three are filled in from `usual`.
pub(crate) fn symbols_that_fit(grid: &Grid, board: Board, usual: [char; 4]) -> Option<[char; 4]> {
    let character = |label: Label| label.text(&grid.names).chars().exactly_one().ok();
    let labels = grid.around(board.hole()).map(|(_, label)| label).unique().take(5);
    let used: Vec<char> = labels.map(character).collect::<Option<_>>()?;
    if used.len() > 4 || character(grid.label(board.hole())).is_some_and(|hole| used.contains(&hole)) {
        return None;
    }
    let symbols =
        used.into_iter().chain(usual).unique().take(4).map(|symbol| (symbol, label_in(grid, symbol)));
    let fits = |order: &[(char, Label); 4]| check_shapes(grid, board, order.map(|(_, label)| label)).is_ok();
    let orders = symbols.permutations(4).filter_map(|order| order.try_into().ok()).filter(fits);
    let changes =
        |symbols: &[char; 4]| symbols.iter().zip(&usual).filter(|(own, usual)| own != usual).count();
    orders.map(|order| order.map(|(symbol, _)| symbol)).min_by_key(changes)
}

fn other_symbols(grid: &Grid, board: Board, format: &Format) -> Option<Advice> {
    let shapes = format.notation == Notation::Shapes;
    let Some(symbols) = symbols_that_fit(grid, board, format.symbols) else {
        return (shapes && check_regions(grid, board, format).is_ok()).then_some(Advice::LettersAreColors);
    };
    let flags = Format { notation: Notation::Shapes, symbols, ..format.clone() }.flags_from(format);
    if !(shapes && symbols.iter().all(|symbol| format.symbols.contains(symbol))) {
        return Some(Advice::LabelsAreShapes { flags });
    }
    let is_seen =
        |&(printed, right): &(char, char)| printed != right && grid.labels.contains(&label_in(grid, printed));
    Some(Advice::SymbolsSwapped {
        swaps: symbols.into_iter().zip(format.symbols).filter(is_seen).collect(),
        flags,
    })
}

/// For a board that is valid in lenient mode and not in strict: the flags that describe its labels.
pub(super) fn other_labels(grid: &Grid, board: Board, format: &Format) -> Option<Advice> {
    // The grid of a tile list has our own numbers, and not its author's.
    let mut other = Some(format.clone()).filter(|format| !format.notation.is_list())?;
    if let (Some(first), None) = (first_number(grid, board), symbols_in_use(grid, board.hole(), format)) {
        (other.notation, other.first) = (Notation::Numbers, first);
    }
    let mark = grid.text(board.hole());
    if mark != other.hole_mark() && (1..=16).contains(&mark.len()) {
        other.hole = Some(escape(mark));
    }
    let flags = Some(other.flags_from(format)).filter(|flags| !flags.is_empty())?;
    let first = (format.notation == Notation::Numbers).then_some(format.first);
    Some(Advice::OtherLabels { flags, hole: format.hole_mark().into(), first })
}

/// Tries the tile lists that differ from `format` by one convention.
pub(super) fn other_list(format: &Format, is_valid_as: impl Fn(&Format) -> bool) -> Option<Advice> {
    let (same, mut others) = (|| format.clone(), Vec::new());
    if format.notation.is_list() {
        others.extend(
            [Axes::RowColumn, Axes::ColumnRow].map(|axes| (ListChange::Axes, Format { axes, ..same() })),
        );
        others.extend([Base::One, Base::Zero].map(|base| (ListChange::Base, Format { base, ..same() })));
        others.extend(
            [Origin::Top, Origin::Bottom].map(|origin| (ListChange::Origin, Format { origin, ..same() })),
        );
    }
    if format.notation == Notation::Elbows {
        let orders = format.symbols.into_iter().permutations(4).filter_map(|order| order.try_into().ok());
        others.extend(orders.map(|symbols| (ListChange::SymbolOrder, Format { symbols, ..same() })));
    }
    others.push((ListChange::Notation, Format { notation: Notation::Cells, ..same() }));
    for symbols in [['4', '3', '2', '1'], ['1', '2', '3', '4'], ['a', 'b', 'c', 'd']] {
        others.push((ListChange::Notation, Format { notation: Notation::Elbows, symbols, ..same() }));
    }
    let (change, other) = others.into_iter().find(|(_, other)| other != format && is_valid_as(other))?;
    Some(Advice::OtherList { change, flags: other.flags_from(format) })
}
