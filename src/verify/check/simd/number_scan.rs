//! Parses runs of plain numbers, 64 bytes at a time.
//!
//! Masks give where each number starts and ends, and three multiplies turn eight digits into a
//! value. The scan stops before anything unusual, which the reader then takes one token at a time.

use super::lanes::{BLOCK, Kernel, Lanes, low_bits};

pub(crate) struct NumberScan<'a, T, F> {
    /// Starts between tokens, and has slack after its `length` real bytes.
    pub text: &'a [u8],
    pub length: usize,
    pub by_lines: bool,
    pub separator: u8,
    /// In digits.
    pub longest: usize,
    pub numbers: &'a mut Vec<T>,
    /// Makes an item of `numbers` from a value.
    pub wrap: F,
    pub wanted: usize,
}

/// The value of the first `count` bytes, which are from one to eight digits.
///
/// The shift pads them with leading zeros. Each multiply then joins neighbours: `1 2 3 4` becomes `12 34`,
/// and that `1234`.
#[inline(always)]
fn value(digits: &[u8], count: usize) -> u64 {
    let eight = u64::from_le_bytes(*digits.first_chunk().expect("the text has slack")) << (64 - 8 * count);
    let pairs = (eight & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(1 + (10 << 8)) >> 8;
    let fours = (pairs & 0x00ff_00ff_00ff_00ff).wrapping_mul(1 + (100 << 16)) >> 16;
    (fours & 0x0000_ffff_0000_ffff).wrapping_mul(1 + (10_000 << 32)) >> 32
}

impl<T: Copy, F: Fn(u64) -> T> Kernel for NumberScan<'_, T, F> {
    /// How many bytes were passed.
    type Output = usize;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> usize {
        let (mut passed, longest) = (0, self.longest.min(16));
        let mut found = [(self.wrap)(0); BLOCK / 2];
        while self.numbers.len() < self.wanted {
            let text: &[u8; 2 * BLOCK] = self.text[passed..].first_chunk().expect("the text has slack");
            let block = text.first_chunk().expect("it is two blocks long");
            let real = low_bits(self.length - passed);
            let digits = lanes.digits(block) & real;
            let blanks =
                (lanes.equal(block, b' ') | lanes.equal(block, b'\t') | lanes.equal(block, self.separator))
                    & real;
            let line_ends = (lanes.equal(block, b'\n') | lanes.equal(block, b'\r')) & real;
            let mut starts = digits & !(digits << 1);
            let leading_zeros = starts & lanes.equal(block, b'0') & digits >> 1;
            let unusual = !(digits | blanks | if self.by_lines { 0 } else { line_ends }) | leading_zeros;
            // `x ^ (x - 1)` keeps the bits up to the first unusual one. That one counts, since a line end that
            // stops the scan still ends the number before it.
            let mut ends = digits << 1 & (blanks | line_ends) & (unusual ^ unusual.wrapping_sub(1));

            let (mut count, mut reached) = (0, 0);
            let room = self.wanted - self.numbers.len();
            while ends != 0 && count < room {
                let (start, end) = (starts.trailing_zeros() as usize % BLOCK, ends.trailing_zeros() as usize);
                found[count % (BLOCK / 2)] = (self.wrap)(match end - start {
                    length if length > longest => break,
                    length @ ..=8 => value(&text[start..], length),
                    length => value(&text[start..], length - 8) * 100_000_000 + value(&text[end - 8..], 8),
                });
                (starts, ends) = (starts & (starts - 1), ends & (ends - 1));
                (count, reached) = (count + 1, end);
            }
            if count == 0 {
                break;
            }
            // A copy of constant length is cheaper than a short one.
            let filled = self.numbers.len() + count;
            match count {
                ..=12 => self.numbers.extend_from_slice(&found[..12]),
                _ => self.numbers.extend_from_slice(&found),
            }
            self.numbers.truncate(filled);
            passed += reached;
        }
        passed
    }
}
