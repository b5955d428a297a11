//! Everything that needs only Rust. One binary, so that it links once.

mod cli;
mod corpus;
mod finder;
mod formats;
mod generate;
mod grade;
mod hints;
mod input;
mod layers;
#[path = "../support/oracle.rs"]
mod oracle;
mod package;
mod pictures;
mod protocols;
mod solver;
#[path = "../support/mod.rs"]
mod support;
mod verifier;
