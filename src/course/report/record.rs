//! `results.json`, as it is written and as every release wrote it.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::course::assessment::Assessment;

/// Fields may be added within a version.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Results<Entry = Assessment> {
    version: u32,
    /// The score of an accepted program. A report from before scores has none.
    pub points: Option<f64>,
    pub submissions: Vec<Entry>,
}

impl Results {
    pub fn new(points: f64, submissions: Vec<Assessment>) -> Self {
        Self { version: VERSION, points: Some(points), submissions }
    }

    pub(super) fn parse(json: &[u8]) -> Result<Self> {
        let Results { version, .. }: Results<serde::de::IgnoredAny> = serde_json::from_slice(json)?;
        ensure!(version <= VERSION, "its version is {version}, so a later release wrote it");
        Ok(serde_json::from_slice(json)?)
    }
}

/// All that replacing a report needs of it. `None` if this is no report's.
pub(super) fn feedback_files(json: &[u8]) -> Option<Vec<String>> {
    #[derive(Deserialize)]
    struct Entry {
        feedback: String,
    }
    let results: Results<Entry> = serde_json::from_slice(json).ok()?;
    Some(results.submissions.into_iter().map(|entry| entry.feedback).collect())
}
