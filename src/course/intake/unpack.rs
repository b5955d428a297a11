//! A submission's sources as text, out of its folders, zips and notebooks.

use super::ignored::{ENVIRONMENT, is_in_environment, is_weightless, without_txt};
use super::item::Item;
use super::notebook;
use super::submission::Submission;
use crate::course::encoding::decoded;
use crate::run::NoProgram;
use crate::run::language::{self, LANGUAGES};
use crate::run::names::split_extension;
use crate::run::source::SourceFile;

const MOST_BYTES: u64 = 64 << 20;
const MOST_FILES: usize = 10_000;
const MOST_ZIPS_DEEP: usize = 2;
/// Zips inside zips are held in memory, litter and all.
const MOST_ZIP_BYTES: u64 = 256 << 20;
const MOST_SOURCE_BYTES: u64 = 4 << 20;
const MOST_SOURCES: usize = 200;
const MOST_ENVIRONMENTS: usize = 16;
const OTHER_ARCHIVES: [&str; 10] = [
    "rar", "7z", "tar", "gz", "tgz", "bz2", "xz", "zst", "alz", "egg",
];
/// The extensions of sources in languages that the grader does not run.
#[rustfmt::skip]
const OTHER_LANGUAGES: [&str; 27] = [
    "cs", "go", "kt", "scala", "swift", "rb", "php", "ts", "m", "mlx", "r", "jl", "lua", "dart", "vb", "pl", "pas", "f90",
    "hs", "ml", "fs", "rkt", "scm", "lisp", "clj", "pde", "sb3",
];

#[derive(Default)]
pub(crate) struct Unpacked {
    pub sources: Vec<SourceFile>,
    /// Why each file that may hold a program could not be read.
    pub unread: Vec<NoProgram>,
    files: usize,
    bytes: u64,
    zip_bytes: u64,
}

/// Fails where the submission as a whole is past a limit.
pub(crate) fn unpack(submission: &Submission) -> Result<Unpacked, NoProgram> {
    let mut unpacked = Unpacked::default();
    unpacked.add(&submission.items, "", 0)?;
    if let ([lone], true) = (&mut unpacked.sources[..], submission.is_a_lone_file) {
        // Its own name could be anything.
        lone.name = format!("main.{}", split_extension(&lone.name).1);
    }
    Ok(unpacked)
}

/// Whether these files hold a source, or anything that may be one and cannot be read.
pub(super) fn may_hold_a_program(items: &[Item]) -> bool {
    let mut unpacked = Unpacked::default();
    unpacked.add(items, "", 0).is_err()
        || !unpacked.unread.is_empty()
        || unpacked.sources.iter().any(|source| source.compiled)
}

impl Unpacked {
    /// `folder` stands before their names, and `depth` counts the zips that they lie in.
    fn add(&mut self, items: &[Item], folder: &str, depth: usize) -> Result<(), NoProgram> {
        let markers = items
            .iter()
            .map(|item| &*item.path)
            .filter(|path| path.ends_with(ENVIRONMENT));
        let markers: Vec<&str> = markers.take(MOST_ENVIRONMENTS).collect();
        for item in items.iter().filter(|item| !item.is_a_folder()) {
            if let Some(name) = item.outside() {
                return Err(NoProgram::LeadsOutside(name.into()));
            }
            let name = format!("{folder}{}", without_txt(&item.path));
            let extension = split_extension(&name).1.to_ascii_lowercase();
            let is_code = extension == "ipynb" || language::of_extension(&extension).is_some();
            let other_archive = OTHER_ARCHIVES.into_iter().find(|&kind| kind == extension);
            if !is_code && !language::is_a_header(&extension) && is_weightless(&name)
                || markers
                    .iter()
                    .any(|marker| is_in_environment(&item.path, marker))
            {
                continue;
            }
            if let Some(size) = item.unpacked_size() {
                // A zip that was handed in is only the wrapping.
                self.files += usize::from(extension != "zip" || depth > 0);
                self.weigh(size, extension == "zip")?;
            }
            if extension == "zip" {
                self.add_zip(item, &name, depth, depth == 0 && items.len() == 1)?;
            } else if let Some(kind) = other_archive {
                self.unread
                    .push(NoProgram::OtherArchive { file: name, kind });
            } else if OTHER_LANGUAGES.contains(&&*extension) {
                self.unread.push(NoProgram::OtherLanguage(name));
            } else if is_code || language::is_a_header(&extension) {
                match source(item, &name) {
                    Ok(source) => self.add_source(source)?,
                    Err(why) => self.unread.extend(is_code.then_some(why)),
                }
            }
        }
        Ok(())
    }

    fn weigh(&mut self, size: u64, is_a_zip: bool) -> Result<(), NoProgram> {
        let total = if is_a_zip {
            &mut self.zip_bytes
        } else {
            &mut self.bytes
        };
        *total = total.saturating_add(size);
        if self.bytes > MOST_BYTES || self.zip_bytes > MOST_ZIP_BYTES {
            Err(NoProgram::UnpacksTooLarge {
                most_bytes: MOST_BYTES,
            })
        } else if self.files > MOST_FILES {
            Err(NoProgram::UnpacksTooMany { most: MOST_FILES })
        } else {
            Ok(())
        }
    }

    /// A zip is a folder of its name, unless it is the whole submission.
    fn add_zip(
        &mut self,
        zip: &Item,
        name: &str,
        depth: usize,
        is_all: bool,
    ) -> Result<(), NoProgram> {
        if depth == MOST_ZIPS_DEEP {
            return Err(NoProgram::ZipsTooDeep {
                file: name.into(),
                most: MOST_ZIPS_DEEP,
            });
        }
        match zip.entries(name) {
            Ok(items) => self.add(
                &items,
                &if is_all {
                    String::new()
                } else {
                    format!("{name}/")
                },
                depth + 1,
            )?,
            Err(why) => self.unread.push(why),
        }
        Ok(())
    }

    fn add_source(&mut self, mut source: SourceFile) -> Result<(), NoProgram> {
        // `main.c.txt` beside `main.c` is another program.
        if source.compiled && self.sources.iter().any(|other| other.name == source.name) {
            source.name = format!("copy {}/{}", self.sources.len(), source.name);
        }
        let is_compiled = source.compiled;
        self.sources.push(source);
        match is_compiled
            && self.sources.iter().filter(|source| source.compiled).count() > MOST_SOURCES
        {
            true => Err(NoProgram::TooManyFiles { most: MOST_SOURCES }),
            false => Ok(()),
        }
    }
}

fn source(item: &Item, name: &str) -> Result<SourceFile, NoProgram> {
    let (stem, extension) = split_extension(name);
    let is_a_notebook = extension.eq_ignore_ascii_case("ipynb");
    // A notebook holds its pictures too.
    let saved = item.read(
        name,
        if is_a_notebook {
            MOST_BYTES
        } else {
            MOST_SOURCE_BYTES
        },
    )?;
    let text = decoded(&saved).into_owned();
    if is_a_notebook {
        let text = notebook::code(&text).ok_or(NoProgram::DamagedNotebook(name.into()))?;
        return Ok(SourceFile {
            name: format!("{name}.py"),
            text,
            compiled: true,
        });
    }
    let language = language::of_extension(extension).map(|index| &LANGUAGES[index]);
    let known = language.and_then(|own| {
        own.extensions
            .iter()
            .find(|known| known.eq_ignore_ascii_case(extension))
    });
    Ok(SourceFile {
        name: format!("{stem}.{}", known.unwrap_or(&extension)),
        text,
        compiled: language.is_some(),
    })
}
