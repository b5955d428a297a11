//! What was handed in: its name, its language and its source files.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::language::{self, LANGUAGES};
use super::source::{SourceFile, copy_of, decoded};
use crate::io::{as_utf8, escape, escape_path};
use crate::messages::NoProgram;

const MOST_FILES: usize = 200;
const MOST_BYTES: u64 = 4 << 20;
/// In folders, the submitted one included.
const DEEPEST: usize = 13;
/// What tools leave in a project's folder.
const CLUTTER: [&str; 7] =
    ["__MACOSX", "__pycache__", "node_modules", "target", "venv", "CMakeFiles", "site-packages"];

pub(super) struct Submission {
    pub name: String,
    pub path: PathBuf,
    /// The index of its language and the files that belong to it, or why it has no program.
    pub program: Result<(usize, Vec<PathBuf>), NoProgram>,
}

/// Fails only if a path does not exist. The same path twice is one submission.
///
/// Names grow until they differ: `ann/main.c` and `bo/main.c`, but `cy.c`.
pub(super) fn collect(paths: &[PathBuf]) -> Result<Vec<Submission>> {
    let whole = |path: &PathBuf| {
        path.metadata().with_context(|| format!("cannot read {}", escape_path(path)))?;
        // A link keeps its own name, which is the student's.
        Ok(if path.file_name().is_some() { std::path::absolute(path)? } else { path.canonicalize()? })
    };
    let paths: Vec<PathBuf> =
        paths.iter().map(whole).collect::<Result<Vec<_>>>()?.into_iter().unique().collect();
    let name = |path: &PathBuf, parts: usize| {
        let last = path.iter().tail(parts).map(|part| escape(&*decoded(part.as_encoded_bytes())));
        itertools::join(last, "/")
    };
    let mut parts = vec![1; paths.len()];
    loop {
        let names = paths.iter().zip(&parts).map(|(path, &parts)| name(path, parts)).collect_vec();
        let uses = names.iter().counts();
        let clashing = (0..paths.len())
            .filter(|&index| uses[&names[index]] > 1 && parts[index] < paths[index].iter().count())
            .collect_vec();
        if clashing.is_empty() {
            return Ok(names
                .into_iter()
                .zip(paths)
                .map(|(name, path)| Submission { name, program: program_in(&path), path })
                .collect());
        }
        clashing.into_iter().for_each(|index| parts[index] += 1);
    }
}

fn extension(path: &Path) -> &str {
    path.extension().and_then(|extension| extension.to_str()).unwrap_or("")
}

/// A lone file, or those in a folder. Links in a folder are not followed, so it cannot bring in others' work.
fn files_in(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.into()];
    }
    let is_clutter = |entry: &DirEntry| {
        let name = entry.file_name();
        entry.depth() > 0
            && (name.as_encoded_bytes().starts_with(b".") || CLUTTER.iter().any(|known| name == *known))
    };
    let walk = WalkDir::new(path).max_depth(DEEPEST).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| !is_clutter(entry)).flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path).collect()
}

fn program_in(path: &Path) -> Result<(usize, Vec<PathBuf>), NoProgram> {
    let mut files = files_in(path);
    let language_of = |file: &PathBuf| language::of_extension(extension(file));
    let present = files.iter().filter_map(language_of).unique().sorted().collect_vec();
    let builds = |own: usize, other: usize| {
        own == other || LANGUAGES[own].also_builds.contains(&LANGUAGES[other].extensions[0])
    };
    let Some(&own) = present.iter().find(|&&own| present.iter().all(|&other| builds(own, other))) else {
        return Err(match present.is_empty() {
            true => NoProgram::NoSource(LANGUAGES.iter().map(|language| language.name).collect()),
            false => {
                NoProgram::SeveralLanguages(present.iter().map(|&index| LANGUAGES[index].name).collect())
            }
        });
    };
    let is_a_header =
        |file: &PathBuf| LANGUAGES[own].headers.contains(&&*extension(file).to_ascii_lowercase());
    files.retain(|file| language_of(file).is_some() || is_a_header(file));
    if files.len() > MOST_FILES {
        Err(NoProgram::TooManyFiles { most: MOST_FILES })
    } else {
        Ok((own, files))
    }
}

impl Submission {
    /// The sources as UTF-8. A lone file is named `main`, since its own name could be anything.
    pub fn sources(&self) -> Result<Vec<SourceFile>, NoProgram> {
        let (language, files) = self.program.as_ref().map_err(NoProgram::clone)?;
        let read = |path: &PathBuf| {
            let relative = path.strip_prefix(&self.path).unwrap_or(path).with_extension("");
            let own = extension(path);
            let known =
                LANGUAGES[*language].extensions.iter().find(|known| known.eq_ignore_ascii_case(own)).copied();
            let stem = if *path == self.path {
                "main".into()
            } else {
                decoded(relative.as_os_str().as_encoded_bytes())
            };
            let name = format!("{stem}.{}", known.unwrap_or(own));
            let mut bytes = Vec::new();
            let length =
                File::open(path).and_then(|file| as_utf8(file)?.take(MOST_BYTES + 1).read_to_end(&mut bytes));
            match length
                .map_err(|error| NoProgram::CannotRead { file: name.clone(), error: error.to_string() })?
                as u64
            {
                ..=MOST_BYTES => Ok(SourceFile {
                    name,
                    text: copy_of(&bytes, &LANGUAGES[*language]),
                    compiled: language::of_extension(own).is_some(),
                }),
                _ => Err(NoProgram::FileTooLarge { file: name, most_bytes: MOST_BYTES }),
            }
        };
        files.iter().map(read).collect()
    }
}
