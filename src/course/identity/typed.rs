//! Finds the id and the student in a name that a person typed, such as `20230101_张三` or
//! `Ann Lee-s1234567`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::{LONG_ID_LENGTH, Naming, Roster};
use crate::course::regex;

/// An id has at least this many digits. A shorter number is a version or an exercise's number, and
/// could match a gradebook's row numbers by chance.
const FEWEST_DIGITS: usize = 3;
/// A number with this many digits may be an id even when the name also has a longer number.
const LIKELY_ID_DIGITS: usize = 6;
/// No site has ids longer than this, in bytes.
const LONGEST_ID: usize = 64;
const PUNCTUATION: &[char] = &[
    ' ', '/', '_', '-', '+', '.', ',', '、', '，', '—', '\u{3000}',
];

/// Matches digits with the few letters that ids may have, such as `B20230101`, `abc123`,
/// `21S003012`, `A0123456X` and `2023-12345`.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"\b\d{4}-\d{5,6}\b|(?:\b(?:[A-Z]{1,3}|[a-z]{1,3}))?\d+(?:[A-Z]{1,3}\d+)*(?:[A-Z]\b)?")
});
/// Matches the suffix of a repeated download, as in `work (1)`, and the empty brackets that are
/// left when an id is cut out of a name.
static LEFTOVER_BRACKETS: LazyLock<Regex> = LazyLock::new(|| regex(r"[(（\[] ?\d{0,2}[)）\]]"));

fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

/// Finds the byte ranges of the numbers in a name that are long enough to be ids.
fn numbers(stem: &str) -> Vec<Range<usize>> {
    let range = |found: regex_lite::Match<'_>| {
        // In `kim20230101`, unlike `ab123456`, the letters are the name.
        let letters = found
            .as_str()
            .bytes()
            .take_while(u8::is_ascii_lowercase)
            .count();
        let starts_with_a_name = letters > 1 && digits(found.as_str()) > LIKELY_ID_DIGITS;
        let skipped = if starts_with_a_name { letters } else { 0 };
        found.start() + skipped..found.end()
    };
    let spaced = stem.replace('_', " ");
    NUMBER
        .find_iter(&spaced)
        .map(range)
        .filter(|range| digits(&stem[range.clone()]) >= FEWEST_DIGITS)
        .collect()
}

/// Finds the byte ranges of the roster's ids in a name. An id never counts as part of a longer word
/// or a longer id, but a long number may touch letters, as in `kim20230101`.
fn listed_ids(name: &str, roster: &Roster) -> Vec<Range<usize>> {
    let lower = name.to_ascii_lowercase();
    let stands_alone = |range: &Range<usize>| {
        let id = &lower[range.clone()];
        let is_a_number = digits(id) == id.len();
        let continues_it = |character: char| {
            if is_a_number && id.len() >= LONG_ID_LENGTH {
                character.is_ascii_digit()
            } else {
                character.is_ascii_alphanumeric()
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
    let is_inside_another = |range: &Range<usize>| {
        found
            .iter()
            .any(|other| other != range && other.start <= range.start && range.end <= other.end)
    };
    found
        .iter()
        .filter(|range| !is_inside_another(range))
        .cloned()
        .collect()
}

/// Counts, for each text that may be an id, how many names in a set contain it.
struct Frequencies<'a> {
    names: usize,
    by_text: HashMap<&'a str, usize>,
}

impl<'a> Frequencies<'a> {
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

    /// Whether more than half of the names contain `text`, and at least `fewest` of them do.
    fn is_shared(&self, text: &str, fewest: usize) -> bool {
        self.of(text) >= fewest.max(self.names / 2 + 1)
    }
}

/// Counts the id-like texts in the names of the report's students, leaving out their own ids. When
/// `CS101_di` comes in late and alone, only these names show that `CS101` is not an id.
fn classmates(roster: &Roster) -> Frequencies<'_> {
    let names = roster.entries.iter().filter_map(|entry| match &entry.id {
        Some(_) => entry.student.as_deref(),
        None => Some(&entry.name),
    });
    Frequencies::among(&names.collect_vec(), roster)
}

/// Returns the roster's id that a name holds, if it holds exactly one and that id is not also part
/// of other students' names.
pub(super) fn listed_id(name: &str, roster: &Roster) -> Option<String> {
    let id = listed_ids(name, roster)
        .into_iter()
        .map(|range| &name[range])
        .all_equal_value()
        .ok()?;
    (classmates(roster).of(id) < 2).then(|| id.into())
}

/// Parses the student and the id out of each name. The names come without their extensions.
pub(super) fn read(stems: &[&str], roster: &Roster) -> Vec<Naming> {
    let new = Frequencies::among(&stems.iter().copied().unique().collect_vec(), roster);
    let known = classmates(roster);
    let place_of_id = |stem: &&str| {
        let text = |range: &Range<usize>| &stem[range.clone()];
        let mut listed = listed_ids(stem, roster);
        let mut numbers = numbers(stem);
        // A number that many names share is no id. But if it is a name's only number, two uses more
        // likely mean that two students typed one id, and the teacher should be told.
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
        // If even two classmates have this number beside their own ids, it is a section's number.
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

/// Picks the number with the most digits. Returns `None` if two numbers could be the id, such as a
/// student's number and a date.
fn longest_number(stem: &str, mut numbers: Vec<Range<usize>>) -> Option<Range<usize>> {
    let length = |range: &Range<usize>| digits(&stem[range.clone()]);
    numbers.sort_by_key(|range| Reverse(length(range)));
    match &numbers[..] {
        [first, second, ..] if length(second) >= length(first).min(LIKELY_ID_DIGITS) => None,
        numbers => numbers.first().cloned(),
    }
}

/// Whether a name holds a code that is as long as an id, such as `CS101`, even if it is no id.
pub(crate) fn has_a_long_code(name: &str) -> bool {
    longest_number(name, numbers(name)).is_some_and(|code| code.len() >= LONG_ID_LENGTH)
}

/// Takes the given range as the id, and the rest of the name as the student.
fn with_id_at(stem: &str, id: Range<usize>) -> Naming {
    let rest = [&stem[..id.start], &stem[id.end..]]
        .map(|part| part.trim_matches(PUNCTUATION))
        .join(" ");
    let student = LEFTOVER_BRACKETS
        .replace_all(&rest, "")
        .trim_matches(PUNCTUATION)
        .to_owned();
    Naming {
        student: if student.is_empty() {
            None
        } else {
            Some(student)
        },
        id: Some(stem[id].into()),
        ..Naming::default()
    }
}
