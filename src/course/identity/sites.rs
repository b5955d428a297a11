//! How course sites name the files of a download, as data.

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::litter::is_a_document;
use super::pattern::regex;
use crate::run::language;
use crate::run::names::{is_a_bare_main, split_extension};

/// Its gradebook writes an id after a word, and it gives groups numbers that look like ids.
pub(crate) const MOODLE: &str = "Moodle";

/// A prefix, a section and then an id make this many files of one student.
const SUSPICIOUS_FILES: usize = 3;

pub(super) struct Site {
    pub name: &'static str,
    /// Of a name at the top of the download. Its groups, all optional, are the fields of [`Naming`].
    pattern: &'static str,
    /// A teacher's own names may fit it by chance, as `hw_3_20230101_main.c` does.
    fits_by_chance: bool,
    /// An attempt is one file sent again, and not the whole of the work.
    pub resends_files: bool,
}

const CANVAS: Site = Site { name: "Canvas", pattern: "", fits_by_chance: false, resends_files: true };

/// The first that fits counts.
static SITES: [Site; 5] = [
    // `Ann Lee_2001_assignsubmission_file_`, a folder or the start of a file's name
    Site {
        name: MOODLE,
        pattern: r"^(?<student>.*?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<file>.+)?)?$",
        fits_by_chance: false,
        resends_files: false,
    },
    // `Tromino_ab1_attempt_2026-10-01-12-00-00_main.c`, where `attempt` is in the site's language
    Site {
        name: "Blackboard",
        pattern: r"^(?<title>.+?_)(?<id>[^_]+)_[^_\d]+_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|(?<receipt>\.txt))$",
        fits_by_chance: false,
        resends_files: false,
    },
    // A quiz: `lee_ann101_question_55_9001_main.c`
    Site { pattern: r"^(?<student>\D*)(?<id>\d+)_question_\d+_(?<attempt>\d+)_(?<file>.+)$", ..CANVAS },
    // Anonymous grading, whose codes no gradebook has: `anon_Xy3kP_9001_main.c`
    Site {
        pattern: r"^(?<late>LATE_)?(?<student>anon_[0-9A-Za-z]{5})_(?<attempt>\d+)_(?<file>.+)$",
        ..CANVAS
    },
    // `leeann_LATE_101_9001_main.c`, or `leeann_101_text.html` for a text box
    Site {
        pattern: r"^(?<student>.*?)(?<late>[_-](?i:late))?_(?<id>\d+)_(?:(?<attempt>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$",
        fits_by_chance: true,
        ..CANVAS
    },
];

static PATTERNS: LazyLock<Vec<Regex>> =
    LazyLock::new(|| SITES.iter().map(|site| regex(site.pattern)).collect());
/// What Canvas puts before the extension of a file that is sent again: `-1`, or after many times a UUID.
static RESENT: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(.+)-(?:\d{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.[^-]*)$"));

/// What a name at the top of a download says.
#[derive(Default)]
pub(super) struct Naming {
    pub site: Option<&'static Site>,
    pub student: Option<String>,
    pub id: Option<String>,
    /// The assignment's, with the `_` that ends it. An id with a `_` of its own leaves its start here.
    pub title: String,
    /// Longer and then greater is later.
    pub attempt: String,
    /// The name that the student gave it.
    pub file: Option<String>,
    pub late: bool,
    /// The site added to the file's name, since it had one of that name.
    pub resent: bool,
    /// It is the site's own record of an attempt.
    pub receipt: bool,
}

fn by_a_site(name: &str) -> Option<Naming> {
    let (site, groups) =
        SITES.iter().zip(&*PATTERNS).find_map(|(site, regex)| Some((site, regex.captures(name)?)))?;
    let group =
        |name: &str| groups.name(name).map(|group| group.as_str().to_owned()).filter(|text| !text.is_empty());
    Some(Naming {
        site: Some(site),
        student: group("student"),
        id: group("id"),
        title: group("title").unwrap_or_default(),
        attempt: group("attempt").unwrap_or_default(),
        file: group("file")
            .map(|file| if site.resends_files { RESENT.replace(&file, "$1$2").into() } else { file }),
        resent: group("file").is_some_and(|file| RESENT.is_match(&file)),
        late: group("late").is_some(),
        receipt: group("receipt").is_some(),
    })
}

/// Whether the names that may fit a site by chance are too few, or read better as `PREFIX_SECTION_ID_NAME`.
fn fit_only_by_chance(namings: &[Option<Naming>]) -> bool {
    let doubtful = namings.iter().flatten().filter(|own| own.may_be_chance()).collect_vec();
    let ids = doubtful.iter().map(|own| &own.id).unique().count();
    let files = doubtful
        .iter()
        .filter_map(|own| own.file.as_deref())
        .filter(|file| !is_a_document(file))
        .collect_vec();
    let is_a_projects = |file: &&str| is_a_bare_main(file) || language::is_a_header(split_extension(file).1);
    let shows_the_site = doubtful.iter().any(|own| own.late || own.resent)
        || files.iter().any(is_a_projects) && !files.iter().all_equal();
    let is_lopsided =
        |own: &&Naming| own.id.as_ref().is_some_and(|id| id.len() <= 2) && own.attempt.len() >= 6;
    let is_crowded = files.len() >= SUSPICIOUS_FILES * ids || doubtful.iter().all(is_lopsided);
    2 * namings.iter().flatten().count() < namings.len()
        || doubtful.iter().map(|own| &own.student).all_equal() && is_crowded && !shows_the_site
}

/// For each name, what its site says by it, if it is a site's. With a name comes whether it is a folder's.
pub(super) fn by_sites(names: &[(&str, bool)]) -> Vec<Option<Naming>> {
    let naming = |&(name, is_a_folder): &(&str, bool)| {
        by_a_site(name).filter(|own| !(is_a_folder && own.may_be_chance()))
    };
    let mut namings = names.iter().map(naming).collect_vec();
    if fit_only_by_chance(&namings) {
        namings.iter_mut().for_each(|naming| _ = naming.take_if(|own| own.may_be_chance()));
    }
    // All share the title, so beside `HW_ab1_`, the id in `HW_ann_lee_` is `ann_lee`.
    let titles =
        namings.iter().flatten().map(|naming| naming.title.clone()).filter(|title| !title.is_empty());
    let shared = titles.reduce(|shared, title| {
        let parts = shared.split_inclusive('_').zip(title.split_inclusive('_'));
        parts.take_while(|(one, other)| one == other).map(|(part, _)| part).collect()
    });
    if let Some(shared) = shared.filter(|shared| !shared.is_empty()) {
        for naming in namings.iter_mut().flatten().filter(|naming| !naming.title.is_empty()) {
            naming.end_title_at(shared.len());
        }
    }
    namings
}

impl Naming {
    pub fn may_be_chance(&self) -> bool {
        self.site.is_some_and(|site| site.fits_by_chance)
    }

    /// The title and the id together.
    pub fn head(&self) -> String {
        format!("{}{}", self.title, self.id.as_deref().unwrap_or_default())
    }

    fn end_title_at(&mut self, length: usize) {
        self.title = self.head();
        self.id = Some(self.title.split_off(length));
    }

    /// A receipt starts `Name: Ann Lee (ann_lee)`, in the site's language.
    pub fn heed(&mut self, receipt: &str) -> Option<()> {
        let line = receipt.lines().next()?.split_once([':', '：'])?.1;
        let (student, id) = line.trim().strip_suffix(')')?.rsplit_once('(')?;
        let title = self.head().strip_suffix(id).filter(|title| title.ends_with('_'))?.len();
        self.end_title_at(title);
        self.student = Some(student.trim().to_owned()).filter(|student| !student.is_empty());
        Some(())
    }
}
