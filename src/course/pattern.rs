//! Regular expressions that are written in the source.

use regex_lite::Regex;

/// Compiles a pattern that is a constant of this crate. An invalid one is a bug, so it panics.
pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
