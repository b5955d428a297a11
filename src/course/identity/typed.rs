//! The id and the student in a name that a person typed, such as `20230101_张三` or `Ann Lee-s1234567`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::{LONG_ID_LENGTH, Naming, Roster};
use crate::course::pattern::regex;

/// Fewer are a version or an exercise's number, and would fit a gradebook's row numbers.
const FEWEST_DIGITS: usize = 3;
/// A number this long may be an id even beside a longer one.
const TELLING_DIGITS: usize = 6;
/// No site has ids longer than this, in bytes.
const LONGEST_ID: usize = 64;
const PUNCTUATION: &[char] = &[
    ' ', '/', '_', '-', '+', '.', ',', '、', '，', '—', '\u{3000}',
];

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
        let letters = found
            .as_str()
            .bytes()
            .take_while(u8::is_ascii_lowercase)
            .count();
        found.start()
            + if letters > 1 && digits(found.as_str()) > TELLING_DIGITS {
                letters
            } else {
                0
            }..found.end()
    };
    let spaced = stem.replace('_', " ");
    NUMBER
        .find_iter(&spaced)
        .map(range)
        .filter(|range| digits(&stem[range.clone()]) >= FEWEST_DIGITS)
        .collect()
}

/// The places of the roster's ids in a name. An id is never part of a longer word or of a longer id, but a long
/// number may touch letters, as in `kim20230101`.
fn listed_ids(name: &str, roster: &Roster) -> Vec<Range<usize>> {
    let lower = name.to_ascii_lowercase();
    let stands_alone = |range: &Range<usize>| {
        let id = &lower[range.clone()];
        let is_a_number = digits(id) == id.len();
        let continues_it = |sign: char| {
            if is_a_number && id.len() >= LONG_ID_LENGTH {
                sign.is_ascii_digit()
            } else {
                sign.is_ascii_alphanumeric()
            }
        };
        let is_too_short = is_a_number && id.len() < FEWEST_DIGITS;
        !is_too_short
            && !lower[..range.start].ends_with(continues_it)
            && !lower[range.end..].starts_with(continues_it)
    };
    let ranges = (0..lower.len())
        .flat_map(|start| (1..=LONGEST_ID).map(move |length| start..start + length));
    let is_listed = |range: &Range<usize>| {
        lower
            .get(range.clone())
            .is_some_and(|id| id.is_ascii() && roster.ids.contains(id))
    };
    let found = ranges.filter(is_listed).filter(stands_alone).collect_vec();
    let is_inside_another = |own: &Range<usize>| {
        found
            .iter()
            .any(|other| other != own && other.start <= own.start && own.end <= other.end)
    };
    found
        .iter()
        .filter(|own| !is_inside_another(own))
        .cloned()
        .collect()
}

/// How many of some names have each text that may be an id.
struct Uses<'a> {
    names: usize,
    by_text: HashMap<&'a str, usize>,
}

impl<'a> Uses<'a> {
    fn among(names: &[&'a str], roster: &Roster) -> Self {
        let texts = |name: &&'a str| {
            let ranges = numbers(name).into_iter().chain(listed_ids(name, roster));
            ranges.map(|range| &name[range]).unique().collect_vec()
        };
        Self {
            names: names.len(),
            by_text: names.iter().flat_map(texts).counts(),
        }
    }

    fn of(&self, text: &str) -> usize {
        self.by_text.get(text).copied().unwrap_or(0)
    }

    /// Whether most of the names have it, and at least `fewest` of them.
    fn is_shared(&self, text: &str, fewest: usize) -> bool {
        self.of(text) >= fewest.max(self.names / 2 + 1)
    }
}

/// What the report's students are called beside their ids. Only they show that a lone late `CS101_di` has no id.
fn classmates(roster: &Roster) -> Uses<'_> {
    let names = roster.entries.iter().filter_map(|entry| match &entry.id {
        Some(_) => entry.student.as_deref(),
        None => Some(&entry.name),
    });
    Uses::among(&names.collect_vec(), roster)
}

/// The one id of the roster that a name holds, unless it is part of other students' names too.
pub(super) fn listed_id(name: &str, roster: &Roster) -> Option<String> {
    let id = listed_ids(name, roster)
        .into_iter()
        .map(|range| &name[range])
        .all_equal_value()
        .ok()?;
    (classmates(roster).of(id) < 2).then(|| id.into())
}

/// For each name without its extension, its student and its id.
pub(super) fn read(stems: &[&str], roster: &Roster) -> Vec<Naming> {
    let new = Uses::among(&stems.iter().copied().unique().collect_vec(), roster);
    let known = classmates(roster);
    let place_of_id = |stem: &&str| {
        let text = |range: &Range<usize>| &stem[range.clone()];
        let (mut listed, mut numbers) = (listed_ids(stem, roster), numbers(stem));
        // Two names with only that number are two students with one id, which is for the teacher to hear.
        let fewest = if numbers.len() <= 1 { 3 } else { 2 };
        for ranges in [&mut listed, &mut numbers] {
            ranges.retain(|range| {
                !new.is_shared(text(range), fewest) && !known.is_shared(text(range), 2)
            });
        }
        let place = if listed.iter().map(text).all_equal_value().is_ok() {
            listed.pop()
        } else {
            longest_number(stem, numbers)
        };
        // Beside their own ids, even two classmates show it to be a section's number.
        place.filter(|range| known.of(text(range)) < 2)
    };
    let places = stems.iter().map(place_of_id).collect_vec();
    let new_ids = stems
        .iter()
        .zip(&places)
        .filter_map(|(stem, place)| Some(&stem[place.clone()?]));
    let all_ids = new_ids
        .chain(
            roster
                .entries
                .iter()
                .filter_map(|entry| entry.id.as_deref()),
        )
        .collect_vec();
    // The `2026` of a lone `hw_2026` is no id, but `101` is one in a class that also has a `102`.
    let is_believable = |id: &str| {
        digits(id) >= LONG_ID_LENGTH
            || roster.ids.contains(&id.to_lowercase())
            || all_ids
                .iter()
                .any(|other| *other != id && other.len() == id.len())
    };
    let naming = |(stem, place): (&&str, &Option<Range<usize>>)| match place {
        Some(place) if is_believable(&stem[place.clone()]) => with_id_at(stem, place.clone()),
        _ => Naming {
            student: Some((*stem).into()),
            ..Naming::default()
        },
    };
    stems.iter().zip(&places).map(naming).collect()
}

/// `None` where two numbers could be the id, as a student's number and a date can.
fn longest_number(stem: &str, mut numbers: Vec<Range<usize>>) -> Option<Range<usize>> {
    let length = |range: &Range<usize>| digits(&stem[range.clone()]);
    numbers.sort_by_key(|range| Reverse(length(range)));
    match &numbers[..] {
        [first, second, ..] if length(second) >= length(first).min(TELLING_DIGITS) => None,
        numbers => numbers.first().cloned(),
    }
}

/// Whether a name has something as long as an id, such as `CS101`, whether or not that is one.
pub(crate) fn has_a_long_code(name: &str) -> bool {
    longest_number(name, numbers(name)).is_some_and(|code| code.len() >= LONG_ID_LENGTH)
}

/// The rest of the name is the student's.
fn with_id_at(stem: &str, id: Range<usize>) -> Naming {
    let rest = [&stem[..id.start], &stem[id.end..]]
        .map(|part| part.trim_matches(PUNCTUATION))
        .join(" ");
    let student = REMAINS
        .replace_all(&rest, "")
        .trim_matches(PUNCTUATION)
        .to_owned();
    Naming {
        student: Some(student).filter(|name| !name.is_empty()),
        id: Some(stem[id].into()),
        ..Naming::default()
    }
}
