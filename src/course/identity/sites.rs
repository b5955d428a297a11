//! How course sites name the files of a download.

use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::{Naming, Roster};
use crate::course::intake::is_a_document;
use crate::course::pattern::regex;
use crate::run::language;
use crate::run::names::{is_a_bare_main, split_extension};

pub(crate) const MOODLE: &str = "Moodle";
pub(crate) const BRIGHTSPACE: &str = "Brightspace";
const BLACKBOARD: &str = "Blackboard";
const CANVAS: &str = "Canvas";

/// A prefix, a section and then an id make this many files of one student.
const SUSPICIOUS_FILES: usize = 3;

pub(crate) struct Site {
    pub name: &'static str,
    /// Of a name at the top of the download. Its groups, all optional, are named after the fields of [`Naming`].
    pattern: &'static str,
    /// A teacher's own names may fit it by chance, as `hw_3_20230101_main.c` does.
    fits_by_chance: bool,
}

const fn site(name: &'static str, pattern: &'static str) -> Site {
    Site {
        name,
        pattern,
        fits_by_chance: false,
    }
}

/// The first that fits counts.
static SITES: [Site; 6] = [
    // `Ann Lee_2001_assignsubmission_file_`, a folder or the start of a file's name
    site(
        MOODLE,
        r"^(?<student>.*?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<file>.+)?)?$",
    ),
    // `Tromino_ab1_attempt_2026-10-01-12-00-00_main.c`, where `attempt` is in the site's language
    site(
        BLACKBOARD,
        r"^(?<title>.+?_)(?<id>[^_]+)_[^_\d]+_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|(?<receipt>\.txt))$",
    ),
    // `101-55 - Ann Lee - Oct 1, 2026 905 PM`, a folder, or with ` - main.c` a file
    site(
        BRIGHTSPACE,
        r"^(?<id>\d+)-\d+ - (?<student>.+?) - (?<date>[^-]*20\d\d[^-]*?)(?: - (?<file>.+))?$",
    ),
    // A quiz, where nothing parts the name from the id: `lee_ann101_question_55_9001_main.c`
    site(
        CANVAS,
        r"^(?<student>.*?)(?<joined_id>\d+)_question_\d+_(?<file_number>\d+)_(?<file>.+)$",
    ),
    // Anonymous grading, whose codes no gradebook has: `anon_Xy3kP_9001_main.c`
    site(
        CANVAS,
        r"^(?<late>LATE_)?(?<student>anon_[0-9A-Za-z]{5})_(?:(?<file_number>\d+)_(?<file>.+)|(?:text|link)\.html)$",
    ),
    // `leeann_LATE_101_9001_main.c`, or `leeann_101_text.html` for a text box
    Site {
        fits_by_chance: true,
        ..site(
            CANVAS,
            r"^(?<student>.*?)(?<late>[_-](?i:late))?_(?<id>\d+)_(?:(?<file_number>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$",
        )
    },
];

static PATTERNS: LazyLock<Vec<Regex>> =
    LazyLock::new(|| SITES.iter().map(|site| regex(site.pattern)).collect());
/// What Canvas puts before the extension of a name that it has had before: `-1`, or after many times a UUID.
static RENAMED: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"^(.+)-(?:\d{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.[^-]*)$")
});

/// For each name, what its site says by it, if it is a site's. With a name comes whether it is a folder's.
pub(super) fn read(names: &[(&str, bool)], roster: &Roster) -> Vec<Option<Naming>> {
    let naming = |&(name, is_a_folder): &(&str, bool)| {
        read_one(name, roster).filter(|own| !(is_a_folder && own.may_be_chance()))
    };
    let mut namings = names.iter().map(naming).collect_vec();
    move_numbers_into_names(&mut namings, roster);
    if fit_only_by_chance(&namings) {
        for naming in &mut namings {
            naming.take_if(|own| own.may_be_chance());
        }
    }
    restore_file_names(&mut namings);
    end_titles_alike(&mut namings);
    namings
}

fn read_one(name: &str, roster: &Roster) -> Option<Naming> {
    let (site, groups) = SITES
        .iter()
        .zip(&*PATTERNS)
        .find_map(|(site, regex)| Some((site, regex.captures(name)?)))?;
    let group = |name: &str| {
        groups
            .name(name)
            .map(|group| group.as_str().to_owned())
            .filter(|text| !text.is_empty())
    };
    let mut naming = Naming {
        site: Some(site),
        student: group("student"),
        id: group("id"),
        attempt: group("attempt").or_else(|| sortable_date(&group("date")?)),
        file: group("file"),
        late: group("late").is_some(),
        is_a_receipt: group("receipt").is_some(),
        title: group("title").unwrap_or_default(),
        file_number: group("file_number").unwrap_or_default(),
    };
    if let Some(digits) = group("joined_id") {
        // In `team2101`, only the gradebook can show that the name is `team2` and the id 101.
        let start = (0..digits.len())
            .find(|&start| roster.ids.contains(&digits[start..]))
            .unwrap_or(0);
        naming
            .student
            .get_or_insert_default()
            .push_str(&digits[..start]);
        naming.id = Some(digits[start..].into());
    }
    Some(naming)
}

/// Brightspace's `Oct 1, 2026 905 PM` or `1 October 2026 21:05` as `2026-10-01-2105`. The month must be English.
fn sortable_date(date: &str) -> Option<String> {
    const MONTHS: [&str; 12] = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ];
    let date = date.to_lowercase();
    let words = date.split(|sign: char| !sign.is_alphabetic()).collect_vec();
    let month = 1 + MONTHS
        .iter()
        .position(|month| words.iter().any(|word| word.starts_with(month)))?;
    let mut numbers = date
        .split(|sign: char| !sign.is_ascii_digit())
        .filter(|number| !number.is_empty());
    let (day, year) = numbers.next_tuple()?;
    let mut time: u32 = numbers.take(2).join("").parse().ok()?;
    if words.contains(&"am") || words.contains(&"a") {
        time %= 1200;
    } else if words.contains(&"pm") || words.contains(&"p") {
        time = time % 1200 + 1200;
    }
    (year.len() == 4).then(|| format!("{year}-{month:02}-{day:0>2}-{time:04}"))
}

/// Canvas's `team_1_51234_9000001_main.py` may be student 1's file `9000001_main.py`, or `team_1`'s with the
/// id 51234. The gradebook decides. Failing that, the class's other names show how long a file's number is.
fn move_numbers_into_names(namings: &mut [Option<Naming>], roster: &Roster) {
    let doubtful = namings
        .iter_mut()
        .flatten()
        .filter(|naming| naming.may_be_chance() && !naming.late);
    let (ambiguous, plain): (Vec<_>, Vec<_>) =
        doubtful.partition(|naming| naming.shifted().is_some());
    let lengths: HashSet<usize> = plain
        .iter()
        .map(|naming| naming.file_number.len())
        .collect();
    let evidence = |naming: &Naming| {
        let is_listed = naming.id.as_ref().is_some_and(|id| roster.ids.contains(id));
        let is_a_text_box = naming.file.is_none();
        (
            is_listed,
            is_a_text_box || lengths.contains(&naming.file_number.len()),
        )
    };
    for naming in ambiguous {
        let shifted = naming.shifted().expect("that is why it is ambiguous");
        // With nothing else to go by, a number of one or two digits is a group's and no id.
        let is_short = naming.id.as_ref().is_some_and(|id| id.len() <= 2);
        let looks_shifted = is_short && shifted.file_number.len() >= naming.file_number.len();
        if (evidence(&shifted), looks_shifted) > (evidence(naming), false) {
            *naming = shifted;
        }
    }
}

/// Whether the names that may fit a site by chance are too few, or read better as `PREFIX_SECTION_ID_NAME`.
fn fit_only_by_chance(namings: &[Option<Naming>]) -> bool {
    let doubtful = namings
        .iter()
        .flatten()
        .filter(|own| own.may_be_chance())
        .collect_vec();
    let ids = doubtful.iter().map(|own| &own.id).unique().count();
    let files = doubtful.iter().filter_map(|own| own.file.as_deref());
    let files = files.filter(|file| !is_a_document(file)).collect_vec();
    let is_a_projects =
        |file: &&str| is_a_bare_main(file) || language::is_a_header(split_extension(file).1);
    let shows_the_site = doubtful.iter().any(|own| own.late)
        || files.iter().any(|file| RENAMED.is_match(file))
        || files.iter().any(is_a_projects) && !files.iter().all_equal();
    let is_lopsided = |own: &&Naming| {
        own.id.as_ref().is_some_and(|id| id.len() <= 2) && own.file_number.len() >= 6
    };
    let is_crowded = files.len() >= SUSPICIOUS_FILES * ids || doubtful.iter().all(is_lopsided);
    2 * namings.iter().flatten().count() < namings.len()
        || doubtful.iter().map(|own| &own.student).all_equal() && is_crowded && !shows_the_site
}

/// Canvas renames `board.py` to `board-1.py` when it is sent again, which breaks `import board`. A download
/// holds only one attempt, so `hw-1.py` beside `hw-2.py` are two files, and those keep the names as sent.
fn restore_file_names(namings: &mut [Option<Naming>]) {
    let of_canvas = namings
        .iter_mut()
        .flatten()
        .filter(|naming| naming.is_from(CANVAS));
    let original =
        |naming: &Naming| Some(RENAMED.replace(naming.file.as_ref()?, "$1$2").into_owned());
    let groups = of_canvas
        .into_group_map_by(|naming| (naming.student.clone(), naming.id.clone(), original(naming)));
    for ((_, _, original), mut namesakes) in groups {
        if let [only] = &mut namesakes[..] {
            only.file = original;
        }
    }
}

/// Blackboard's names all share one title, so beside `HW_ab1_`, the id in `HW_ann_lee_` is `ann_lee`.
fn end_titles_alike(namings: &mut [Option<Naming>]) {
    let mut titled = namings
        .iter_mut()
        .flatten()
        .filter(|naming| naming.is_from(BLACKBOARD))
        .collect_vec();
    let shared = titled
        .iter()
        .map(|naming| naming.title.clone())
        .reduce(|shared, title| {
            let parts = shared.split_inclusive('_').zip(title.split_inclusive('_'));
            parts
                .take_while(|(one, other)| one == other)
                .map(|(part, _)| part)
                .collect()
        });
    if let Some(shared) = shared.filter(|shared| !shared.is_empty()) {
        for naming in &mut titled {
            naming.end_title_at(shared.len());
        }
    }
}

impl Naming {
    fn is_from(&self, name: &str) -> bool {
        self.site.is_some_and(|site| site.name == name)
    }

    pub fn may_be_chance(&self) -> bool {
        self.site.is_some_and(|site| site.fits_by_chance)
    }

    /// What all names of one student in a download share. One id with two students' names is two students, since
    /// the id may be mistyped or misread. Blackboard names the student only where there is a receipt.
    pub fn owner(&self) -> (Option<String>, Option<String>) {
        let student = if self.is_from(BLACKBOARD) {
            None
        } else {
            self.student.clone()
        };
        (self.id.as_deref().map(str::to_lowercase), student)
    }

    /// Whether the site's download holds the student's earlier attempts too.
    pub fn may_be_one_of_several_attempts(&self) -> bool {
        self.is_from(BLACKBOARD) || self.is_from(BRIGHTSPACE)
    }

    /// The other reading of a name of Canvas's, in which this one's id is the end of the student's name.
    fn shifted(&self) -> Option<Self> {
        let (file_number, file) = match self.file.as_deref()? {
            "text.html" | "link.html" => ("", None),
            file => {
                let (number, rest) = file
                    .split_once('_')
                    .filter(|(number, _)| number.parse::<u64>().is_ok())?;
                (number, Some(rest.into()))
            }
        };
        Some(Self {
            site: self.site,
            student: Some(self.student.iter().chain(&self.id).join("_")),
            id: Some(self.file_number.clone()),
            file,
            file_number: file_number.into(),
            ..Self::default()
        })
    }

    /// Blackboard's title and id together.
    fn head(&self) -> String {
        format!("{}{}", self.title, self.id.as_deref().unwrap_or_default())
    }

    fn end_title_at(&mut self, length: usize) {
        self.title = self.head();
        self.id = Some(self.title.split_off(length));
    }
}

/// Blackboard's record of one attempt. Its labels are in the site's language, so only their places are used:
///
/// ```text
/// Name: Ann Lee (ann_lee)
/// ...
/// Files:
///     Original filename: main.c
///     Filename: a8f3c2.c
/// ```
pub(crate) struct Receipt {
    title: String,
    head: String,
    attempt: Option<String>,
    /// The student's name and id.
    student: Option<(String, String)>,
    /// The value of each line in the list of files.
    files: Vec<String>,
}

impl Receipt {
    pub fn new(naming: &Naming, text: &str) -> Self {
        let value = |line: &str| Some(line.split_once([':', '：'])?.1.trim().to_owned());
        let student = text.lines().next().and_then(value).and_then(|line| {
            let (student, id) = line.strip_suffix(')')?.rsplit_once('(')?;
            Some((student.trim().to_owned(), id.to_owned()))
        });
        // The list comes last, so nothing that the student typed into a comment is part of it.
        let list = text
            .lines()
            .rev()
            .filter_map(value)
            .take_while(|value| !value.is_empty())
            .collect_vec();
        let files = list.into_iter().rev().collect();
        Self {
            title: naming.title.clone(),
            head: naming.head(),
            attempt: naming.attempt.clone(),
            student,
            files,
        }
    }

    /// The naming of a file that only this receipt ties to its student.
    pub fn naming_of(&self, name: &str) -> Option<Naming> {
        let index = self.files.iter().rposition(|file| file == name)?;
        let is_alike = |original: &&String| split_extension(original).1 == split_extension(name).1;
        let original = self.files[..index]
            .last()
            .filter(is_alike)
            .map_or(name, String::as_str);
        let mut naming = Naming {
            site: SITES.iter().find(|site| site.name == BLACKBOARD),
            id: Some(self.head.clone()),
            attempt: self.attempt.clone(),
            file: Some(original.replace(['/', '\\'], "_")),
            ..Naming::default()
        };
        naming.end_title_at(self.title.len());
        Some(naming)
    }

    /// Gives a name of the same student the student's full name, and the right start of the id.
    pub fn correct(&self, naming: &mut Naming) {
        let Some((student, id)) = self.student.as_ref().filter(|_| naming.head() == self.head)
        else {
            return;
        };
        if let Some(title) = self
            .head
            .strip_suffix(id.as_str())
            .filter(|title| title.ends_with('_'))
        {
            naming.end_title_at(title.len());
            naming.student = Some(student.clone()).filter(|student| !student.is_empty());
        }
    }
}
