//! Spreads work over the machine's cores, and keeps the results in order.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;

pub(crate) fn processors() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// Calls `work` on each item, on up to `jobs` threads, and returns the results in the items' order.
/// Each thread takes the next item that is still free.
pub(crate) fn parallel_map<T: Sync, U: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> U + Sync,
) -> Vec<U> {
    let taken = AtomicUsize::new(0);
    let next = || {
        let index = taken.fetch_add(1, Ordering::Relaxed);
        Some((index, work(items.get(index)?)))
    };
    std::thread::scope(|scope| {
        let workers = (0..jobs.min(items.len()))
            .map(|_| scope.spawn(|| std::iter::from_fn(next).collect_vec()))
            .collect_vec();
        let results = workers
            .into_iter()
            .map(|worker| worker.join().expect("a worker panicked"));
        // Each worker's results are already sorted by index, so a merge restores the order.
        results
            .kmerge_by(|one, other| one.0 < other.0)
            .map(|(_, result)| result)
            .collect()
    })
}
