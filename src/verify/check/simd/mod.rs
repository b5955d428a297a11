//! Vector code.

mod lanes;
mod number_scan;

#[cfg(test)]
pub(crate) use lanes::Block;
pub(crate) use lanes::{BLOCK, Engine, Kernel, Lanes, low_bits};
pub(crate) use number_scan::NumberScan;
