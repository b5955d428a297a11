//! Everything that needs only Rust. One binary, so that it links once.

#[cfg(feature = "cli")]
mod binaries;
mod exact;
mod finder;
mod hints;
mod input;
mod laws;
#[path = "../support/oracle.rs"]
mod oracle;
mod solver;
mod streaming;
#[path = "../support/mod.rs"]
mod support;
mod untidy;
mod verifier;
