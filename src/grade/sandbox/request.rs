//! What the grader asks of its helper process, as one line of JSON. A `Run` comes back in the same
//! way.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::run::{Delivery, Limits};

/// Which files a run may open.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Access {
    pub readable: Vec<PathBuf>,
    /// A compiler may also start processes.
    pub compiler: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Request {
    pub command: Vec<String>,
    /// The working directory, and the only place that it may write to.
    pub folder: PathBuf,
    /// Whether the files in `folder` are kept. If not, the folder is emptied after the run.
    pub keeps_files: bool,
    pub environment: Vec<(String, String)>,
    pub input: String,
    pub delivery: Delivery,
    pub limits: Limits,
    /// What the run may open. With `None` it is not confined, and only the limits apply.
    pub access: Option<Access>,
}
