//! The cases that every submission is tried on.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::format::Format;
use crate::input::{Cases, DEFAULT_MAX_K, every_hole, seeded};
use crate::io::escape_path;
use crate::model::Board;

const SEEDED_OF_EACH_SIZE: usize = 4;

/// A batch is what a program that reads several cases gets in one run. Both are smallest first.
pub(crate) struct Suite {
    pub(super) batches: Vec<Vec<Board>>,
}

impl Default for Suite {
    /// Every hole up to k = 3, where many bugs first show, and seeded holes up to k = 6.
    fn default() -> Self {
        let larger = (4..=6).flat_map(|k| seeded(k..=k, k.into()).take(SEEDED_OF_EACH_SIZE));
        Self { batches: vec![every_hole(1..=3).chain(larger).collect()] }
    }
}

impl Suite {
    /// A batch for each `.in` file of a folder.
    pub fn read(folder: &Path, format: &Format) -> Result<Self> {
        let entries: Vec<_> = folder
            .read_dir()
            .and_then(Iterator::collect)
            .with_context(|| format!("cannot read {}", escape_path(folder)))?;
        let paths = entries
            .iter()
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")));
        let mut batches = Vec::new();
        for path in paths.sorted() {
            let read = || -> Result<Vec<Board>> {
                let mut cases = Cases::new(std::fs::File::open(&path)?, format, DEFAULT_MAX_K);
                let boards = std::iter::from_fn(|| cases.next_case().transpose()).try_collect()?;
                cases.surplus().map_or(Ok(boards), |surplus| Err(anyhow::Error::msg(surplus)))
            };
            let mut boards = read().with_context(|| escape_path(&path))?;
            boards.sort_by_key(|board| board.k());
            batches.extend(Some(boards).filter(|boards| !boards.is_empty()));
        }
        ensure!(!batches.is_empty(), "{} has no .in file with a case in it", escape_path(folder));
        batches.sort_by_key(|boards| boards[boards.len() - 1].k());
        Ok(Self { batches })
    }

    /// Each different board, smallest first.
    pub(super) fn boards(&self) -> Vec<Board> {
        self.batches.iter().flatten().copied().unique().sorted_by_key(|board| board.k()).collect()
    }
}
