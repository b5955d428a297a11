//! What is said about an output.

pub(crate) mod catalogue;
mod fault;

pub(crate) use fault::{Cause, Flaw, Obstacle};
