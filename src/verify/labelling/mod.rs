//! Text to labels.

mod alphabet;

pub(crate) use alphabet::Alphabet;
