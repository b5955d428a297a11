//! One run's change to a report. A first run is an update of an empty one.
//!
//! [`Update::prepare`] refuses whatever can be refused, before any program runs. [`Update::finish`] then takes in
//! the teacher's edits and the new results, and writes the report.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::commit::Step;
use super::edits::Edits;
use super::record::StoredGradebook;
use super::{GRADEBOOK, Notice, Record, Report};
use crate::course::assessment::Assessment;
use crate::course::entry::{Entry, Scoring, rounded};
use crate::course::gradebook::{self, Filled, Gradebook};
use crate::course::identity::{Identity, Roster, replaced_entries};
use crate::course::intake::{Download, Submission, named, read_download};
use crate::course::table::Saved;
use crate::i18n::Lang;
use crate::io::escape_path;

const USUAL_POINTS: f64 = 100.0;
const MOST_NAMES_SHOWN: usize = 3;

pub(crate) enum HandedIn {
    Download(PathBuf),
    /// There may be none.
    Named(Vec<PathBuf>),
}

/// What the teacher asked for.
pub(crate) struct Request {
    pub handed_in: HandedIn,
    /// Without it, everyone in the report must be graded again.
    pub is_update: bool,
    /// The report's flags from now on.
    pub flags: Option<Vec<String>>,
    /// The flags that differ from the report's, for these submissions alone.
    pub overrides: Vec<String>,
    pub seed: u64,
    pub points: Option<f64>,
    pub score_unreviewed: bool,
    /// A fresh export from the course site.
    pub gradebook: Option<PathBuf>,
    pub column: Option<String>,
    pub overwrite_scores: bool,
    pub lang: Lang,
}

pub(crate) struct Update<'a> {
    report: &'a Report,
    request: Request,
    /// What has to be graded.
    pub submissions: Vec<Submission>,
    /// The documents in the download that are nobody's.
    pub passed_over: Vec<String>,
    pub points: f64,
    /// For each submission, the index of its entry. Those past the report's own are new.
    places: Vec<usize>,
    /// Who each entry will be.
    class: Vec<Identity>,
    gradebook: Option<Gradebook>,
    edits: Edits,
    notices: Vec<Notice>,
}

/// What a run did.
pub(crate) struct Summary {
    pub record: Record,
    /// The indices of the entries that were graded.
    pub graded: Vec<usize>,
    /// How many of those are new.
    pub added: usize,
    pub gradebook: Option<Filled>,
    pub notices: Vec<Notice>,
}

impl<'a> Update<'a> {
    pub fn prepare(report: &'a Report, request: Request) -> Result<Self> {
        let (record, folder) = (&report.record, escape_path(&report.path));
        ensure!(
            report.exists() || !request.is_update,
            "{folder} has no report to update; leave out --update to start one"
        );
        let edits = Edits::read(report)?;
        let export = read_export(record, &request)?;

        let mut class = record.identities();
        let gradebook_ids = export.as_ref().map_or(vec![], |(saved, column)| {
            gradebook::possible_ids(saved, column)
        });
        let roster = Roster::new(class.clone(), gradebook_ids);
        if export.is_some() {
            class
                .iter_mut()
                .for_each(|identity| identity.complete(&roster));
        }
        let Download {
            submissions,
            passed_over,
        } = match &request.handed_in {
            HandedIn::Download(path) => read_download(path, &report.path, &roster)?,
            HandedIn::Named(paths) => Download {
                submissions: named(paths, &roster)?,
                passed_over: vec![],
            },
        };
        let has_work = !submissions.is_empty();
        let mut update = Self {
            report,
            request,
            submissions: vec![],
            passed_over,
            points: USUAL_POINTS,
            places: vec![],
            class,
            gradebook: None,
            edits,
            notices: vec![],
        };
        update.place(submissions)?;

        // Uploading an old export with new scores would undo whatever has changed on the site since.
        let stored = record
            .gradebook
            .as_ref()
            .filter(|stored| stored.is_current && !has_work);
        let source = update
            .request
            .gradebook
            .clone()
            .unwrap_or(report.path.join(GRADEBOOK));
        if let Some((saved, column)) =
            export.or(stored.map(|stored| (stored.sheet.clone(), stored.column.clone())))
        {
            update.gradebook = Some(
                Gradebook::parse(saved, &column, &update.class)
                    .with_context(|| escape_path(&source))?,
            );
        }
        update.points = update.choose_points()?;
        Ok(update)
    }

    /// Finds each submission's entry, or makes it a new one.
    fn place(&mut self, submissions: Vec<Submission>) -> Result<()> {
        let entries = &self.report.record.submissions;
        let work = submissions
            .iter()
            .map(|own| (&own.identity, &*own.shown_path))
            .collect_vec();
        let replaced = replaced_entries(&self.class, &work)?;
        let dropped = (0..entries.len())
            .filter(|&index| !replaced.contains(&Some(index)))
            .collect_vec();
        if !self.request.is_update && !dropped.is_empty() {
            bail!(
                "{} holds {} whom this run would drop, such as {}; add --update to keep them, or pick another --report",
                escape_path(&self.report.path),
                crate::i18n::counted(dropped.len(), "student"),
                dropped
                    .iter()
                    .take(MOST_NAMES_SHOWN)
                    .map(|&index| &entries[index].identity.name)
                    .join(", ")
            );
        }
        for (mut submission, replaced) in submissions.into_iter().zip(replaced) {
            let Some(index) = replaced else {
                if self.request.is_update && matches!(self.request.handed_in, HandedIn::Named(_)) {
                    submission.keep_folder_in_name();
                }
                self.places.push(self.class.len());
                self.class.push(submission.identity.clone());
                self.submissions.push(submission);
                continue;
            };
            let (entry, own) = (
                entries[index].identity.name.clone(),
                &entries[index].assessment,
            );
            // The teacher has graded this very work with other flags, and a fresh download must not undo that.
            let keeps_its_flags = self.request.is_update
                && self.request.overrides.is_empty()
                && !own.flags.is_empty();
            if keeps_its_flags && own.work == Some(submission.fingerprint()) {
                self.notices.push(Notice::NotRegraded {
                    name: entry,
                    flags: own.flags.join(" "),
                });
                continue;
            }
            self.class[index] = self.class[index].after(&submission.identity);
            if self.class[index].name != entry {
                self.notices.push(Notice::Renamed {
                    name: self.class[index].name.clone(),
                    entry,
                });
            }
            self.places.push(index);
            self.submissions.push(submission);
        }
        Ok(())
    }

    fn choose_points(&self) -> Result<f64> {
        let (record, request) = (&self.report.record, &self.request);
        let keeps_its_points =
            request.is_update && (record.settings.points_given || request.gradebook.is_none());
        let maximum = self
            .gradebook
            .as_ref()
            .and_then(Gradebook::maximum)
            .filter(|_| !keeps_its_points);
        let points = rounded(
            request
                .points
                .or(maximum)
                .or(record.points)
                .unwrap_or(USUAL_POINTS),
        );
        ensure!(
            points > 0.0,
            "the gradebook's column is out of 0 points; give --points"
        );

        let Some(old) = record.points.filter(|&old| old != points) else {
            return Ok(points);
        };
        let wanted = if request.points.is_some() {
            "--points is"
        } else {
            "the gradebook's column is out of"
        };
        let conflict = format!("the report's scores are out of {old}, but {wanted} {points}");
        let is_marked = |(index, entry): (usize, &Entry)| {
            entry.teachers_score().is_some() || self.edits.has_a_score_for(index)
        };
        if record.submissions.iter().enumerate().any(is_marked) {
            bail!(
                "{conflict}. It holds scores of yours, so keep it with --points {old}, or grade into another --report"
            );
        }
        ensure!(
            !request.is_update,
            "{conflict}. Keep it with --points {old}, or grade the whole class again without --update"
        );
        Ok(points)
    }

    /// `results` are those of [`Self::submissions`], in order.
    pub fn finish(self, results: Vec<Assessment>) -> Result<Summary> {
        let report = self.report;
        let (steps, summary) = self.plan(results)?;
        report.carry_out(&steps)?;
        Ok(summary)
    }

    pub(super) fn plan(self, results: Vec<Assessment>) -> Result<(Vec<Step>, Summary)> {
        let Self {
            report,
            request,
            submissions,
            points,
            places,
            class,
            gradebook,
            edits,
            mut notices,
            ..
        } = self;
        let mut record = report.record.clone();
        // The teacher may have gone on typing while the class was graded. If a sheet cannot be read now, the
        // grading is not thrown away for that: the sheet goes to `kept/`, and the summary names it.
        let is_rescaled = record.points.is_some_and(|old| old != points);
        let edits = Edits::read(report)
            .ok()
            .filter(|_| !is_rescaled)
            .unwrap_or(edits);
        edits.apply(&mut record.submissions, &mut notices);
        if let Some(old) = record.points.filter(|_| is_rescaled) {
            record
                .submissions
                .iter_mut()
                .for_each(|entry| entry.rescale(points / old));
        }

        let scoring = Scoring {
            points,
            score_unreviewed: request.score_unreviewed,
        };
        for ((&place, submission), mut result) in places.iter().zip(&submissions).zip(results) {
            result.work = Some(submission.fingerprint());
            result.flags = request.overrides.clone();
            match record.submissions.get_mut(place) {
                Some(entry) => entry.regrade(result, scoring),
                None => record
                    .submissions
                    .push(Entry::new(class[place].clone(), result, scoring)),
            }
        }
        for (entry, identity) in record.submissions.iter_mut().zip(class) {
            entry.identity = identity;
            entry.score_if_unscored(scoring);
        }
        record.points = Some(points);
        record.settings.flags = request.flags.clone();
        record.settings.seed = request.seed;
        record.settings.points_given =
            request.points.is_some() || record.settings.points_given && !is_rescaled;

        // A score typed since the export is newer than the number that the site had. With a fresh export, nothing
        // shows which of the two is newer.
        let is_newer = |entry: usize| request.gradebook.is_none() && edits.has_a_score_for(entry);
        let filled = gradebook.as_ref().map(|gradebook| {
            gradebook.filled(&record.submissions, |entry| {
                request.overwrite_scores || is_newer(entry)
            })
        });
        let retires_gradebook = filled.is_none()
            && !matches!(&request.handed_in, HandedIn::Named(paths) if paths.is_empty());
        if let (Some(gradebook), Some(filled)) = (&gradebook, &filled) {
            for &(entry, number) in filled
                .overwritten
                .iter()
                .filter(|(entry, _)| is_newer(*entry))
            {
                record.submissions[entry].remember_score(number);
            }
            let (column, sheet) = (gradebook.column().into(), filled.saved.clone());
            record.gradebook = Some(StoredGradebook {
                column,
                is_current: true,
                sheet,
            });
        } else if let Some(stored) = &mut record.gradebook {
            stored.is_current = false;
        }
        if filled.is_none()
            && (retires_gradebook || record.gradebook.is_some())
            && report.path.join(GRADEBOOK).exists()
        {
            notices.push(Notice::GradebookRetired);
        }

        let steps = report.steps(&mut record, retires_gradebook, request.lang, &mut notices)?;
        let added = record.submissions.len() - report.record.submissions.len();
        Ok((
            steps,
            Summary {
                record,
                graded: places,
                added,
                gradebook: filled,
                notices,
            },
        ))
    }
}

/// The fresh export, and the header of its column.
fn read_export(record: &Record, request: &Request) -> Result<Option<(Saved, String)>> {
    let Some(path) = &request.gradebook else {
        return Ok(None);
    };
    let remembered = record
        .gradebook
        .as_ref()
        .map(|stored| stored.column.clone());
    let column = request
        .column
        .clone()
        .or(remembered)
        .context("--gradebook needs --column, the header of the scores' column")?;
    let saved = Saved::read(path).with_context(|| format!("cannot read {}", escape_path(path)))?;
    Ok(Some((saved, column)))
}
