//! The errors that keep the verifier from reaching a verdict.

use std::io;

use crate::input::InputError;

/// Why there is no verdict. None of these is the fault of the output's author.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The input is malformed, or could not be read.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The output could not be read.
    #[error("cannot read the output")]
    Output(#[source] io::Error),
    /// The format has no way to write one of the boards as separate tokens.
    #[error("case {case} cannot be read strictly: {reason}")]
    #[non_exhaustive]
    Misfit {
        /// The number of the case, counted from 1.
        case: u64,
        /// An explanation that names the flag at fault.
        reason: String,
    },
}
