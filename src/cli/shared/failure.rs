//! Turns errors into messages and exit codes.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::files::is_a_closed_pipe;
use crate::format::FormatError;

const FAILED: u8 = 1;
const USAGE: u8 = 2;

/// A mistake on the command line that the parser itself could not see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Usage(pub String);

/// Prints a line such as `warning: ...` on standard error. A failure to print is ignored, since
/// there is nowhere left to report it.
pub(crate) fn say(severity: &str, message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{severity}: {message}");
}

/// Prints an error and returns its exit code. A closed pipe, as in `tromino big.in | head`, counts
/// as a success and prints nothing.
pub(crate) fn report(error: &anyhow::Error) -> ExitCode {
    let closed_pipe = error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(is_a_closed_pipe);
    if closed_pipe {
        return ExitCode::SUCCESS;
    }
    say("error", format_args!("{error:#}"));
    ExitCode::from(if error.is::<FormatError>() || error.is::<Usage>() {
        USAGE
    } else {
        FAILED
    })
}
