//! The sample and the secret cases.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::board::{Board, Cell, Corner};
use crate::format::Format;
use crate::input::{every_hole, seeded};

/// A file takes more boards only while they have fewer cells than this together.
const CELLS_A_FILE: u64 = 1 << 19;
/// Corners, centres and seeded holes go no larger, unless every board is, so that the package stays small.
const MIDDLE_K: u8 = 7;

pub(super) struct Input {
    pub name: &'static str,
    pub boards: Vec<Board>,
}

pub(super) fn cells(board: &Board) -> u64 {
    1 << (2 * board.k())
}

/// The four holes that lie `inset` cells in from the corners.
fn four_holes(k: u8, inset: u32) -> impl Iterator<Item = Board> {
    let place = move |far: u32| {
        if far == 1 {
            (1 << k) - 1 - inset
        } else {
            inset
        }
    };
    Corner::ALL.into_iter().filter_map(move |corner| {
        Board::new(k, Cell::new(place(corner.south()), place(corner.east())))
    })
}

pub(super) fn inputs(format: &Format, sizes: &RangeInclusive<u8>) -> Vec<Input> {
    let (smallest, largest, several) = (*sizes.start(), *sizes.end(), format.has_several_cases());
    let within = |k: u8| k.clamp(smallest.max(1), largest);
    let middle = within(MIDDLE_K);
    let each = if several {
        within(1)..=middle
    } else {
        middle..=middle
    };
    // Off the diagonal, so that swapping row and column shows.
    let skewed = |k: u8| Board::new(k, Cell::new(0, 1));
    let groups: [(&str, Vec<Board>); 7] = [
        (
            "sample",
            skewed(within(2))
                .into_iter()
                .chain(Board::new(within(1), Cell::new(1, 0)).filter(|_| several))
                .collect(),
        ),
        (
            "smallest",
            (smallest..=within(1))
                .flat_map(|k| four_holes(k, 0))
                .collect(),
        ),
        (
            "every-hole",
            if several {
                every_hole(within(2)..=largest.min(3)).collect()
            } else {
                vec![]
            },
        ),
        (
            "corners",
            each.clone().flat_map(|k| four_holes(k, 0)).collect(),
        ),
        (
            "centre",
            each.flat_map(|k| four_holes(k, (1 << k) / 2 - 1)).collect(),
        ),
        (
            "seeded",
            (within(2)..=middle)
                .flat_map(|k| seeded(k..=k, k.into()).take(if several { 5 } else { 2 }))
                .collect(),
        ),
        (
            "largest",
            seeded(largest..=largest, 0)
                .take(if largest > 10 { 1 } else { 4 })
                .chain(skewed(largest))
                .collect(),
        ),
    ];

    let (mut inputs, mut seen) = (Vec::new(), HashSet::new());
    for (name, boards) in groups {
        let mut files: Vec<Vec<Board>> = Vec::new();
        for board in boards.into_iter().unique() {
            match files.last_mut() {
                Some(file)
                    if several
                        && file.iter().chain([&board]).map(cells).sum::<u64>() <= CELLS_A_FILE =>
                {
                    file.push(board)
                }
                _ => files.push(vec![board]),
            }
        }
        files.truncate(if name == "sample" { 1 } else { files.len() });
        // The judges' tools warn of two equal files.
        inputs.extend(
            files
                .into_iter()
                .filter(|boards| seen.insert(boards.clone()))
                .map(|boards| Input { name, boards }),
        );
    }
    inputs
}
