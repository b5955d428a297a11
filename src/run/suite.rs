//! The cases that a program is tried on.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::{Itertools, iproduct};

use crate::board::{Board, Cell};
use crate::files::TestFolder;
use crate::format::Format;
use crate::i18n::{Lang, Words};
use crate::input::{Cases, DEFAULT_MAX_K, every_hole, seeded};
use crate::io::escape_path;

/// Up to here every hole is tried, since many bugs first show at k = 3.
const LARGEST_WHOLE_K: u8 = 3;
const SEEDED_OF_EACH_SIZE: usize = 4;
/// Above that, a batch has this many boards of one size, so that a slow printer keeps to its time.
const LARGE_BOARDS_A_BATCH: usize = 4;
/// Above this, each board has a run of its own.
const LARGEST_BATCHED_K: u8 = 6;

/// A batch is what a program that reads several cases gets in one run. Both are smallest first.
pub(crate) struct Suite {
    pub(crate) batches: Vec<Vec<Board>>,
}

/// Some seeded holes, the four corners and the four centre cells. With `edges`, also the two cells at the
/// middle of each edge.
fn telling_holes(k: u8, seed: u64, edges: bool) -> Vec<Board> {
    let (ends, middle) = ([0, (1 << k) - 1], [(1 << (k - 1)) - 1, 1 << (k - 1)]);
    let on_edges = iproduct!(ends, middle)
        .chain(iproduct!(middle, ends))
        .filter(move |_| edges);
    let cells = iproduct!(ends, ends)
        .chain(iproduct!(middle, middle))
        .chain(on_edges);
    let fixed = cells
        .filter_map(move |(row, column)| Board::new(k, Cell::new(row, column)))
        .collect_vec();
    let drawn = seeded(k..=k, seed.wrapping_mul(32).wrapping_add(k.into())).unique();
    let others = drawn
        .filter(|board| !fixed.contains(board))
        .take(SEEDED_OF_EACH_SIZE)
        .collect_vec();
    [others, fixed].concat()
}

impl Suite {
    pub const USUAL_SIZES: RangeInclusive<u8> = 1..=6;

    pub fn of_sizes(sizes: RangeInclusive<u8>, seed: u64) -> Self {
        Self::with_holes(sizes, |k| telling_holes(k, seed, false))
    }

    /// With the edges too, and a last batch in which the boards get smaller.
    pub fn thorough(sizes: RangeInclusive<u8>, seed: u64) -> Self {
        let mut suite = Self::with_holes(sizes, |k| telling_holes(k, seed, true));
        let falling = suite
            .boards()
            .into_iter()
            .rev()
            .filter(|board| board.k() <= LARGEST_BATCHED_K);
        suite.batches.extend(
            Some(falling.unique_by(|board| board.k()).collect_vec())
                .filter(|batch| batch.len() > 1),
        );
        suite
    }

    fn with_holes(sizes: RangeInclusive<u8>, of_a_large_size: impl Fn(u8) -> Vec<Board>) -> Self {
        let mut batches: Vec<Vec<Board>> = vec![];
        for k in sizes {
            let (boards, most) = match k {
                ..=LARGEST_WHOLE_K => (every_hole(k..=k).collect_vec(), usize::MAX),
                _ => (
                    of_a_large_size(k),
                    if k > LARGEST_BATCHED_K {
                        1
                    } else {
                        LARGE_BOARDS_A_BATCH
                    },
                ),
            };
            // A smaller board goes first, for a program that keeps something of the size before.
            let mut smaller = batches
                .last()
                .and_then(|batch| batch.last())
                .copied()
                .filter(|_| most > 1);
            batches.extend(
                boards
                    .chunks(most)
                    .map(|own| smaller.take().into_iter().chain(own.to_vec()).collect()),
            );
        }
        Self { batches }
    }

    /// Its cases of these sizes, if it has any.
    pub fn only(&self, sizes: &RangeInclusive<u8>) -> Option<Self> {
        let kept = |batch: &Vec<Board>| {
            batch
                .iter()
                .copied()
                .filter(|board| sizes.contains(&board.k()))
                .collect_vec()
        };
        let batches = self
            .batches
            .iter()
            .map(kept)
            .filter(|batch| !batch.is_empty())
            .collect_vec();
        (!batches.is_empty()).then_some(Self { batches })
    }

    /// Each different k, smallest first.
    pub(crate) fn sizes(&self) -> Vec<u8> {
        self.boards()
            .iter()
            .map(|board| board.k())
            .dedup()
            .collect()
    }

    pub(crate) fn cases(&self) -> usize {
        self.boards().len()
    }
    /// A batch for each `.in` file of a folder.
    pub fn read(folder: &Path, format: &Format) -> Result<Self> {
        let paths = TestFolder::read(folder)
            .with_context(|| format!("cannot read {}", escape_path(folder)))?
            .inputs();
        let mut batches = Vec::new();
        for path in paths {
            let read = || -> Result<Vec<Board>> {
                let mut cases = Cases::new(std::fs::File::open(&path)?, format, DEFAULT_MAX_K);
                let boards = std::iter::from_fn(|| cases.next_case().transpose()).try_collect()?;
                cases.surplus().map_or(Ok(boards), |surplus| {
                    Err(anyhow::Error::msg(surplus.words(Lang::En)))
                })
            };
            let mut boards = read().with_context(|| escape_path(&path))?;
            boards.sort_by_key(|board| board.k());
            batches.extend(Some(boards).filter(|boards| !boards.is_empty()));
        }
        ensure!(
            !batches.is_empty(),
            "{} has no .in file with a case in it",
            escape_path(folder)
        );
        batches.sort_by_key(|boards| boards[boards.len() - 1].k());
        Ok(Self { batches })
    }

    /// Each different board, smallest first.
    pub(crate) fn boards(&self) -> Vec<Board> {
        self.batches
            .iter()
            .flatten()
            .copied()
            .unique()
            .sorted_by_key(|board| board.k())
            .collect()
    }
}
