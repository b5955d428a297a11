//! Cover a 2^k × 2^k board, less one cell, with L-trominoes, and judge other programs' attempts.
//!
//! A [`Format`] says how a judge writes its input and wants its answer. A [`Solver`] prints that
//! answer, and a [`Verifier`] gives any output a [`Report`].
//!
//! ```
//! use tromino::{Format, Solver, Verdict, Verifier};
//!
//! let (format, input) = (Format::preset("numbers")?, "1\n2 1 2\n");
//!
//! let mut answer = Vec::new();
//! Solver::new(format.clone())?.solve(input.as_bytes(), &mut answer)?;
//! assert_eq!(answer, b"2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n");
//!
//! let report = Verifier::new(format)?.verify(input, &answer[..])?;
//! assert_eq!(report.verdict, Verdict::Accepted);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The library never prints or exits. What is documented here keeps working in later releases. Items
//! hidden from these pages serve the `tromino` and `verify` binaries and are no promise.

mod board;
mod check;
mod cli;
mod decode;
mod find;
mod format;
mod generate;
mod grade;
mod input;
mod package;
mod picture;
mod protocol;
mod render;
mod solve;
mod text;
mod tiling;
mod verdict;

pub use board::{Board, Cell};
pub use format::{Axes, Base, Count, Format, FormatError, Notation, Order, Origin, Size};
pub use input::InputError;
pub use solve::{SolveError, Solver, Warning};
pub use verdict::{Fault, Hint, Mode, Report, Source, Verdict, Verifier, VerifyError};

/// What only the binaries need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::{Destination, FormatFlags, open, standard_output};
    pub use crate::format::{Preset, presets};
    pub use crate::generate::{every_hole, seeded, write_cases};
    pub use crate::input::{Cases, DEFAULT_MAX_K};
    pub use crate::package::{Layout, Problem};
    pub use crate::picture::{Figure, Medium, TooLarge};
    pub use crate::protocol::{Answer, Call, Protocol};
    pub use crate::render::Window;
    pub use crate::solve::Event;
    pub use crate::text::{counted, escape, path as shown};
    pub use crate::verdict::Evidence;

    /// Grading a class.
    pub mod grade {
        pub use crate::grade::{
            Grade, HELPER_ARGUMENT, Limits, Mark, Options, ReportFolder, Suite, grade, serve,
        };
    }
}
