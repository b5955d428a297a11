//! A set of numbers at one bit each.

use std::collections::HashMap;

/// 256 MiB of address space, of which only the pages that are written cost memory.
const MOST_DENSE_WORDS: u64 = 1 << 25;

/// Numbers in the expected range are bits of a vector. Any others go into a hash map, 64 to an entry.
#[derive(Default)]
pub(crate) struct BitSet {
    lowest: u64,
    dense: Vec<u64>,
    /// The words outside the expected range.
    sparse: HashMap<u64, u64>,
}

impl BitSet {
    /// Empties the set, and expects `count` numbers from `lowest` on. Others work too, more slowly.
    #[inline]
    pub fn reset(&mut self, lowest: u64, count: u64) {
        let words = count.div_ceil(64).min(MOST_DENSE_WORDS) as usize;
        self.lowest = lowest;
        if words <= 1 << 14 {
            self.dense.clear();
            self.dense.resize(words, 0);
        } else {
            // Fresh zeroed pages are not touched until a bit in them is set.
            self.dense = Vec::new();
            self.dense = vec![0; words];
        }
        if !self.sparse.is_empty() {
            self.sparse = HashMap::new();
        }
    }

    /// Whether the number is new.
    #[inline(always)]
    pub fn insert(&mut self, number: u64) -> bool {
        let index = number.wrapping_sub(self.lowest);
        let word = match usize::try_from(index / 64).ok().and_then(|word| self.dense.get_mut(word)) {
            Some(word) => word,
            None => sparse_word(&mut self.sparse, index / 64),
        };
        let (before, bit) = (*word, 1 << (index % 64));
        *word |= bit;
        before & bit == 0
    }

    pub fn contains(&self, number: u64) -> bool {
        let index = number.wrapping_sub(self.lowest);
        let dense = usize::try_from(index / 64).ok().and_then(|word| self.dense.get(word));
        dense.or_else(|| self.sparse.get(&(index / 64))).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }
}

#[cold]
fn sparse_word(sparse: &mut HashMap<u64, u64>, word: u64) -> &mut u64 {
    sparse.entry(word).or_default()
}
