//! The report's folder. Nothing in it changes until the whole new report is written.

mod feedback;
mod page;
mod results;
mod sheet;
mod update;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fs4::{FileExt, TryLockError};

use super::assessment::Assessment;
use crate::files::{StagedFolder, is_missing_or_empty};
use crate::io::escape_path;
use crate::messages::Lang;
#[cfg(test)]
pub(crate) use feedback::text as feedback_text;
pub(crate) use results::Results;
pub(crate) use update::Update;

const RESULTS: &str = "results.json";
const SHEET: &str = "results.csv";
pub(crate) const PAGE: &str = "index.html";
const FEEDBACK: &str = "feedback";
pub(crate) const GRADEBOOK: &str = "gradebook.csv";

/// Where a report will go.
pub(crate) struct ReportFolder {
    path: PathBuf,
    earlier_feedback: Vec<String>,
    /// Two updates at once would each lose the other's students.
    _lock: Option<File>,
}

fn is_a_feedback_file(name: &str) -> bool {
    Path::new(name).parent() == Some(Path::new(FEEDBACK))
}

impl ReportFolder {
    /// Fails now, before any grading, if the report could not be written or would replace other files.
    pub fn open(path: &Path, has_a_gradebook: bool) -> Result<Self> {
        let cannot_write = || format!("cannot write to {}", escape_path(path));
        let lock = path.is_dir().then(|| File::open(path).ok()).flatten();
        let is_held = |lock| matches!(FileExt::try_lock(lock), Err(TryLockError::WouldBlock));
        ensure!(!lock.as_ref().is_some_and(is_held), "another run is writing to {}", escape_path(path));
        StagedFolder::finish_interrupted(path).with_context(cannot_write)?;

        let earlier = fs::read(path.join(RESULTS)).ok().and_then(|json| results::feedback_files(&json));
        let mut own =
            [RESULTS, SHEET, PAGE, FEEDBACK].into_iter().chain(has_a_gradebook.then_some(GRADEBOOK));
        let taken = own.find(|name| !is_missing_or_empty(&path.join(name))).filter(|_| earlier.is_none());
        ensure!(
            taken.is_none(),
            "{} is not part of a report, and would be replaced; pick another --report",
            escape_path(&path.join(taken.unwrap_or_default()))
        );
        let nearest = path
            .ancestors()
            .map(|folder| Path::new(".").join(folder))
            .find(|folder| folder.exists())
            .unwrap_or_default();
        tempfile::tempfile_in(nearest).with_context(cannot_write)?;
        let earlier_feedback =
            earlier.into_iter().flatten().filter(|file| is_a_feedback_file(file)).collect();
        Ok(Self { path: path.into(), earlier_feedback, _lock: lock })
    }

    /// The report that is there now, of any release.
    pub fn earlier(&self) -> Result<Results> {
        let path = self.path.join(RESULTS);
        ensure!(
            path.exists(),
            "{} has no report to update; leave out --update to start one",
            escape_path(&self.path)
        );
        let read = || Results::parse(&fs::read(&path)?);
        let mut results = read().with_context(|| format!("cannot update {}", escape_path(&path)))?;
        let page = fs::read_to_string(self.path.join(PAGE)).unwrap_or_default();
        page::restore_pictures(&page, &mut results.submissions);
        Ok(results)
    }

    /// Replaces an earlier report's files, and leaves any others alone. An entry that names its feedback file
    /// is a kept one, whose file stays as it is.
    pub fn write(&self, results: &mut Results, gradebook: Option<Vec<u8>>, lang: Lang) -> Result<()> {
        let is_there =
            |own: &Assessment| !is_a_feedback_file(&own.feedback) || self.path.join(&own.feedback).exists();
        let is_kept = |own: &Assessment| !own.feedback.is_empty() && is_there(own);
        let kept: Vec<bool> = results.submissions.iter().map(is_kept).collect();
        feedback::name_files(&mut results.submissions, FEEDBACK);
        let assessments = &results.submissions;

        let mut files = vec![];
        for (assessment, _) in assessments.iter().zip(kept).filter(|&(_, is_kept)| !is_kept) {
            files.push((&*assessment.feedback, feedback::text(assessment, lang)?.into()));
        }
        files.extend(gradebook.map(|bytes| (GRADEBOOK, bytes)));
        files.extend([
            (SHEET, sheet::bytes(assessments)?),
            (PAGE, page::html(assessments, lang)?.into()),
            (RESULTS, (serde_json::to_string_pretty(results)? + "\n").into()),
        ]);
        self.replace(&files)
            .with_context(|| format!("cannot write the report to {}", escape_path(&self.path)))?;
        for stale in
            self.earlier_feedback.iter().filter(|&file| assessments.iter().all(|own| own.feedback != *file))
        {
            let _ = fs::remove_file(self.path.join(stale));
        }
        Ok(())
    }

    fn replace(&self, files: &[(&str, Vec<u8>)]) -> io::Result<()> {
        let mut staged = StagedFolder::new(&self.path)?;
        files.iter().try_for_each(|(name, content)| staged.add(name, |file| file.write_all(content)))?;
        staged.put_in_place()
    }
}
