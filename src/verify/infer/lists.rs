//! Guesses which tile list an output may be. A guess counts only once the verifier has accepted the
//! output.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};

use crate::board::{Board, Cell, tile_count};
use crate::format::{Base, Format, Notation};

/// Each guess reads the output again, so no guesses are made about an output longer than this.
const MOST_BYTES: usize = 256 << 10;
/// A list may have this many lines too many, since a prompt or an echo of the input may look like a
/// tile.
const SPARE_LINES: u64 = 4;

/// The last `N` words of each line that has so many: `3: (1, 2) UL` ends in `1`, `2` and `UL`.
fn line_ends<const N: usize>(output: &[u8]) -> Vec<[&[u8]; N]> {
    if output.len() > MOST_BYTES {
        return vec![];
    }
    let lines = output.split(|&byte| byte == b'\n');
    let words = |line| {
        <[u8]>::split(line, |byte| b" \t\r,;:|()[]{}'\"".contains(byte))
            .filter(|word| !word.is_empty())
    };
    lines
        .filter_map(|line| words(line).collect_vec().last_chunk().copied())
        .collect()
}

fn number(word: &[u8]) -> Option<u32> {
    str::from_utf8(word)
        .ok()?
        .trim_end_matches(".0")
        .parse()
        .ok()
}

/// The cells of each line that ends in six numbers.
fn listed_cells(output: &[u8]) -> Vec<[u32; 6]> {
    line_ends::<6>(output)
        .into_iter()
        .filter_map(|words| words.into_iter().map_while(number).collect_array())
        .collect()
}

/// The list formats in which one of these outputs has a line for each tile of its k.
pub(super) fn formats_that_may_fit(outputs: [(u8, &[u8]); 2], format: &Format) -> Vec<Format> {
    let fits = |k: u8, lines: usize| {
        (tile_count(k)..=tile_count(k) + SPARE_LINES).contains(&(lines as u64))
    };
    let has_cells = outputs
        .iter()
        .any(|&(k, output)| fits(k, listed_cells(output).len()));
    let symbols = outputs.map(|(_, output)| {
        let elbows = line_ends::<3>(output)
            .into_iter()
            .filter(|[row, column, _]| number(row).and(number(column)).is_some());
        elbows
            .map(|[.., symbol]| String::from_utf8_lossy(symbol).into_owned())
            .collect_vec()
    });
    let has_elbows = !has_cells && (0..2).any(|index| fits(outputs[index].0, symbols[index].len()));
    let commonest = symbols
        .concat()
        .into_iter()
        .counts()
        .into_iter()
        .map(|(symbol, count)| (count, symbol));
    let plain = |notation| Format {
        notation,
        separator: None,
        width: 0,
        hole: None,
        header: None,
        ..format.clone()
    };
    let mut lists = Vec::new();
    if has_elbows {
        let four = commonest.sorted().rev().take(4).map(|(_, symbol)| symbol);
        for order in four.permutations(4) {
            if let Ok(order) = order.try_into() {
                lists.push(plain(Notation::Elbows).with_symbols(order));
            }
        }
    }
    if has_cells {
        lists.push(plain(Notation::Cells));
    }
    lists.retain(|list| list.validate().is_ok());
    iproduct!(lists, [Base::One, Base::Zero])
        .map(|(list, base)| Format { base, ..list })
        .collect()
}

/// Works out which board a list of cells would cover, and the list's format. This is for a program
/// that picks its own board.
pub(super) fn own_board(output: &[u8]) -> Option<(Board, Format)> {
    let tiles = listed_cells(output);
    let k = (1..=10).find(|&k| tile_count(k) == tiles.len() as u64)?;
    let base = if tiles.as_flattened().contains(&0) {
        Base::Zero
    } else {
        Base::One
    };
    let format = Format {
        notation: Notation::Cells,
        base,
        ..Format::default()
    };
    let cell = |pair: &[u32]| format.cell_at([pair[0].into(), pair[1].into()], 1 << k);
    let covered: HashSet<Cell> = tiles.as_flattened().chunks(2).filter_map(cell).collect();
    let mut cells = iproduct!(0..1 << k, 0..1 << k).map(|(row, column)| Cell::new(row, column));
    let hole = cells.find(|cell| !covered.contains(cell))?;
    Some((Board::new(k, hole)?, format))
}
