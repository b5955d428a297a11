//! One student's work as it was handed in.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use itertools::{Itertools, izip};
use sha2::{Digest, Sha256};

use super::ignored::is_built;
use super::item::{Item, composed, in_folder};
use crate::course::encoding::decoded;
use crate::course::identity::{Identity, Roster};
use crate::io::{escape, escape_path};
use crate::run::RunNote;
use crate::run::names::{has_extension, is_a_bare_main, last_part};

pub(crate) struct Submission {
    pub identity: Identity,
    /// Where it lies, or would if its download were a folder.
    pub path: PathBuf,
    /// The same with `/` between its parts, spelled as names in a report are.
    pub shown_path: String,
    pub notes: Vec<RunNote>,
    pub(super) items: Vec<Item>,
    /// It is one source, with no folder or zip around it.
    pub(super) is_a_lone_file: bool,
}

impl Submission {
    /// Tells whether two submissions are the same work. It goes by the files' contents alone, since a site may
    /// rename them from one download to the next.
    pub fn fingerprint(&self) -> String {
        let files = self.items.iter().filter(|item| !is_built(&item.path));
        let mut hash = Sha256::new();
        for (length, checksum) in files.filter_map(Item::checksum).sorted() {
            hash.update(length.to_le_bytes());
            hash.update(checksum.to_le_bytes());
        }
        crate::course::hexadecimal(&hash.finalize())
    }

    fn folder_name(&self) -> &str {
        self.shown_path.rsplit('/').nth(1).unwrap_or_default()
    }

    /// Makes `cy/hw.c` of `hw.c`. Otherwise the next student's `hw.c` would replace this one.
    pub fn keep_folder_in_name(&mut self) {
        if !self.identity.name.contains('/') {
            self.identity.name = path_end(&self.shown_path, 2);
        }
    }
}

fn path_end(path: &str, parts: usize) -> String {
    path.split('/')
        .tail(parts)
        .filter(|part| !part.is_empty())
        .join("/")
}

pub(super) fn shown_path(path: &Path) -> String {
    let mut parts = vec![];
    for component in path.components() {
        match component {
            Component::Normal(name) => {
                parts.push(escape(composed(&decoded(name.as_encoded_bytes()))))
            }
            Component::ParentDir => _ = parts.pop(),
            _ => {}
        }
    }
    format!("/{}", parts.join("/"))
}

pub(super) fn file_name(path: &Path) -> String {
    composed(&decoded(
        path.file_name().unwrap_or_default().as_encoded_bytes(),
    ))
}

/// Files and folders that were named one by one. It fails only if one does not exist, and the same path twice
/// is one submission.
///
/// Each is named by its path below the folder that all share, as `ann/main.c` and `cy.c` are below `class`.
pub(crate) fn named(paths: &[PathBuf], roster: &Roster) -> Result<Vec<Submission>> {
    let whole = |path: &PathBuf| {
        path.metadata()
            .with_context(|| format!("cannot read {}", escape_path(path)))?;
        // A link keeps its own name, which is the student's.
        Ok(if path.file_name().is_some() {
            std::path::absolute(path)?
        } else {
            path.canonicalize()?
        })
    };
    let paths: Vec<PathBuf> = paths.iter().map(whole).collect::<Result<_>>()?;
    let mut submissions = paths
        .iter()
        .map(|path| at(path))
        .unique_by(|own| own.shown_path.clone())
        .collect_vec();

    let folders = submissions
        .iter()
        .map(|own| own.shown_path.split('/').dropping_back(1).collect_vec());
    let shared = folders.reduce(|shared, own| {
        shared
            .into_iter()
            .zip(own)
            .take_while(|(one, other)| one == other)
            .map(|(part, _)| part)
            .collect()
    });
    let shared_parts = shared.map_or(0, |shared| shared.len());
    for own in &mut submissions {
        own.identity.name = own.shown_path.split('/').skip(shared_parts).join("/");
        if is_a_bare_main(&own.identity.name) {
            own.keep_folder_in_name();
        }
    }

    identify(&mut submissions, roster);
    Ok(submissions)
}

/// Gives ids to the named submissions that have one. A site's pattern may be in the file's own name or in its
/// folder's, and a typed id anywhere in its name.
fn identify(submissions: &mut [Submission], roster: &Roster) {
    let read = |name_of: fn(&Submission) -> (&str, bool)| {
        roster.namings(&submissions.iter().map(name_of).collect_vec())
    };
    let of_files = read(|own| (last_part(&own.shown_path), own.path.is_dir()));
    let of_folders = read(|own| (own.folder_name(), true));
    let of_names = read(|own| (&own.identity.name, own.path.is_dir()));
    let is_alone = submissions.len() == 1;
    for (own, file, folder, name) in izip!(submissions, of_files, of_folders, of_names) {
        let naming = [file, folder]
            .into_iter()
            .find(|naming| naming.site.is_some())
            .unwrap_or(name);
        if naming.id.is_some() {
            own.identity = Identity::new(own.identity.name.clone(), &naming);
        } else if is_alone {
            own.identity.id = roster.id_of_folder(own.folder_name());
        }
    }
}

fn at(path: &Path) -> Submission {
    let name = file_name(path);
    Submission {
        identity: Identity::default(),
        is_a_lone_file: path.is_file() && !has_extension(&name, "zip"),
        items: if path.is_file() {
            vec![Item::on_disk(name, path)]
        } else {
            in_folder(path, None)
        },
        path: path.into(),
        shown_path: shown_path(path),
        notes: vec![],
    }
}
