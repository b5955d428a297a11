//! The id and the student in a name that a person typed, such as `20230101_张三` or `Ann Lee-s1234567`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::pattern::regex;
use super::sites::Naming;

/// Fewer are a version or an exercise's number, and would fit a gradebook's row numbers.
const FEWEST_DIGITS: usize = 3;
/// A number this long may be an id even beside a longer one.
const TELLING_DIGITS: usize = 6;
const PUNCTUATION: &[char] = &[' ', '_', '-', '+', '.', ',', '、', '，', '—', '\u{3000}'];

/// Digits, with the few letters that ids have: `B20230101`, `abc123`, `21S003012`, `A0123456X`, `2023-12345`.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"\b\d{4}-\d{5,6}\b|(?:\b(?:[A-Z]{1,3}|[a-z]{1,3}))?\d+(?:[A-Z]{1,3}\d+)*(?:[A-Z]\b)?")
});
/// What a second download adds, as in `work (1)`, and the brackets that an id leaves behind.
static REMAINS: LazyLock<Regex> = LazyLock::new(|| regex(r"[(（\[] ?\d{0,2}[)）\]]"));

fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

fn numbers(stem: &str) -> Vec<Range<usize>> {
    let range = |found: regex_lite::Match<'_>| {
        // In `kim20230101`, unlike `ab123456`, the letters are the name.
        let letters = found.as_str().bytes().take_while(u8::is_ascii_lowercase).count();
        found.start() + if letters > 1 && digits(found.as_str()) > TELLING_DIGITS { letters } else { 0 }
            ..found.end()
    };
    let spaced = stem.replace('_', " ");
    NUMBER
        .find_iter(&spaced)
        .map(range)
        .filter(|range| digits(&stem[range.clone()]) >= FEWEST_DIGITS)
        .collect()
}

/// How many of some names have each number.
struct Uses<'a> {
    names: usize,
    by_number: HashMap<&'a str, usize>,
}

impl<'a> Uses<'a> {
    fn among(names: &[&'a str]) -> Self {
        let all = names.iter().flat_map(|name| numbers(name).into_iter().map(|range| &name[range]).unique());
        Self { names: names.len(), by_number: all.counts() }
    }

    fn of(&self, number: &str) -> usize {
        self.by_number.get(number).copied().unwrap_or(0)
    }

    /// Whether most of the names have it, and at least `fewest` of them.
    fn is_shared(&self, number: &str, fewest: usize) -> bool {
        self.of(number) >= fewest.max(self.names / 2 + 1)
    }
}

/// For each name without its extension, its student and its id. The id is its longest number, less those that
/// most names share, such as a course's. Where two numbers could be it, there is none.
///
/// `classmates` are students who are known already. Only they show that a lone late `CS101_di` has no id.
pub(super) fn by_people(stems: &[&str], classmates: &[&str]) -> Vec<Naming> {
    let (new, known) = (Uses::among(&stems.iter().copied().unique().collect_vec()), Uses::among(classmates));
    let naming = |stem: &&str| {
        let mut numbers = numbers(stem);
        // Two names with only that number are two students with one id, which is for the teacher to hear.
        let fewest = if numbers.len() == 1 { 3 } else { 2 };
        numbers.retain(|range| {
            let number = &stem[range.clone()];
            !new.is_shared(number, fewest) && !known.is_shared(number, 2)
        });
        let length = |range: &Range<usize>| digits(&stem[range.clone()]);
        numbers.sort_by_key(|range| Reverse(length(range)));
        let id = match &numbers[..] {
            [first, second, ..] if length(second) >= length(first).min(TELLING_DIGITS) => None,
            numbers => numbers.first().cloned(),
        };
        // Beside their own ids, even two classmates show it to be a section's.
        let id = id.filter(|range| known.of(&stem[range.clone()]) < 2);
        let Some(id) = id else { return Naming { student: Some((*stem).into()), ..Naming::default() } };
        let rest = [&stem[..id.start], &stem[id.end..]].map(|part| part.trim_matches(PUNCTUATION)).join(" ");
        let student = REMAINS.replace_all(&rest, "").trim_matches(PUNCTUATION).to_owned();
        Naming {
            student: Some(student).filter(|name| !name.is_empty()),
            id: Some(stem[id].into()),
            ..Naming::default()
        }
    };
    stems.iter().map(naming).collect()
}
