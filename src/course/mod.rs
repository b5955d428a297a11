//! Everything about a class that needs no sandbox: what was handed in, whose it is, and the report.

pub(crate) mod assessment;
mod encoding;
pub(crate) mod gradebook;
pub(crate) mod intake;
pub(crate) mod report;
