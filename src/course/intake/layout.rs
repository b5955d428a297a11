//! Which files and folders of a download are students', and which only hold them.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::ignored::is_a_document;
use super::item::Item;
use crate::course::identity::{LONG_ID_LENGTH, Naming, Roster, has_a_long_code};
use crate::run::names::{has_extension, is_a_bare_main};

/// A download that was zipped again is read into memory.
const MOST_REZIPPED_BYTES: u64 = 1 << 30;

/// A file or a folder at the top of the download.
pub(super) struct Part {
    pub name: String,
    pub is_a_folder: bool,
    /// A folder's are named from inside it.
    pub items: Vec<Item>,
    pub naming: Naming,
}

fn has_a_telling_id(naming: &Naming) -> bool {
    naming
        .id
        .as_ref()
        .is_some_and(|id| id.len() >= LONG_ID_LENGTH)
}

/// The names at the top of these items, less documents, each with whether it is a folder's.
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

/// How many different students these name, each with an id.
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

    /// A late `CS101_di` has no id beside its classmates, but is named as one student's work all the same.
    fn seems_to_have_an_id(&self) -> bool {
        has_a_telling_id(&self.naming) || has_a_long_code(&self.name)
    }

    /// Whether a folder among others holds students, as a section's does.
    fn is_a_section(&self) -> bool {
        if !self.is_a_folder || self.naming.site.is_some() || has_a_telling_id(&self.naming) {
            return false;
        }
        let inner = Roster::default().namings(&tops(&self.items));
        inner
            .iter()
            .any(|naming| naming.site.is_some() && !naming.may_be_chance())
            || students(inner.iter().filter(|naming| has_a_telling_id(naming))) > 1
    }

    /// Whether a lone folder with these items is the class's, and not its only student's. It is if students
    /// are named in it. The outermost is too, unless it looks like one student's work.
    fn is_shared(&self, items: &[Item], is_outermost: bool, roster: &Roster) -> bool {
        let (own, names) = (&self.naming, tops(items));
        let inner = roster.namings(&names);
        let has_a_main = names.iter().any(|(name, _)| is_a_bare_main(name))
            && names
                .iter()
                .filter(|&&(_, is_a_folder)| is_a_folder)
                .count()
                < 2;
        let has_an_id = self.seems_to_have_an_id();
        // Late work is often one student's, and a first download hardly ever.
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

fn parts(items: Vec<Item>, roster: &Roster) -> Vec<Part> {
    let mut tops = BTreeMap::<(String, bool), Vec<Item>>::new();
    for mut item in items {
        match item
            .path
            .split_once('/')
            .map(|(top, rest)| (top.to_owned(), rest.to_owned()))
        {
            Some((top, rest)) => {
                item.path = rest;
                tops.entry((top, true)).or_default().push(item);
            }
            None if item.is_a_folder() => _ = tops.entry((item.path, true)).or_default(),
            None => tops
                .entry((item.path.clone(), false))
                .or_default()
                .push(item),
        }
    }
    let namings = roster.namings(
        &tops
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
    tops.into_iter().zip(namings).map(part).collect()
}

/// What the lone part holds, if that is the class.
fn shared_items(lone: &mut Part, is_outermost: bool, roster: &Roster) -> Option<Vec<Item>> {
    if lone.is_a_folder {
        return lone
            .is_shared(&lone.items, is_outermost, roster)
            .then(|| std::mem::take(&mut lone.items));
    }
    let may_be_rezipped =
        is_outermost && has_extension(&lone.name, "zip") && !lone.seems_to_have_an_id();
    let zip = lone
        .items
        .first()
        .filter(|zip| may_be_rezipped && zip.unpacked_size() <= Some(MOST_REZIPPED_BYTES))?;
    zip.entries(&lone.name)
        .ok()
        .filter(|items| lone.is_shared(items, false, roster))
}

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
    // What lay beside the folder is nobody's, whatever number its name has.
    parts
        .iter_mut()
        .filter(|part| part.is_a_document())
        .for_each(|part| part.naming.id = None);
    below_shared_folders(items, false, roster)
        .into_iter()
        .chain(parts)
        .collect()
}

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
