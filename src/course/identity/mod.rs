//! Works out which student a piece of work belongs to.
//!
//! An entry of a report is identified by its id. Without an id it is identified by its name, which
//! is its path below the folder that the class shares. An id comes from the first of these that
//! applies:
//!
//! 1. a course site's pattern, as in `leeann_101_9001_main.c` (`sites`);
//! 2. the ids of the gradebook or the report, where a name holds exactly one of them (`typed`);
//! 3. the one long number in a name, unless most of the class has that number too (`typed`).

mod naming;
mod sites;
#[cfg(test)]
mod tests;
mod typed;

use std::collections::HashSet;

use anyhow::{Result, bail};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::intake::without_txt;
use crate::io::escape;
use crate::run::names::{is_a_bare_main, split_extension};
pub(crate) use naming::Naming;
pub(crate) use sites::{BRIGHTSPACE, MOODLE, Receipt};
pub(crate) use typed::has_a_long_code;

/// A number of at least this length is taken for a student's id. The shorter numbers in
/// `class 2026` and `lab 101` are not.
pub(crate) const LONG_ID_LENGTH: usize = 5;

/// Who an entry belongs to. The fields appear in `results.json`, and are safe to show in a
/// terminal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Identity {
    /// The work's path below the class's folder. In a download, work that has an id is named by its
    /// student and id instead.
    pub name: String,
    pub student: Option<String>,
    pub id: Option<String>,
    /// The course site that gave the id.
    pub site: Option<String>,
}

impl Identity {
    pub fn new(name: String, naming: &Naming) -> Self {
        Self {
            name,
            student: naming.student.as_ref().map(escape),
            id: naming.id.as_ref().map(escape),
            site: naming.site.map(|site| site.name.into()),
        }
    }

    /// Returns the id in lower case for comparisons, since people type usernames in either case.
    pub fn key(&self) -> Option<String> {
        self.id.as_deref().map(str::to_lowercase)
    }

    pub fn is_from(&self, site: &str) -> bool {
        self.site.as_deref() == Some(site)
    }

    /// Whether two identities have the same id. Moodle numbers the participants of each assignment
    /// anew, so Moodle's 101 never matches a 101 from anywhere else.
    fn has_the_id_of(&self, other: &Self) -> bool {
        self.id.is_some()
            && self.key() == other.key()
            && self.is_from(MOODLE) == other.is_from(MOODLE)
    }

    /// Fills in the id if the name holds one of the roster's. This serves entries that were graded
    /// before the teacher gave a gradebook.
    pub fn complete(&mut self, roster: &Roster) {
        if self.id.is_none() && self.site.is_none() {
            self.id = typed::listed_id(&self.name, roster);
        }
    }

    /// Returns the entry's identity after `late` has replaced its work. The entry keeps its name,
    /// unless the late work has an id and either the entry has none or the work names another
    /// student.
    pub fn replaced_by(&self, late: &Self) -> Self {
        let is_another_student = match (&self.student, &late.student) {
            (Some(known), Some(named)) => !named.contains(known),
            _ => false,
        };
        if late.id.is_some() && (self.id.is_none() || is_another_student) {
            return late.clone();
        }
        Self {
            site: late.site.clone().or(self.site.clone()),
            ..self.clone()
        }
    }
}

/// What is known of the class before its work is read, from the report and the gradebook.
#[derive(Default)]
pub(crate) struct Roster {
    pub entries: Vec<Identity>,
    /// The known ids, in lower case.
    ids: HashSet<String>,
}

impl Roster {
    pub fn new(entries: Vec<Identity>, gradebook_ids: Vec<String>) -> Self {
        let own_ids = entries
            .iter()
            .filter(|entry| !entry.is_from(MOODLE))
            .filter_map(Identity::key);
        let ids = own_ids
            .chain(gradebook_ids.iter().map(|id| id.to_lowercase()))
            .collect();
        Self { entries, ids }
    }

    /// Parses each name with a course site's pattern, or else as a name that a person typed. The
    /// `bool` beside a name says whether it is a folder.
    pub fn namings(&self, names: &[(&str, bool)]) -> Vec<Naming> {
        let by_sites = sites::read(names, self);
        let others = names
            .iter()
            .zip(&by_sites)
            .filter(|(_, naming)| naming.is_none());
        let stems =
            others.map(|(&(name, is_a_folder), _)| if is_a_folder { name } else { stem(name) });
        let mut by_people = typed::read(&stems.collect_vec(), self).into_iter();
        by_sites
            .into_iter()
            .filter_map(|naming| naming.or_else(|| by_people.next()))
            .collect()
    }

    /// Finds a known id in the name of the folder that holds one student's late file, as in
    /// `20230101/hw.c`. A short id must be the folder's whole name, since it could be any number,
    /// such as the 101 of `lab_101`.
    pub fn id_of_folder(&self, folder: &str) -> Option<String> {
        typed::listed_id(folder, self).filter(|id| id.len() >= LONG_ID_LENGTH || id == folder)
    }
}

/// Strips the extensions, so `ann.c`, `ann.c.txt` and `ann.tar.gz` all give `ann`.
fn stem(name: &str) -> &str {
    let stem = split_extension(without_txt(name)).0;
    stem.strip_suffix(".tar").unwrap_or(stem)
}

/// Returns the index of the entry that each piece of work replaces, or `None` for a new student.
/// Each piece of work is given as its identity and its full path.
pub(crate) fn replaced_entries(
    entries: &[Identity],
    work: &[(&Identity, &str)],
) -> Result<Vec<Option<usize>>> {
    let mut replaced: Vec<Option<usize>> = work
        .iter()
        .map(|&(incoming, path)| replaced_entry(entries, incoming, path))
        .try_collect()?;
    let contested = replaced
        .iter()
        .flatten()
        .copied()
        .duplicates()
        .collect_vec();
    for entry in contested {
        let rivals = replaced
            .iter()
            .positions(|&target| target == Some(entry))
            .collect_vec();
        // If two students typed the same id, the one whose name matches the entry replaces it, and
        // the other becomes a new entry.
        let is_its_own = |index: &&usize| work[**index].0.name == entries[entry].name;
        let Ok(&owner) = rivals.iter().filter(is_its_own).exactly_one() else {
            let names = rivals
                .iter()
                .map(|&index| &work[index].0.name)
                .join(" and ");
            bail!(
                "{names} would each replace {}; grade one of them at a time",
                entries[entry].name
            );
        };
        for other in rivals.into_iter().filter(|&index| index != owner) {
            replaced[other] = None;
        }
    }
    Ok(replaced)
}

/// Finds the entry that has the work's id, or else the entry whose name is the end of `path`.
fn replaced_entry(entries: &[Identity], incoming: &Identity, path: &str) -> Result<Option<usize>> {
    let mut found = entries
        .iter()
        .positions(|entry| entry.has_the_id_of(incoming))
        .collect_vec();
    if found.is_empty() {
        let is_named = |entry: &Identity| {
            entry.name == incoming.name || is_known_by_path(entry, incoming, path)
        };
        let named = entries.iter().positions(is_named);
        // `late/ann/hw.c` ends in both `hw.c` and `ann/hw.c`. The longer name is the better match.
        found = named.max_set_by_key(|&index| entries[index].name.matches('/').count());
    }
    if found.len() <= 1 {
        return Ok(found.pop());
    }
    let with_its_name = found
        .iter()
        .filter(|&&index| entries[index].name == incoming.name)
        .exactly_one()
        .ok();
    let with_its_student = found
        .iter()
        .filter(|&&index| entries[index].student == incoming.student)
        .exactly_one()
        .ok();
    match with_its_name.or(with_its_student) {
        Some(&index) => Ok(Some(index)),
        None => {
            let names = found.iter().map(|&index| &entries[index].name).join(" or ");
            bail!(
                "{} could replace {names}; give it the name of the right one",
                incoming.name
            )
        }
    }
}

fn is_known_by_path(entry: &Identity, incoming: &Identity, path: &str) -> bool {
    if entry.id.is_some() && incoming.id.is_some() {
        return false;
    }
    // In a download, `ann.c` and `ann.zip` are one student, just as if both came in one download.
    let is_the_same_student =
        entry.id == incoming.id && incoming.student.is_some() && entry.student == incoming.student;
    // Half the class calls its file `main.c`, so that name alone identifies nobody.
    is_the_same_student
        || path.ends_with(&format!("/{}", entry.name)) && !is_a_bare_main(&entry.name)
}
