//! One student's work as it was handed in, and whose it is.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::item::{Item, in_folder};
use super::litter::without_txt;
use super::plain_names::by_people;
use super::sites::{Naming, by_sites};
use crate::course::encoding::decoded;
use crate::io::{escape, escape_path};
use crate::messages::RunNote;
use crate::run::names::{has_extension, split_extension};

/// Whose work it is. These are fields of `results.json`, and are safe to show in a terminal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Identity {
    /// The student and the id, or else as much of its path as tells it from the others.
    pub name: String,
    pub student: Option<String>,
    pub id: Option<String>,
    /// The course site that gave the id.
    pub site: Option<String>,
}

impl Identity {
    pub(super) fn of(naming: &Naming) -> Self {
        let [student, id] = [&naming.student, &naming.id].map(|text| text.as_ref().map(escape));
        Self {
            name: student.iter().chain(&id).join(" "),
            student,
            id,
            site: naming.site.map(|site| site.name.into()),
        }
    }

    /// What ids are compared by. Usernames are typed in either case.
    pub fn key(&self) -> Option<String> {
        self.id.as_deref().map(str::to_lowercase)
    }
}

pub(crate) struct Submission {
    pub identity: Identity,
    /// Where it lies, or would if its download were a folder.
    pub path: PathBuf,
    pub(crate) notes: Vec<RunNote>,
    pub(super) items: Vec<Item>,
    /// It is one source, with no folder or zip around it.
    pub(super) is_a_lone_file: bool,
}

impl Submission {
    /// The last `parts` of its path, ready to show.
    pub(crate) fn path_end(&self, parts: usize) -> String {
        self.path.iter().tail(parts).map(|part| escape(&*decoded(part.as_encoded_bytes()))).join("/")
    }
}

/// What each name says, as its site's or else as a person's. With it comes whether it is a folder's.
/// `earlier` are the students of the report that is being updated.
pub(super) fn namings(names: &[(&str, bool)], earlier: &[&Identity]) -> Vec<Naming> {
    let by_sites = by_sites(names);
    let others = names.iter().zip(&by_sites).filter(|(_, naming)| naming.is_none());
    let stems = others.map(|(&(name, is_a_folder), _)| if is_a_folder { name } else { stem(name) });
    let classmates = earlier.iter().filter_map(|entry| entry.student.as_deref()).collect_vec();
    let mut by_people = by_people(&stems.collect_vec(), &classmates).into_iter();
    by_sites.into_iter().filter_map(|naming| naming.or_else(|| by_people.next())).collect()
}

/// `ann` of `ann.c`, `ann.c.txt` and `ann.tar.gz`.
fn stem(name: &str) -> &str {
    let stem = split_extension(without_txt(name)).0;
    stem.strip_suffix(".tar").unwrap_or(stem)
}

/// Files and folders that were named one by one. It fails only if one does not exist, and the same path twice
/// is one submission. A name that holds an id gives it only where a gradebook or an `earlier` entry is matched
/// by it.
///
/// Names grow until they differ: `ann/main.c` and `bo/main.c`, but `cy.c`.
pub(crate) fn named(
    paths: &[PathBuf],
    has_a_gradebook: bool,
    earlier: &[&Identity],
) -> Result<Vec<Submission>> {
    let whole = |path: &PathBuf| {
        path.metadata().with_context(|| format!("cannot read {}", escape_path(path)))?;
        // A link keeps its own name, which is the student's.
        Ok(if path.file_name().is_some() { std::path::absolute(path)? } else { path.canonicalize()? })
    };
    let paths: Vec<PathBuf> = paths.iter().map(whole).collect::<Result<_>>()?;
    let mut submissions = paths.iter().unique().map(|path| at(path)).collect_vec();
    if has_a_gradebook || earlier.iter().any(|entry| entry.id.is_some()) {
        let names = submissions.iter().map(|own| (file_name(&own.path), own.path.is_dir())).collect_vec();
        let namings =
            namings(&names.iter().map(|(name, is_a_folder)| (&**name, *is_a_folder)).collect_vec(), earlier);
        for (submission, naming) in submissions.iter_mut().zip(namings).filter(|(_, own)| own.id.is_some()) {
            submission.identity = Identity::of(&naming);
        }
    }
    let mut parts = vec![1; submissions.len()];
    loop {
        submissions.iter_mut().zip(&parts).for_each(|(own, &parts)| own.identity.name = own.path_end(parts));
        let uses = submissions.iter().counts_by(|own| &own.identity.name);
        let can_grow = |(own, parts): &(&Submission, &mut usize)| {
            uses[&own.identity.name] > 1 && **parts < own.path.iter().count()
        };
        let clashing = submissions.iter().zip(&mut parts).filter(can_grow).collect_vec();
        if clashing.is_empty() {
            return Ok(submissions);
        }
        clashing.into_iter().for_each(|(_, parts)| *parts += 1);
    }
}

pub(super) fn file_name(path: &Path) -> String {
    decoded(path.file_name().unwrap_or_default().as_encoded_bytes()).into_owned()
}

fn at(path: &Path) -> Submission {
    let name = file_name(path);
    Submission {
        identity: Identity::default(),
        is_a_lone_file: path.is_file() && !has_extension(&name, "zip"),
        items: if path.is_file() { vec![Item::on_disk(name, path)] } else { in_folder(path, None) },
        path: path.into(),
        notes: vec![],
    }
}
