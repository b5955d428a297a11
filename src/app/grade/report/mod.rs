//! The report's folder. Nothing in it changes until the whole new report is written.

mod feedback;
mod page;
mod sheet;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::assessment::Assessment;
use crate::app::files::{StagedFolder, is_missing_or_empty};
use crate::io::escape_path;

/// The format of `results.json`.
const VERSION: u32 = 1;
const RESULTS: &str = "results.json";
const SHEET: &str = "results.csv";
const PAGE: &str = "index.html";
const FEEDBACK: &str = "feedback";

#[derive(Serialize, Deserialize)]
struct Results<T> {
    version: u32,
    submissions: Vec<T>,
}

/// All that is needed of an earlier report.
#[derive(Deserialize)]
struct Earlier {
    feedback: PathBuf,
}

/// Where a report will go.
pub(crate) struct ReportFolder {
    path: PathBuf,
    earlier_feedback: Vec<PathBuf>,
}

impl ReportFolder {
    /// Fails now, before any grading, if the report could not be written or would replace other files.
    pub fn open(path: &Path) -> Result<Self> {
        let earlier = fs::read(path.join(RESULTS))
            .ok()
            .and_then(|json| serde_json::from_slice::<Results<Earlier>>(&json).ok());
        let is_taken = |name: &&str| !is_missing_or_empty(&path.join(name));
        let taken = [RESULTS, SHEET, PAGE, FEEDBACK].into_iter().find(is_taken).filter(|_| earlier.is_none());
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
        tempfile::tempfile_in(nearest).with_context(|| format!("cannot write to {}", escape_path(path)))?;
        let earlier_feedback =
            earlier.into_iter().flat_map(|results| results.submissions).map(|earlier| earlier.feedback);
        Ok(Self {
            path: path.into(),
            earlier_feedback: earlier_feedback
                .filter(|file| file.parent() == Some(Path::new(FEEDBACK)))
                .collect(),
        })
    }

    /// Replaces an earlier report's files, and leaves any others alone. Returns the page's path.
    pub fn write(self, mut assessments: Vec<Assessment>) -> Result<PathBuf> {
        feedback::name_files(&mut assessments, FEEDBACK);
        let mut files: Vec<(&str, Vec<u8>)> = assessments
            .iter()
            .map(|assessment| {
                (&*assessment.feedback, (assessment.to_string().trim_end().to_owned() + "\n").into())
            })
            .collect();
        let results = serde_json::to_string_pretty(&Results {
            version: VERSION,
            submissions: assessments.iter().collect(),
        })? + "\n";
        files.extend([
            (SHEET, sheet::bytes(&assessments)?),
            (PAGE, page::html(&assessments)?.into()),
            (RESULTS, results.into()),
        ]);
        self.replace(&files)
            .with_context(|| format!("cannot write the report to {}", escape_path(&self.path)))?;
        Ok(self.path.join(PAGE))
    }

    fn replace(&self, files: &[(&str, Vec<u8>)]) -> std::io::Result<()> {
        let mut staged = StagedFolder::new(&self.path)?;
        files.iter().try_for_each(|(name, content)| staged.add(name, |file| file.write_all(content)))?;
        staged.put_in_place()?;
        for stale in
            self.earlier_feedback.iter().filter(|file| files.iter().all(|(name, _)| Path::new(name) != *file))
        {
            let _ = fs::remove_file(self.path.join(stale));
        }
        Ok(())
    }
}
