//! What is said about a student's program, beyond the faults of its output.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::worded::Fault;

/// The verdict on a submission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Grade {
    Accepted,
    WrongAnswer,
    Unreadable,
    /// There is no program to run.
    CompileError,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl std::fmt::Display for Grade {
    /// The stable name that JSON gives it, such as `wrong-answer`.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// The signal that ended a run. Those that a student's bug raises have their own variants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Crash {
    BadAddress,
    Aborted,
    DivisionByZero,
    IllegalInstruction,
    Named(String),
    Numbered(i32),
}

/// Why a submission has no program.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NoProgram {
    /// With the languages that it could have been in.
    NoSource(Vec<&'static str>),
    SeveralLanguages(Vec<&'static str>),
    TooManyFiles {
        most: usize,
    },
    CannotRead {
        file: String,
        error: String,
    },
    FileTooLarge {
        file: String,
        most_bytes: u64,
    },
    NameTooLong,
    NoEntry,
    DoesNotCompile,
    CompilerOverLimits,
    NoMainClass,
}

/// Why a submission has its grade. A limit comes with its value, in bytes or as a time.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reason {
    Passed {
        cases: usize,
        in_one_run: bool,
    },
    WrongBoard(Fault),
    NoBoard(Fault),
    /// With the side of the one board that it prints, and that board's fault.
    IgnoresInput(u32, Option<Fault>),
    NoProgram(NoProgram),
    Time(Duration),
    WallTime(Duration),
    Memory(u64),
    Output(u64),
    Threads,
    Killed(Crash),
    Exited(i32),
}

impl Reason {
    pub fn grade(&self) -> Grade {
        match self {
            Self::Passed { .. } => Grade::Accepted,
            Self::WrongBoard(_) | Self::IgnoresInput(..) => Grade::WrongAnswer,
            Self::NoBoard(_) => Grade::Unreadable,
            Self::NoProgram(_) => Grade::CompileError,
            Self::Time(_) | Self::WallTime(_) => Grade::TimeLimit,
            Self::Memory(_) => Grade::MemoryLimit,
            Self::Output(_) => Grade::OutputLimit,
            Self::Threads | Self::Killed(_) | Self::Exited(_) => Grade::RuntimeError,
        }
    }
}

/// What several runs of a program showed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RunNote {
    NeverPrintedABoard,
    WaitedForMoreInput,
    FailsOnlyAfterOthers,
}

/// One of the three numbers of a case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CasePart {
    K,
    Side,
    Row,
    Column,
}

/// What a program reads.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reads {
    Nothing,
    /// `gaps` are what stands between the `parts`: a space, a comma or a line end.
    Cases {
        counted: bool,
        parts: [CasePart; 3],
        gaps: [&'static str; 2],
        base: u8,
        several: bool,
    },
}
