//! Which entries of an earlier report some late work replaces.

use anyhow::{Result, bail};
use itertools::Itertools;

use crate::course::assessment::Assessment;
use crate::course::intake::{Identity, Submission, TELLING_ID_LENGTH};
use crate::run::names::{is_a_bare_main, split_extension};

/// A first run is an update of no entries.
pub(crate) struct Update {
    earlier: Vec<Assessment>,
    /// For each submission, the index of the entry that it replaces.
    replaces: Vec<Option<usize>>,
}

impl Update {
    /// Also gives each submission the name that it will have in the report.
    pub fn plan(earlier: Vec<Assessment>, submissions: &mut [Submission]) -> Result<Self> {
        let entries = earlier.iter().map(|entry| &entry.identity).collect_vec();
        let replaces: Vec<_> =
            submissions.iter().map(|submission| replaced(&entries, submission)).try_collect()?;
        if let Some(&entry) = replaces.iter().flatten().duplicates().next() {
            let rivals = replaces.iter().positions(|&own| own == Some(entry));
            let rivals = rivals.map(|index| &submissions[index].identity.name).join(" and ");
            bail!("--update is ambiguous: {rivals} would each replace {}", entries[entry].name);
        }
        for (submission, replaced) in submissions.iter_mut().zip(&replaces) {
            match replaced {
                Some(index) => inherit(&mut submission.identity, entries[*index]),
                None => tell_apart(submission, &entries),
            }
        }
        Ok(Self { earlier, replaces })
    }

    /// For each submission, the entry that it replaces.
    pub fn replaced(&self) -> impl Iterator<Item = Option<&Identity>> {
        self.replaces.iter().map(|index| index.map(|index| &self.earlier[index].identity))
    }

    pub fn kept(&self) -> impl Iterator<Item = &Identity> {
        let kept = (0..self.earlier.len()).filter(|&index| !self.replaces.contains(&Some(index)));
        kept.map(|index| &self.earlier[index].identity)
    }

    /// Each submission's assessment takes its entry's place, or else comes last.
    pub fn apply(self, assessments: Vec<Assessment>) -> Vec<Assessment> {
        let mut all = self.earlier;
        for (assessment, replaced) in assessments.into_iter().zip(self.replaces) {
            match replaced {
                Some(index) => all[index] = assessment,
                None => all.push(assessment),
            }
        }
        all
    }
}

/// The entry with its id, or else the one whose name ends its path, or else the one whose student or id its
/// path names.
fn replaced(entries: &[&Identity], submission: &Submission) -> Result<Option<usize>> {
    let own = &submission.identity;
    let mut found =
        entries.iter().positions(|entry| own.id.is_some() && entry.key() == own.key()).collect_vec();
    if let Ok(namesake) = found.iter().filter(|&&index| entries[index].student == own.student).exactly_one() {
        return Ok(Some(*namesake));
    }
    let ends_the_path = |entry: &&Identity| {
        (entry.id.is_none() || own.id.is_none())
            && submission.path_end(entry.name.split('/').count()) == entry.name
    };
    let last_two = submission.path_end(2);
    let (folder, file) = last_two.rsplit_once('/').unwrap_or_default();
    // A short id may be any number in a path, such as the 2 of `week_2`.
    let holds = |text: &str, id: &str| {
        id.len() >= TELLING_ID_LENGTH && text.split(|sign: char| !sign.is_ascii_alphanumeric()).contains(&id)
    };
    let is_named = |entry: &&Identity| match (&own.id, &entry.id, &entry.student) {
        (Some(id), None, None) => holds(&entry.name, id),
        (None, Some(id), _) => own.student.is_none() && holds(folder, id),
        (None, None, Some(student)) => match &own.student {
            Some(own) => own == student,
            None => [folder, split_extension(file).0].contains(&&**student),
        },
        _ => false,
    };
    for test in [&ends_the_path as &dyn Fn(&&Identity) -> bool, &is_named] {
        if found.is_empty() {
            found.extend(entries.iter().positions(test));
        }
    }
    if found.len() > 1 {
        let names = found.iter().map(|&index| &entries[index].name).join(" or ");
        bail!("--update is ambiguous: {} could replace {names}", own.name);
    }
    Ok(found.pop())
}

/// Late work goes by its entry's name, unless its own names another student.
fn inherit(own: &mut Identity, entry: &Identity) {
    let site = own.site.take().or_else(|| entry.site.clone());
    let is_the_same = |student: &String| entry.student.as_ref().is_some_and(|known| student.contains(known));
    if own.id.is_none() || entry.id.is_some() && own.student.as_ref().is_none_or(is_the_same) {
        own.clone_from(entry);
    }
    own.site = site;
}

/// A new `main.c` becomes `cy/main.c`, and so does any name that ends another. Else it would end later paths.
fn tell_apart(submission: &mut Submission, entries: &[&Identity]) {
    let is_taken = |name: &str| {
        is_a_bare_main(name)
            || entries.iter().any(|entry| format!("/{}", entry.name).ends_with(&format!("/{name}")))
    };
    if !entries.is_empty() && submission.identity.student.is_none() && is_taken(&submission.identity.name) {
        let mut names = (2..=submission.path.iter().count()).map(|parts| submission.path_end(parts));
        submission.identity.name =
            names.find(|name| !is_taken(name)).unwrap_or(submission.identity.name.clone());
    }
}
