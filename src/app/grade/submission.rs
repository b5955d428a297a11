//! What was handed in: its name, its language and its source files.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use super::language;
use super::language::LANGUAGES;
use crate::io::{Decoded, escape, escape_path, legacy_text};
use crate::messages::NoProgram;

const MOST_FILES: usize = 200;
const MOST_BYTES: u64 = 4 << 20;
const DEEPEST: usize = 12;
/// What tools leave in a project's folder.
const CLUTTER: [&str; 7] =
    ["__MACOSX", "__pycache__", "node_modules", "target", "venv", "CMakeFiles", "site-packages"];

pub(super) struct SourceFile {
    /// Relative, with `/` between its parts.
    pub name: String,
    pub text: String,
    /// It is no header.
    pub compiled: bool,
}

pub(super) struct Submission {
    pub name: String,
    pub path: PathBuf,
    /// The index of its language and the files that belong to it, or why it has no program.
    pub program: Result<(usize, Vec<PathBuf>), NoProgram>,
}

/// Fails only if a path does not exist. The same path twice is one submission.
pub(super) fn collect(paths: &[PathBuf]) -> Result<Vec<Submission>> {
    let whole = |path: &PathBuf| {
        path.metadata().with_context(|| format!("cannot read {}", escape_path(path)))?;
        // A link keeps its own name, which is the student's.
        Ok(if path.file_name().is_some() { std::path::absolute(path)? } else { path.canonicalize()? })
    };
    let paths: Vec<PathBuf> =
        paths.iter().map(whole).collect::<Result<Vec<_>>>()?.into_iter().unique().collect();
    let name = |path: &PathBuf, parts: usize| {
        let last = path.iter().tail(parts).map(|part| escape(&*legacy_text(part.as_encoded_bytes())));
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

/// Links are not followed, so a folder cannot bring in someone else's files.
fn files_in(folder: &Path, depth: usize, files: &mut Vec<PathBuf>) {
    for entry in folder.read_dir().into_iter().flatten().flatten().sorted_by_key(|entry| entry.file_name()) {
        let name = entry.file_name();
        match entry.file_type() {
            _ if name.as_encoded_bytes().starts_with(b".")
                || CLUTTER.iter().any(|clutter| name == *clutter) => {}
            Ok(kind) if kind.is_dir() && depth < DEEPEST => files_in(&entry.path(), depth + 1, files),
            Ok(kind) if kind.is_file() => files.push(entry.path()),
            _ => {}
        }
    }
}

fn program_in(path: &Path) -> Result<(usize, Vec<PathBuf>), NoProgram> {
    let mut files = Vec::from_iter(path.is_file().then(|| path.to_owned()));
    files_in(path, 0, &mut files);
    let languages = files
        .iter()
        .filter_map(|file| language::of_extension(extension(file)))
        .unique()
        .sorted()
        .collect_vec();
    let names = languages.iter().map(|&index| LANGUAGES[index].name).collect_vec();
    match names[..] {
        [] => {
            return Err(NoProgram::NoSource(LANGUAGES.iter().map(|language| language.name).collect()));
        }
        // The C++ compiler takes C files too.
        [_] | ["C++", "C"] => {}
        _ => return Err(NoProgram::SeveralLanguages(names)),
    }
    let headers = LANGUAGES[languages[0]].headers;
    files.retain(|file| {
        language::of_extension(extension(file)).is_some()
            || headers.contains(&&*extension(file).to_ascii_lowercase())
    });
    if files.len() > MOST_FILES {
        return Err(NoProgram::TooManyFiles { most: MOST_FILES });
    }
    Ok((languages[0], files))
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
                legacy_text(relative.as_os_str().as_encoded_bytes())
            };
            let name = format!("{stem}.{}", known.unwrap_or(own));
            let mut bytes = Vec::new();
            let length = File::open(path)
                .and_then(|file| Decoded::new(file).take(MOST_BYTES + 1).read_to_end(&mut bytes));
            match length
                .map_err(|error| NoProgram::CannotRead { file: name.clone(), error: error.to_string() })?
                as u64
            {
                ..=MOST_BYTES => Ok(SourceFile {
                    name,
                    text: tidied(&bytes),
                    compiled: language::of_extension(own).is_some(),
                }),
                _ => Err(NoProgram::FileTooLarge { file: name, most_bytes: MOST_BYTES }),
            }
        };
        files.iter().map(read).collect()
    }
}

fn tidied(bytes: &[u8]) -> String {
    let text = legacy_text(bytes);
    let lines = text.trim_end_matches('\x1a').split_inclusive('\n').enumerate();
    // The text is UTF-8 now, so Python must not heed a declaration of its old encoding.
    lines
        .map(|(index, line)| {
            if index < 2 && line.starts_with("#") && !line.contains("include") {
                line.replace("coding", "Coding")
            } else {
                line.into()
            }
        })
        .collect()
}

/// The file that a program of several starts from.
pub(super) fn entry<'a>(files: &'a [SourceFile], marker: &str) -> Option<&'a SourceFile> {
    let stem =
        |file: &'a SourceFile| Path::new(&file.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or("");
    let is_unmentioned = |file: &'a SourceFile| {
        files.iter().all(|other| other.name == file.name || !other.text.contains(stem(file)))
    };
    let tests: [&dyn Fn(&'a SourceFile) -> bool; 4] = [
        &|_| true,
        &|file| ["main", "__main__", "index"].contains(&&*stem(file).to_lowercase()),
        &is_unmentioned,
        &|file| file.text.contains(marker),
    ];
    tests.iter().find_map(|test| files.iter().filter(|file| file.compiled && test(file)).exactly_one().ok())
}
