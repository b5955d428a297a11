//! Copies a submission's sources and builds them, adapting the copy for as long as that may help.

pub(super) mod directory;
mod java;
pub(super) mod program;
pub(super) mod toolchain;

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result};
use itertools::Itertools;

use self::directory::{BuildDirectory, Parts};
use crate::course::review::ReviewReason;
use crate::grade::sandbox::allow_execution;
use crate::run::adaptation::{Adaptation, Edit, UNDECLARED};
use crate::run::includes::{self, Speller};
use crate::run::language::{self, BUILT, LANGUAGES, Language, Start};
use crate::run::source::{self, SourceFile};
use crate::run::{Adapted, Ending, NoProgram};

const SHOWN_OUTPUT_BYTES: usize = 2000;
const MOST_HEADER_FOLDERS: usize = 32;

pub(super) struct Built {
    pub command: Vec<String>,
    pub adapted: Vec<Adapted>,
}

/// Why there is no program: one line, and what the compiler said.
pub(super) struct NotBuilt {
    pub why: NoProgram,
    pub details: String,
}

impl NotBuilt {
    /// Whether the grader or this machine may be why it did not build.
    pub fn review_reason(&self, language: &Language, files: &[SourceFile]) -> Option<ReviewReason> {
        let said = &self.details;
        let too_old = language
            .too_old
            .filter(|(symptom, _)| said.contains(symptom));
        // Our stand-in has only the console's calls.
        let lacks_a_name = UNDECLARED.iter().any(|phrase| said.contains(phrase));
        let windows = || {
            let has_it =
                source::first_used(files, &["windows.h", "Windows.h", "WINDOWS.H"]).is_some();
            (has_it && lacks_a_name).then(|| "windows.h".into())
        };
        let unlinked = source::first_used(files, language.draws)
            .filter(|_| said.contains("undefined reference"));
        let review_reasons = [
            (self.why == NoProgram::NoEntry).then_some(ReviewReason::NoEntry),
            too_old.map(|(_, version)| ReviewReason::TooOld(version)),
            language
                .missing_module(said)
                .or_else(windows)
                .map(ReviewReason::MissingModule),
            unlinked.map(ReviewReason::NoText),
        ];
        review_reasons.into_iter().flatten().next()
    }
}

impl From<NoProgram> for NotBuilt {
    fn from(why: NoProgram) -> Self {
        Self {
            why,
            details: String::new(),
        }
    }
}

/// `entry` is the index of the file to start from. The outer error is the machine's fault, and the inner one the
/// submission's.
pub(super) fn build(
    build_directory: &mut BuildDirectory<'_>,
    files: &mut [SourceFile],
    entry: Option<usize>,
) -> Result<Result<Built, NotBuilt>> {
    let language = build_directory.toolchain.language;
    if language.start == Start::MainClass {
        java::name_files(files);
    }
    let entry = entry.map(|index| files[index].name.clone());
    if entry.is_none() && language.start == Start::EntryFile {
        return Ok(Err(NoProgram::NoEntry.into()));
    }
    let sources = files
        .iter()
        .filter(|file| file.compiled)
        .map(|file| file.name.clone())
        .collect();
    let mut parts = Parts {
        sources,
        entry: entry.unwrap_or_default(),
        ..Parts::default()
    };

    let mut compiled = compile(build_directory, language, files, &mut parts)?;
    let other = language
        .or_built_as
        .and_then(language::of_extension)
        .map(|index| &LANGUAGES[index]);
    if let (
        Err(
            failed @ NotBuilt {
                why: NoProgram::DoesNotCompile,
                ..
            },
        ),
        Some(other),
    ) = (&compiled, other)
    {
        // One that asks for a header of the other language is in it, and gets that compiler's errors.
        let is_in_other = language.missing_module(&failed.details).is_some();
        let again = compile(build_directory, other, files, &mut parts)?;
        if again.is_ok() || is_in_other {
            compiled = again.map(|adapted| [vec![Adapted::BuiltAs(other.name)], adapted].concat());
        }
    }
    let adapted = match compiled {
        Ok(adapted) => adapted,
        Err(not_built) => return Ok(Err(not_built)),
    };

    if language.start == Start::MainClass {
        let preferred = Path::new(&parts.entry)
            .file_stem()
            .and_then(|stem| stem.to_str());
        let Some(class) = java::main_class(&build_directory.build, preferred) else {
            return Ok(Err(NoProgram::NoMainClass.into()));
        };
        parts.class = class;
    }
    if let Some((_, command)) = language
        .warm_up
        .filter(|&(text, _)| source::first_used(files, &[text]).is_some())
    {
        build_directory.compile(build_directory.spell(command, &parts))?;
    }
    allow_execution(&build_directory.build.join(BUILT));
    Ok(Ok(Built {
        command: build_directory.spell(language.run, &parts),
        adapted,
    }))
}

/// Compiles until it succeeds, or no further adaptation fits the errors.
fn compile(
    build_directory: &mut BuildDirectory<'_>,
    language: &Language,
    files: &[SourceFile],
    parts: &mut Parts,
) -> Result<Result<Vec<Adapted>, NotBuilt>> {
    let speller = Speller::new(files);
    let is_misspelled = |file: &SourceFile| {
        file.text
            .lines()
            .any(|line| speller.respelled(line, &file.name).is_some())
    };
    let may_help = |adaptation: &Adaptation| {
        adaptation.edit != Edit::RespellIncludes || files.iter().any(is_misspelled)
    };
    let mut unused = language.adaptations.iter().copied().flatten().collect_vec();
    let mut used: Vec<&Adaptation> = vec![];
    loop {
        let preludes = used
            .iter()
            .filter_map(|adaptation| adaptation.prelude)
            .unique();
        let preludes = preludes
            .map(|(name, text)| (format!(".tromino-{name}.h"), text.to_owned()))
            .collect_vec();
        let flags = used
            .iter()
            .flat_map(|adaptation| adaptation.flags)
            .map(|&flag| flag.to_owned());
        let included = preludes
            .iter()
            .flat_map(|(name, _)| ["-include".into(), name.clone()]);
        parts.flags = flags.chain(included).chain(header_folders(files)).collect();
        let copies = files
            .iter()
            .map(|file| (file.name.clone(), edited(file, files, &speller, &used)));
        for (name, text) in copies.chain(preludes) {
            let path = build_directory.build.join(name);
            match path
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&path, text))
            {
                Err(error) if error.kind() == io::ErrorKind::InvalidFilename => {
                    return Ok(Err(NoProgram::NameTooLong.into()));
                }
                written => written.context("cannot copy the sources")?,
            }
        }

        let run = build_directory.compile(build_directory.spell(language.build, parts))?;
        let why = match run.ending {
            Ending::Exited(0) => {
                return Ok(Ok(used.iter().map(|used| used.note).unique().collect()));
            }
            Ending::Exited(_) | Ending::Killed(_) => NoProgram::DoesNotCompile,
            _ => NoProgram::CompilerOverLimits,
        };
        // The other lines quote the source.
        let errors = run
            .errors
            .lines()
            .filter(|line| !line.starts_with(' '))
            .collect_vec();
        let before = used.len();
        used.extend(unused.extract_if(.., |adaptation| {
            errors.iter().any(|error| adaptation.fits(error)) && may_help(adaptation)
        }));
        if used.len() == before || why != NoProgram::DoesNotCompile {
            let printed =
                String::from_utf8_lossy(&run.output[..run.output.len().min(SHOWN_OUTPUT_BYTES)]);
            return Ok(Err(NotBuilt {
                why,
                details: run.errors + &build_directory.without_paths(&printed),
            }));
        }
    }
}

/// The flags with which `"board.h"` finds `include/board.h`, as a project's own settings would have it.
fn header_folders(files: &[SourceFile]) -> impl Iterator<Item = String> {
    let headers = files.iter().filter(|file| !file.compiled);
    let folders = headers
        .flat_map(|file| Path::new(&file.name).ancestors().skip(1))
        .unique()
        .take(MOST_HEADER_FOLDERS);
    folders.map(|folder| format!("-idirafter./{}", folder.display()))
}

/// A file with these adaptations' edits. Each line keeps its number.
fn edited(
    file: &SourceFile,
    all: &[SourceFile],
    speller: &Speller<'_>,
    adaptations: &[&Adaptation],
) -> String {
    let with = |edit: Edit| {
        adaptations
            .iter()
            .filter(move |adaptation| adaptation.edit == edit)
    };
    let is_dropped = |header: &str| {
        with(Edit::DropIncludes).any(|adaptation| adaptation.has_name(header))
            && !all.iter().any(|own| Path::new(&own.name).ends_with(header))
    };
    let line = |line: &str| {
        let respelled = with(Edit::RespellIncludes)
            .next()
            .and_then(|_| speller.respelled(line, &file.name));
        respelled.unwrap_or_else(|| match includes::path_in(line) {
            Some(header) if is_dropped(header.trim()) => "\n".into(),
            _ => line.to_owned(),
        })
    };
    let text: String = file.text.split_inclusive('\n').map(line).collect();
    if with(Edit::IntMain).next().is_none() {
        return text;
    }
    let starts_main = |rest: &str| {
        ["main", "_tmain"].iter().any(|name| {
            rest.trim_start()
                .strip_prefix(name)
                .is_some_and(|rest| rest.trim_start().starts_with('('))
        })
    };
    let mut pieces = text.split("void");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, rest| {
        text + if starts_main(rest) { "int" } else { "void" } + rest
    })
}
