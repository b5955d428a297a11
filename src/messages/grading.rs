//! What is said about a student's program, beyond the faults of its output.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::report::Report;
use super::worded::Fault;

/// The verdict on a submission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Grade {
    Accepted,
    WrongAnswer,
    Unreadable,
    /// A compiler refused it.
    CompileError,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// Nothing in it could be tried.
    NotGraded,
}

impl std::fmt::Display for Grade {
    /// The stable name that JSON gives it, such as `wrong-answer`.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// The signal, or on Windows the exception, that ended a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Crash {
    /// The system's name for it, such as `SIGSEGV`, and the bug that it usually means.
    Named(String, Option<CrashCause>),
    Numbered(i32),
}

/// The crashes that a student's bug raises.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum CrashCause {
    BadAddress,
    Aborted,
    DivisionByZero,
    IllegalInstruction,
}

/// Why a submission has no program.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NoProgram {
    /// With the languages that it could have been in.
    NoSource(Vec<&'static str>),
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
    GraderFailed,
    /// `kind` is its extension, such as `rar`.
    OtherArchive {
        file: String,
        kind: &'static str,
    },
    // Each with the file's name.
    OtherLanguage(String),
    DamagedZip(String),
    DamagedEntry(String),
    LockedZip(String),
    RareCompression(String),
    DamagedNotebook(String),
    LeadsOutside(String),
    UnpacksTooLarge {
        most_bytes: u64,
    },
    UnpacksTooMany {
        most: usize,
    },
    ZipsTooDeep {
        file: String,
        most: usize,
    },
}

/// Why a submission has its grade. A limit comes with its value, in bytes or as a time.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reason {
    Passed {
        cases: usize,
        in_one_run: bool,
    },
    /// It picks its own hole, which the teacher allows.
    OwnBoardsValid,
    WrongBoard(Fault),
    NoBoard(Fault),
    /// With the side of the one board that it prints, and that board's fault.
    IgnoresInput(u32, Option<Fault>),
    /// With the fault of one of its boards.
    IgnoresTheHole(Option<Fault>),
    /// With the side for which it is right.
    OneSize(u32),
    NoProgram(NoProgram),
    Time(Duration),
    WallTime(Duration),
    /// A limit on the clock that is the only one on time.
    Clock(Duration),
    /// Several times a right answer's size.
    Flood,
    Memory(u64),
    Output(u64),
    Threads,
    Folders(u64),
    Killed(Crash),
    Exited(i32),
    NoWindow,
    NoModule(String),
}

impl Reason {
    pub fn grade(&self) -> Grade {
        match self {
            Self::Passed { .. } | Self::OwnBoardsValid => Grade::Accepted,
            Self::WrongBoard(_) | Self::IgnoresInput(..) | Self::IgnoresTheHole(_) | Self::OneSize(_) => {
                Grade::WrongAnswer
            }
            Self::NoBoard(_) => Grade::Unreadable,
            Self::NoProgram(NoProgram::DoesNotCompile) => Grade::CompileError,
            Self::NoProgram(_) => Grade::NotGraded,
            Self::Time(_) | Self::WallTime(_) | Self::Clock(_) => Grade::TimeLimit,
            Self::Memory(_) => Grade::MemoryLimit,
            Self::Output(_) | Self::Flood | Self::Folders(_) => Grade::OutputLimit,
            Self::Threads | Self::Killed(_) | Self::Exited(_) | Self::NoWindow | Self::NoModule(_) => {
                Grade::RuntimeError
            }
        }
    }
}

/// Why a teacher should look at a submission before its grade stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Doubt {
    /// With the score that the teacher gave to the student's earlier work.
    NewWorkAfterScore(f64),
    /// With the score of the student's earlier work, if that has one.
    WorseNewWork(Option<f64>),
    NothingTried,
    /// With the grader's error.
    NotGraded(String),
    NoEntry,
    /// With the version of its language that it is written in.
    TooOld(&'static str),
    /// A file beside its programs could not be read.
    Unopened(NoProgram),
    Untried {
        count: usize,
        tried: usize,
    },
    MissingModule(String),
    /// Its boards are valid up to `k`, or its one board has that `k`.
    OwnBoard {
        k: u8,
        has_own_size: bool,
        fails_above: bool,
    },
    OneSize(u8),
    /// With the sizes at which it is right.
    SmallBoardsOnly(RangeInclusive<u8>),
    /// With the library that it draws with.
    NoText(&'static str),
    UnknownInput,
    /// `best` is the file that the one that counts starts from.
    SeveralPrograms {
        count: usize,
        best: String,
    },
    /// With the size at which its boards are right and its run still fails.
    EndsBadly(u8),
    NothingPassed,
    PassesALargerSize {
        fails: u8,
        passes: u8,
    },
    /// With the size of the output that could not be read.
    Unreadable(u8),
    /// With the first size that there was no time for.
    OutOfTime(u8),
    /// It failed in a report that had no scores.
    NeverScored,
}

/// Where several fit, the first counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ReviewKind {
    NewWork,
    NotGraded,
    MissingModule,
    OwnBoard,
    OneSize,
    SmallBoardsOnly,
    NoText,
    UnknownInput,
    SeveralPrograms,
    EndsBadly,
    UnconfirmedFailure,
}

impl std::fmt::Display for ReviewKind {
    /// The stable name that JSON gives it, such as `own-board`.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

impl Doubt {
    pub fn kind(&self) -> ReviewKind {
        match self {
            Self::NewWorkAfterScore(_) | Self::WorseNewWork(_) => ReviewKind::NewWork,
            Self::NothingTried
            | Self::NotGraded(_)
            | Self::NoEntry
            | Self::TooOld(_)
            | Self::Unopened(_)
            | Self::Untried { .. } => ReviewKind::NotGraded,
            Self::MissingModule(_) => ReviewKind::MissingModule,
            Self::OwnBoard { .. } => ReviewKind::OwnBoard,
            Self::OneSize(_) => ReviewKind::OneSize,
            Self::SmallBoardsOnly(_) => ReviewKind::SmallBoardsOnly,
            Self::NoText(_) => ReviewKind::NoText,
            Self::UnknownInput => ReviewKind::UnknownInput,
            Self::SeveralPrograms { .. } => ReviewKind::SeveralPrograms,
            Self::EndsBadly(_) => ReviewKind::EndsBadly,
            Self::NothingPassed
            | Self::PassesALargerSize { .. }
            | Self::Unreadable(_)
            | Self::OutOfTime(_)
            | Self::NeverScored => ReviewKind::UnconfirmedFailure,
        }
    }
}

/// What was done so that a program builds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Adapted {
    Windows,
    OldStreams,
    Includes,
    OwnNames,
    VoidMain,
    Permissive,
    Header(&'static str),
    /// The year of a C++ standard.
    Standard(u8),
    /// The name of another language.
    BuiltAs(&'static str),
    WithoutOtherFiles,
}

/// What unpacking, building and running a program showed, or what was assumed of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RunNote {
    Adapted(Adapted),
    LineByLine,
    Files(Vec<String>),
    /// With the flags that its labels amount to.
    Labels(String),
    /// With the flags under which it would be right.
    OtherConvention(String),
    MayReadOtherwise,
    NeverPrintedABoard,
    WaitedForMoreInput,
    WantedAWindow,
    ExitCode(i32),
    StopsAfterOneCase,
    FailsOnlyAfterOthers,
    /// Another program of the same submission, by the file that it starts from.
    OtherProgram(String, Grade),
    PassedOver(NoProgram),
    /// With the names of their files.
    EarlierAttempts(Vec<String>),
    Late,
}

/// One part of what a stress test says.
pub(crate) enum StressResult {
    Passed {
        cases: usize,
        sizes: RangeInclusive<u8>,
    },
    Judged(Box<Report>),
    Stopped(Reason),
    /// On standard error.
    Said(String),
    Note(RunNote),
}

/// What follows the last case, for a program that asks for more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Farewell {
    /// A whole case of zeros.
    ZeroCase,
    Word(&'static str),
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
        parts: Vec<CasePart>,
        gaps: Vec<&'static str>,
        /// How many of the parts, from the first, are arguments.
        arguments: usize,
        /// `None` if it reads no hole.
        base: Option<u8>,
        from_the_bottom: bool,
        farewell: Option<Farewell>,
        several: bool,
    },
}
