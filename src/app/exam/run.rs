//! One run of a program: what it may use, how it gets its input, and how it ended.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::messages::{Crash, Reason};

/// What one run may use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Limits {
    /// Processor time, of all its threads together.
    pub time: Duration,
    /// Time on the clock, for a program that sleeps or waits.
    pub wall_time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes of output, and of any one file.
    pub output: u64,
}

/// How a run gets its input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Delivery {
    AtOnce,
    /// Each line only when the program waits for one, as at a keyboard.
    LineByLine,
    /// At once, and in each of these files too. What it writes to them is output.
    Files(Vec<String>),
}

/// Limits come first: a program killed for its memory did not crash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Time,
    WallTime,
    Memory,
    Output,
    Threads,
    Killed(Crash),
    Exited(i32),
    /// With this code, and with its language's error for reading past the end of the input.
    OutOfInput(i32),
    /// With its language's error for a machine with no screen.
    NoWindow,
    /// With its language's error for a module that is not there.
    NoModule(String),
}

impl Ending {
    /// Why a run under these limits that ended so is no pass.
    pub fn reason(&self, limits: &Limits) -> Reason {
        match self {
            Self::Time => Reason::Time(limits.time),
            Self::WallTime => Reason::WallTime(limits.wall_time),
            Self::Memory => Reason::Memory(limits.memory),
            Self::Output => Reason::Output(limits.output),
            Self::Threads => Reason::Threads,
            Self::Killed(crash) => Reason::Killed(crash.clone()),
            Self::Exited(code) | Self::OutOfInput(code) => Reason::Exited(*code),
            Self::NoWindow => Reason::NoWindow,
            Self::NoModule(name) => Reason::NoModule(name.clone()),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    pub ending: Ending,
    /// From the exec to the exit.
    pub elapsed: Duration,
    /// False only if it surely never read its standard input.
    pub read_input: bool,
    /// The start and the end of standard error.
    pub errors: String,
    /// This many bytes of standard output follow the helper's line.
    pub output_length: u64,
    #[serde(skip)]
    pub output: Vec<u8>,
}
