//! The vector code, and all the `unsafe` of the verifier. Each kernel is held to a plain loop by a test.

mod lanes;
mod number_scan;

#[cfg(test)]
pub(crate) use lanes::Block;
pub(crate) use lanes::{BLOCK, Engine, Kernel, Lanes, low_bits};
pub(crate) use number_scan::NumberScan;
