//! Vector compares that turn 64 cells into one bit mask, and their portable twins.
//!
//! A [`Kernel`] is written once against [`Lanes`] and compiled for each engine. The engine is chosen
//! at run time, so one binary serves every processor.
#![allow(unsafe_code)]

use crate::model::Label;

pub(crate) const BLOCK: usize = 64;
pub(crate) type Block = [u8; BLOCK];

/// The lowest `count` bits, for a count up to 64.
#[inline(always)]
pub(crate) fn low_bits(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

pub(crate) trait Lanes: Copy {
    /// Bit `i` says that `block[i]` is `byte`.
    fn equal(self, block: &Block, byte: u8) -> u64;
    /// Bit `i` says that `block[i]` is an ASCII digit.
    fn digits(self, block: &Block) -> u64;
    /// Bit `i` says that `left[i]` is `right[i]`.
    fn same(self, left: &[Label; BLOCK], right: &[Label; BLOCK]) -> u64;
}

/// A hot loop. Its `run` must be `#[inline(always)]` to be compiled with the engine's instructions.
pub(crate) trait Kernel {
    type Output;
    fn run(self, lanes: impl Lanes) -> Self::Output;
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Engine {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Engine {
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(proof) = avx2::Avx2::detect() {
            return Self::Avx2(proof);
        }
        Self::Portable
    }

    #[inline]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Portable => kernel.run(Portable),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(proof) => proof.run(kernel),
        }
    }
}

#[derive(Clone, Copy)]
struct Portable;

/// Packs 64 answers into a mask. The compiler vectorises the questions, which leaves a byte of 0 or 1 each.
///
/// The multiply shifts byte `i` of eight to bit `56 + i`, so the bytes `1 0 1 0 0 0 0 0` give `0b101`.
#[inline(always)]
fn gather(holds: impl Fn(usize) -> bool) -> u64 {
    let answers: Block = std::array::from_fn(|index| u8::from(holds(index)));
    let eights = answers
        .as_chunks()
        .0
        .iter()
        .map(|&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56);
    eights.rev().fold(0, |mask, eight| mask << 8 | eight)
}

impl Lanes for Portable {
    #[inline(always)]
    fn equal(self, block: &Block, byte: u8) -> u64 {
        gather(|index| block[index] == byte)
    }

    #[inline(always)]
    fn digits(self, block: &Block) -> u64 {
        gather(|index| block[index].is_ascii_digit())
    }

    #[inline(always)]
    fn same(self, left: &[Label; BLOCK], right: &[Label; BLOCK]) -> u64 {
        gather(|index| left[index] == right[index])
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{
        __m256i, _mm256_add_epi8, _mm256_castsi256_pd, _mm256_cmpeq_epi8, _mm256_cmpeq_epi64,
        _mm256_cmpgt_epi8, _mm256_movemask_epi8, _mm256_movemask_pd, _mm256_set1_epi8,
    };
    use std::mem::transmute;

    use super::{BLOCK, Block, Kernel, Label, Lanes};

    /// Proof that this processor has AVX2, BMI and LZCNT: only [`Avx2::detect`] makes one.
    #[derive(Clone, Copy, Debug)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            let bits = is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt");
            (bits && is_x86_feature_detected!("avx2")).then_some(Self(()))
        }

        #[inline]
        pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
            fn compiled_for_it<K: Kernel>(proof: Avx2, kernel: K) -> K::Output {
                kernel.run(proof)
            }
            // SAFETY: `self` proves that the processor has these features.
            unsafe { compiled_for_it(self, kernel) }
        }

        #[inline(always)]
        fn mask(self, block: &Block, compare: impl Fn(__m256i) -> __m256i) -> u64 {
            // SAFETY: `self` proves AVX2, and any 64 bytes are two valid vectors.
            unsafe {
                let [low, high] = transmute::<Block, [__m256i; 2]>(*block);
                let (low, high) = (_mm256_movemask_epi8(compare(low)), _mm256_movemask_epi8(compare(high)));
                u64::from(low as u32) | u64::from(high as u32) << 32
            }
        }
    }

    impl Lanes for Avx2 {
        #[inline(always)]
        fn equal(self, block: &Block, byte: u8) -> u64 {
            // SAFETY: `self` proves AVX2.
            self.mask(block, |half| unsafe { _mm256_cmpeq_epi8(half, _mm256_set1_epi8(byte as i8)) })
        }

        #[inline(always)]
        fn digits(self, block: &Block) -> u64 {
            // The sum moves `0` to the lowest signed byte, so that one compare tests both ends.
            // SAFETY: `self` proves AVX2.
            self.mask(block, |half| unsafe {
                _mm256_cmpgt_epi8(
                    _mm256_set1_epi8(i8::MIN + 10),
                    _mm256_add_epi8(half, _mm256_set1_epi8(0x50)),
                )
            })
        }

        #[inline(always)]
        fn same(self, left: &[Label; BLOCK], right: &[Label; BLOCK]) -> u64 {
            let mut mask = 0;
            for (index, (&left, &right)) in left.as_chunks().0.iter().zip(right.as_chunks().0).enumerate() {
                // SAFETY: `self` proves AVX2, and any four labels are a valid vector.
                let four = unsafe {
                    let same = _mm256_cmpeq_epi64(
                        transmute::<[Label; 4], __m256i>(left),
                        transmute::<[Label; 4], __m256i>(right),
                    );
                    _mm256_movemask_pd(_mm256_castsi256_pd(same))
                };
                mask |= (four as u64) << (4 * index);
            }
            mask
        }
    }
}
