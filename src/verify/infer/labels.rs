//! Learns how one program labels its boards, from its board of k = 3.
//!
//! A board of k = 1 cannot show whether `0` is a tile or `1` a shape. One of k = 3 can. What is learned
//! becomes the settings with which all that program's outputs go through the pipeline.

use itertools::Itertools;

use super::{as_shapes, symbols_that_fit};
use crate::board::{Board, Grid, Label};
use crate::format::{Format, Notation};
use crate::verify::Settings;
use crate::verify::check::{LabelScheme, check_grid, sound_tiles};
use crate::verify::labelling::{first_number, label_in, likeliest_hole};

/// The settings that a board shows, valid or not. It may be valid for another hole than its own.
pub(super) fn settings(grid: &Grid, board: Board, format: &Format) -> Settings {
    let elsewhere = || from_valid(grid, Board::new(board.k(), likeliest_hole(grid)?)?, format);
    from_valid(grid, board, format)
        .or_else(elsewhere)
        .unwrap_or_else(|| from_invalid(grid, board, format))
}

/// The flags that say how these settings label a board, where `format` says otherwise: `--symbols bacd`.
pub(crate) fn flags(settings: &Settings, format: &Format) -> String {
    let Format {
        notation,
        symbols,
        first,
        hole,
        ..
    } = settings.format.clone();
    // Tiles with letters, or with numbers that skip, are read as regions too. No flag says that.
    let has_no_flag = notation == Notation::Numbers && settings.label_scheme.first.is_none();
    let notation = if has_no_flag {
        format.notation
    } else {
        notation
    };
    let mut learned = Format {
        notation,
        symbols,
        first,
        hole,
        ..format.clone()
    };
    if let Some(mark) = settings
        .label_scheme
        .hole_symbol
        .as_ref()
        .filter(|&mark| mark != learned.hole_symbol())
    {
        learned.hole = Some(if mark.is_empty() { " " } else { mark }.into());
    }
    learned.flags_from(format)
}

/// `None` unless the grid is a valid tiling in some labels.
pub(super) fn from_valid(grid: &Grid, board: Board, format: &Format) -> Option<Settings> {
    let (hole, mut format) = (board.hole(), format.clone());
    let mut label_scheme = LabelScheme {
        hole_symbol: Some(grid.text(hole)),
        first: None,
    };
    if let Some(symbols) = symbols_that_fit(grid, board, &format.symbols) {
        format = as_shapes(&format, symbols);
    } else {
        label_scheme.first = first_number(grid, board);
        // Single digits that come round again, or go on into letters, include 0.
        let numbers = grid
            .around(hole)
            .filter_map(|(_, label)| label.as_number())
            .sorted()
            .dedup();
        let last_digits = numbers.eq(0..10) && grid.label(hole) != Label::ZERO;
        let first = if last_digits {
            0
        } else {
            label_scheme.first.unwrap_or(format.first).min(1 << 62)
        };
        (format.notation, format.first) = (Notation::Numbers, first);
        check_grid(grid, board, &format).ok()?;
    }
    Some(Settings {
        label_scheme,
        ..Settings::lenient(format)
    })
}

/// The best guess from a board that is wrong, so that its true fault is the one reported.
fn from_invalid(grid: &Grid, board: Board, format: &Format) -> Settings {
    if let Some(symbols) = likeliest_symbols(grid, board) {
        return Settings::lenient(as_shapes(format, symbols));
    }
    let numbers = grid
        .around(board.hole())
        .filter_map(|(_, label)| label.as_number())
        .counts();
    // More zeros than a tile has are cells that were never covered.
    let leaves_zeros = numbers.get(&0).is_some_and(|&zeros| zeros > 3);
    if !leaves_zeros && numbers.keys().max() == Some(&(board.tiles() - 1)) {
        return Settings::lenient(Format {
            notation: Notation::Numbers,
            first: 0,
            ..format.clone()
        });
    }
    let first = (leaves_zeros && numbers.contains_key(&1)).then_some(1);
    Settings {
        label_scheme: LabelScheme {
            first,
            hole_symbol: None,
        },
        ..Settings::lenient(format.clone())
    }
}

/// For a grid of few labels: the four symbols under which most tiles are sound, if that is half of them or
/// the labels are words.
fn likeliest_symbols(grid: &Grid, board: Board) -> Option<[String; 4]> {
    // There may be the four, the hole's mark and that of a cell with no tile.
    let labels = Some(grid.labels.iter().unique().take(7).collect_vec())
        .filter(|labels| labels.len() <= 6)?;
    let texts = labels
        .iter()
        .map(|label| label.text(&grid.names))
        .filter(|text| !text.is_empty() && !text.contains(','));
    let sound_cells = |order: &[String; 4]| {
        sound_tiles(
            grid,
            board,
            Some(order.each_ref().map(|text| label_in(grid, text))),
        )
        .iter()
        .flatten()
        .count()
    };
    let orders = texts
        .permutations(4)
        .filter_map(|order| order.try_into().ok());
    let is_a_symbol = |symbols: &[String; 4], cell| symbols.contains(&grid.text(cell));
    orders.max_by_key(sound_cells).filter(|symbols| {
        let cells = grid
            .cells()
            .filter(|&cell| is_a_symbol(symbols, cell))
            .count();
        let tiles_of = |symbol: &String| {
            grid.cells()
                .filter(|&cell| grid.text(cell) == *symbol)
                .count()
                >= 3
        };
        (2 * sound_cells(symbols) > cells
            || symbols.iter().all(|symbol| symbol.chars().count() > 1))
            && symbols.iter().all(tiles_of)
    })
}
