//! Generates cases, either exhaustively or from a seed, and writes them as input files.

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

use itertools::iproduct;

use crate::board::{Board, Cell};
use crate::format::{Count, Format, Size};

/// Every board of these sizes, smallest first and then by hole in reading order.
pub fn every_hole(sizes: RangeInclusive<u8>) -> impl Iterator<Item = Board> {
    sizes.flat_map(|k| {
        iproduct!(0..1 << k, 0..1 << k)
            .filter_map(move |(row, column)| Board::new(k, Cell::new(row, column)))
    })
}

/// Yields random boards of these sizes without end. A seed gives the same boards in every release.
///
/// Xoshiro256++, seeded through SplitMix64, gives each board three numbers in turn: for its size,
/// its row and its column. Each is scaled to its range by keeping the high half of a 128-bit
/// product.
#[cfg(feature = "cli")]
pub(crate) fn seeded(sizes: RangeInclusive<u8>, seed: u64) -> impl Iterator<Item = Board> {
    use rand_xoshiro::Xoshiro256PlusPlus;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below =
        move |bound: u32| ((u128::from(random.next_u64()) * u128::from(bound)) >> 64) as u32;
    std::iter::from_fn(move || {
        let k = sizes.start() + below(sizes.len() as u32) as u8;
        Board::new(k, Cell::new(below(1 << k), below(1 << k)))
    })
}

/// The three numbers that stand for a board in this format.
pub(crate) fn case_numbers(board: Board, format: &Format) -> [u64; 3] {
    let [first, second] = format.coordinates(board.hole(), board.side());
    let size = if format.size == Size::Side {
        board.side().into()
    } else {
        board.k().into()
    };
    [size, first, second]
}

/// Writes an input file of `count` boards.
pub fn write_cases(
    count: u64,
    boards: impl IntoIterator<Item = Board>,
    format: &Format,
    output: impl Write,
) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(64 << 10, output);
    if format.is_counted() {
        writeln!(output, "{count}")?;
    }
    for board in boards {
        let [size, first, second] = case_numbers(board, format);
        writeln!(output, "{size}{}{first} {second}", format.after_the_size())?;
    }
    if format.count == Count::UntilZero {
        writeln!(output, "0")?;
    }
    output.flush()
}

/// Returns the text of an input file that holds these boards.
#[cfg(feature = "cli")]
pub(crate) fn input_text(boards: &[Board], format: &Format) -> Vec<u8> {
    let mut text = Vec::new();
    write_cases(
        boards.len() as u64,
        boards.iter().copied(),
        format,
        &mut text,
    )
    .expect("memory takes it");
    text
}
