//! The arguments, error reporting and progress bars that several commands use.

pub(super) mod boards;
pub(super) mod failure;
pub(super) mod format_flags;
pub(super) mod progress;
