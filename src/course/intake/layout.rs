//! Decides which files and folders of a download are students' work, and which folders only group
//! the students.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::ignored::is_a_document;
use super::item::Item;
use crate::course::identity::{LONG_ID_LENGTH, Naming, Roster, has_a_long_code};
use crate::run::names::{has_extension, is_a_bare_main};

/// A download that was zipped a second time is read into memory, up to this size.
const MOST_REZIPPED_BYTES: u64 = 1 << 30;

/// A file or a folder at the top of the download.
pub(super) struct Part {
    pub name: String,
    pub is_a_folder: bool,
    /// The files of this part. For a folder, their paths are relative to that folder.
    pub items: Vec<Item>,
    pub naming: Naming,
}

fn has_a_long_id(naming: &Naming) -> bool {
    naming
        .id
        .as_ref()
        .is_some_and(|id| id.len() >= LONG_ID_LENGTH)
}

/// Returns the top-level names of these items, except documents. The `bool` beside a name says
/// whether it is a folder.
fn tops(items: &[Item]) -> Vec<(&str, bool)> {
    let names = items.iter().map(|item| match item.path.split_once('/') {
        Some((top, _)) => (top, true),
        None => (&*item.path, item.is_a_folder()),
    });
    names
        .dedup()
        .filter(|&(name, is_a_folder)| is_a_folder || !is_a_document(name))
        .collect()
}

/// Counts the distinct students among the namings that have both a student and an id.
fn students<'a>(namings: impl Iterator<Item = &'a Naming>) -> usize {
    let named = namings.filter(|naming| naming.id.is_some() && naming.student.is_some());
    named
        .unique_by(|naming| &naming.id)
        .unique_by(|naming| &naming.student)
        .count()
}

impl Part {
    pub fn is_a_document(&self) -> bool {
        !self.is_a_folder
            && self.naming.site.is_none()
            && is_a_document(&self.name)
            && !self.leads_outside()
    }

    fn leads_outside(&self) -> bool {
        !self.items.is_empty() && self.items.iter().all(|item| item.outside().is_some())
    }

    /// Whether the part is named like one student's work. A late `CS101_di` is, even though its
    /// classmates' names show that `CS101` is no id.
    fn seems_to_have_an_id(&self) -> bool {
        has_a_long_id(&self.naming) || has_a_long_code(&self.name)
    }

    /// Whether this folder holds several students, as the folder of a class section does.
    fn is_a_section(&self) -> bool {
        if !self.is_a_folder || self.naming.site.is_some() || has_a_long_id(&self.naming) {
            return false;
        }
        let inner = Roster::default().namings(&tops(&self.items));
        inner
            .iter()
            .any(|naming| naming.site.is_some() && !naming.may_be_chance())
            || students(inner.iter().filter(|naming| has_a_long_id(naming))) > 1
    }

    /// Whether a lone folder with these items holds the whole class, rather than one student's
    /// work. It does if the names inside it are students' names. The outermost folder also does,
    /// unless it looks like one student's work.
    fn is_shared(&self, items: &[Item], is_outermost: bool, roster: &Roster) -> bool {
        let own = &self.naming;
        let names = tops(items);
        let inner = roster.namings(&names);
        let has_a_main = names.iter().any(|(name, _)| is_a_bare_main(name))
            && names
                .iter()
                .filter(|&&(_, is_a_folder)| is_a_folder)
                .count()
                < 2;
        let has_an_id = self.seems_to_have_an_id();
        // A download of late work often has only one student, but a first download hardly ever
        // does.
        let is_one_students = has_a_main
            || has_an_id && (names.len() < 2 || !roster.entries.is_empty())
            || roster
                .entries
                .iter()
                .any(|entry| entry.id == own.id && entry.student == own.student);
        let others = inner.iter().filter(|naming| naming.id != own.id);
        own.site.is_none()
            && (inner.iter().any(|naming| naming.site.is_some())
                || students(others) > usize::from(is_one_students || has_an_id)
                || is_outermost && !is_one_students)
    }
}

/// Groups the items by their top-level name, and parses each of those names.
fn parts(items: Vec<Item>, roster: &Roster) -> Vec<Part> {
    let mut groups = BTreeMap::<(String, bool), Vec<Item>>::new();
    for mut item in items {
        if let Some((top, rest)) = item.path.split_once('/') {
            let top = top.to_owned();
            item.path = rest.to_owned();
            groups.entry((top, true)).or_default().push(item);
        } else if item.is_a_folder() {
            groups.entry((item.path, true)).or_default();
        } else {
            groups
                .entry((item.path.clone(), false))
                .or_default()
                .push(item);
        }
    }
    let namings = roster.namings(
        &groups
            .keys()
            .map(|(name, is_a_folder)| (&**name, *is_a_folder))
            .collect_vec(),
    );
    let part = |(((name, is_a_folder), items), naming)| Part {
        name,
        is_a_folder,
        items,
        naming,
    };
    groups.into_iter().zip(namings).map(part).collect()
}

/// Returns the contents of the only folder or zip at the top, if they are the whole class.
fn shared_items(lone: &mut Part, is_outermost: bool, roster: &Roster) -> Option<Vec<Item>> {
    if lone.is_a_folder {
        if !lone.is_shared(&lone.items, is_outermost, roster) {
            return None;
        }
        return Some(std::mem::take(&mut lone.items));
    }
    let may_be_rezipped =
        is_outermost && has_extension(&lone.name, "zip") && !lone.seems_to_have_an_id();
    let zip = lone.items.first()?;
    if !may_be_rezipped || zip.unpacked_size() > Some(MOST_REZIPPED_BYTES) {
        return None;
    }
    let items = zip.entries(&lone.name).ok()?;
    if lone.is_shared(&items, false, roster) {
        Some(items)
    } else {
        None
    }
}

/// Descends through the folders that wrap the whole class, such as `hw/hw/`, and returns the parts.
fn below_shared_folders(items: Vec<Item>, is_outermost: bool, roster: &Roster) -> Vec<Part> {
    let mut parts = parts(items, roster);
    let lone = parts
        .iter()
        .positions(|part| !part.is_a_document() && !part.leads_outside())
        .exactly_one()
        .ok();
    let shared =
        lone.and_then(|lone| Some((lone, shared_items(&mut parts[lone], is_outermost, roster)?)));
    let Some((lone, items)) = shared else {
        return parts;
    };
    parts.remove(lone);
    // A document beside the class's folder belongs to no student, whatever number its name has.
    for part in &mut parts {
        if part.is_a_document() {
            part.naming.id = None;
        }
    }
    below_shared_folders(items, false, roster)
        .into_iter()
        .chain(parts)
        .collect()
}

/// Splits a download into its students' files and folders, looking inside wrappers and sections.
pub(super) fn students_parts(items: Vec<Item>, roster: &Roster) -> Vec<Part> {
    let opened = |part: Part| {
        if part.is_a_section() {
            parts(part.items, roster)
        } else {
            vec![part]
        }
    };
    below_shared_folders(items, true, roster)
        .into_iter()
        .flat_map(opened)
        .collect()
}
