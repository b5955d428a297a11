//! Regular expressions that are written in the source.

use regex_lite::Regex;

pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
