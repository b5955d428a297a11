//! Parts a submission's sources into programs: one for each file that a program starts from.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::ignored::{is_aside, reads_input};
use crate::course::pattern::regex;
use crate::run::includes;
use crate::run::language::{LANGUAGES, Language, Start};
use crate::run::names::split_extension;
use crate::run::source::{SourceFile, copy_of, entry, is_named_main, mentions};
use crate::run::syntax::words;

/// Among a term's homework, the programs that have one of these are tried first.
const TELLING_WORDS: [&str; 5] = ["tromino", "chess", "board", "棋盘", "트로미노"];

static MAIN_FUNCTION: LazyLock<Regex> = LazyLock::new(|| regex(r"\b(?:_t)?main\s*\([^;{]*\{"));

/// One program of a submission.
pub(crate) struct Candidate {
    /// An index of [`LANGUAGES`].
    pub language: usize,
    /// Our copies.
    pub files: Vec<SourceFile>,
    /// The index of the file that it starts from, if anything tells.
    pub entry: Option<usize>,
    /// The indices of the files that it is built with only because they lie near it.
    pub unnamed: Vec<usize>,
}

impl Candidate {
    pub fn name(&self) -> &str {
        &self.files[self.entry.unwrap_or(0)].name
    }
}

struct File<'a> {
    source: &'a SourceFile,
    /// Its own, or C++ for C: those that can be in one program.
    family: usize,
    is_aside: bool,
    /// The words by which it may name another file.
    imports: HashSet<String>,
}

impl<'a> File<'a> {
    /// `None` for a header.
    fn new(source: &'a SourceFile) -> Option<Self> {
        let own = &LANGUAGES[source.language()?];
        let family = LANGUAGES
            .iter()
            .position(|other| other.also_builds.contains(&own.extensions[0]));
        // Java's `class Board {` makes `Board` its own, whatever other file has that name.
        let code = source.code_and_literals();
        let declared = words(&code)
            .tuple_windows()
            .filter(|&(keyword, _)| keyword == "class");
        let declared: HashSet<&str> = declared
            .map(|(_, name)| name)
            .filter(|_| own.start == Start::MainClass)
            .collect();
        let lines = code.lines().filter(|line| {
            own.imports.is_empty() || words(line).any(|word| own.imports.contains(&word))
        });
        Some(Self {
            source,
            family: family.or(source.language())?,
            is_aside: is_aside(source),
            imports: lines
                .flat_map(words)
                .filter(|word| !declared.contains(word))
                .map(String::from)
                .collect(),
        })
    }

    fn language(&self) -> &'static Language {
        &LANGUAGES[self.family]
    }

    /// How many folders they share, and then whether they lie side by side.
    fn nearness(&self, other: &Self) -> (usize, bool) {
        let [own, other] = [self, other].map(|file| file.source.name.split('/').dropping_back(1));
        (
            own.clone()
                .zip(other.clone())
                .take_while(|(own, other)| own == other)
                .count(),
            own.eq(other),
        )
    }

    /// Whether running it would do more than define things.
    fn runs(&self) -> bool {
        let code = self.source.code();
        let Some(definitions) = self.language().definitions else {
            return code.contains("main") && MAIN_FUNCTION.is_match(&code);
        };
        code.lines().any(|line| {
            line.starts_with(|sign: char| sign.is_alphabetic() || "(_".contains(sign))
                && (line.contains('(') || line.trim_end().ends_with(':'))
                && !definitions.iter().any(|start| line.starts_with(start))
        })
    }
}

/// The sources that are compiled, and how they hang together. All else here is an index of `files`.
struct Project<'a> {
    files: Vec<File<'a>>,
    /// For each file, those that it names. Of several with one name, that is the nearest.
    uses: Vec<Vec<usize>>,
    runs: Vec<bool>,
}

impl<'a> Project<'a> {
    fn new(sources: &'a [SourceFile]) -> Self {
        let files = sources.iter().filter_map(File::new).collect_vec();
        let used_by = |user: &File<'_>| {
            let is_named = |&index: &usize| {
                let File { source, family, .. } = &files[index];
                *family == user.family
                    && source.name != user.source.name
                    && words(source.stem()).all(|word| user.imports.contains(word))
            };
            let namesakes = (0..files.len())
                .filter(is_named)
                .into_group_map_by(|&index| files[index].source.stem());
            let nearest = |all: Vec<usize>| {
                all.into_iter()
                    .max_by_key(|&index| files[index].nearness(user))
            };
            namesakes.into_values().filter_map(nearest).collect()
        };
        Self {
            uses: files.iter().map(used_by).collect(),
            runs: files.iter().map(File::runs).collect(),
            files,
        }
    }

    /// A script that another imports is a part of that, unless it says that it may be run. Beside a
    /// `main`, that is only a test of its own unless it reads input.
    fn entries(&self, among: &[usize]) -> Vec<usize> {
        let has_a_main = among
            .iter()
            .any(|&index| is_named_main(self.files[index].source));
        let is_an_entry = |&index: &usize| {
            let (source, language) = (self.files[index].source, self.files[index].language());
            self.runs[index]
                && (language.definitions.is_none()
                    || is_named_main(source)
                    || mentions(source, &[language.entry_marker])
                        && (!has_a_main || reads_input(source))
                    || among
                        .iter()
                        .all(|&other| !self.uses[other].contains(&index)))
        };
        among.iter().copied().filter(is_an_entry).collect()
    }

    /// The entry, the files that lie no nearer to another entry, and all that these use.
    fn members(&self, entry: usize, entries: &[usize]) -> BTreeSet<usize> {
        let own = &self.files[entry];
        let rivals = entries
            .iter()
            .map(|&other| &self.files[other])
            .filter(|other| other.family == own.family);
        let is_its_part = |&index: &usize| {
            let file = &self.files[index];
            file.family == own.family
                && !self.runs[index]
                && (!file.is_aside || own.is_aside && file.nearness(own).1)
                && rivals
                    .clone()
                    .all(|rival| file.nearness(rival) <= file.nearness(own))
        };
        self.with_all_they_use(entry, (0..self.files.len()).filter(is_its_part).collect())
    }

    fn with_all_they_use(&self, entry: usize, others: Vec<usize>) -> BTreeSet<usize> {
        let (mut left, mut members) = ([others, vec![entry]].concat(), BTreeSet::new());
        while let Some(next) = left.pop() {
            // A linker takes one `main`.
            let may_join = next == entry
                || self.files[entry].language().start != Start::Linked
                || !self.runs[next];
            if may_join && members.insert(next) {
                left.extend(&self.uses[next]);
            }
        }
        members
    }

    fn candidate(
        &self,
        entry: Option<usize>,
        members: &BTreeSet<usize>,
        sources: &[SourceFile],
    ) -> Candidate {
        let named = entry.map_or_else(
            || members.clone(),
            |entry| self.with_all_they_use(entry, vec![]),
        );
        let unnamed = members
            .difference(&named)
            .map(|&index| self.files[index].source)
            .collect_vec();
        let members = members
            .iter()
            .map(|&index| &self.files[index])
            .collect_vec();
        let language = members
            .iter()
            .filter_map(|file| file.source.language())
            .all_equal_value();
        let language = language.unwrap_or(members[0].family);
        let own = &LANGUAGES[language];
        let is_a_member =
            |source: &SourceFile| members.iter().any(|file| std::ptr::eq(file.source, source));
        // A script or a crate finds its own modules, and C its headers, so they all lie ready.
        let is_copied = |source: &&SourceFile| match source.language() {
            Some(other) => {
                is_a_member(source) || other == language && own.start == Start::EntryFile
            }
            None => own
                .headers
                .contains(&&*split_extension(&source.name).1.to_ascii_lowercase()),
        };
        let copied = sources.iter().filter(is_copied).collect_vec();
        let included: HashSet<String> = members
            .iter()
            .flat_map(|file| included(file.source))
            .collect();
        let copy = |source: &&SourceFile| SourceFile {
            name: source.name.clone(),
            text: copy_of(&source.text, own),
            compiled: is_a_member(source) && !included.contains(&includes::key(&source.name)),
        };
        let files = copied.iter().map(copy).collect_vec();
        let place =
            |source: &SourceFile| copied.iter().position(|&other| std::ptr::eq(other, source));
        let entry = match entry {
            Some(entry) => place(self.files[entry].source),
            None => self::entry(&files, own.entry_marker),
        };
        let unnamed = unnamed
            .into_iter()
            .filter(|_| own.start != Start::EntryFile)
            .filter_map(place)
            .collect();
        Candidate {
            language,
            files,
            entry,
            unnamed,
        }
    }
}

/// After `#include "board.cpp"`, that file must not be compiled again.
fn included(user: &SourceFile) -> Vec<String> {
    let code = user.code();
    let keys = code
        .lines()
        .filter_map(includes::path_in)
        .map(includes::key);
    keys.filter(|key| *key != includes::key(&user.name))
        .collect()
}

/// The likeliest first, and made only when asked for. Copies of one program count once.
pub(crate) fn programs(sources: &[SourceFile]) -> impl ExactSizeIterator<Item = Candidate> {
    let project = Project::new(sources);
    let (aside, usual): (Vec<usize>, Vec<usize>) =
        (0..project.files.len()).partition(|&index| project.files[index].is_aside);
    let entries = Some(project.entries(&usual)).filter(|entries| !entries.is_empty());
    let entries = entries.unwrap_or_else(|| project.entries(&aside));
    let rank = |&&entry: &&usize| {
        let source = project.files[entry].source;
        let text = format!("{}{}", source.name, source.text).to_lowercase();
        (
            !TELLING_WORDS.iter().any(|word| text.contains(word)),
            !is_named_main(source),
        )
    };
    let text = |index: usize| &project.files[index].source.text;
    let mut programs = (entries.iter().sorted_by_cached_key(rank))
        .map(|&entry| (Some(entry), project.members(entry, &entries)))
        .unique_by(|(entry, members)| {
            (
                entry.map(text),
                members.iter().copied().map(text).collect::<BTreeSet<_>>(),
            )
        })
        .collect_vec();
    if programs.is_empty() {
        // Where nothing shows a start, the compiler has the last word on each language's files.
        let all = if usual.is_empty() { aside } else { usual };
        let families = all
            .into_iter()
            .into_group_map_by(|&index| project.files[index].family)
            .into_iter();
        programs.extend(
            families
                .sorted()
                .map(|(_, members)| (None, members.into_iter().collect())),
        );
    }
    programs
        .into_iter()
        .map(move |(entry, members)| project.candidate(entry, &members, sources))
}
