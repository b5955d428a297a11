//! One run of a program: what it may use, how it gets its input, and how it ended.

use std::io::{self, Read, Seek, SeekFrom};
use std::process::ExitStatus;
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::i18n::{Lang, Words, say};
use crate::io::shorten;
use crate::run::Reason;

/// How much is kept of each end of what a run said.
const ERROR_BYTES: u64 = 2 << 10;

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
    /// Its runs together have made more folders than this.
    Folders(u64),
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
    /// For a process that ended by itself.
    pub fn of(status: ExitStatus) -> Self {
        abnormal_ending(status).unwrap_or(Self::Exited(status.code().unwrap_or(0)))
    }

    /// Why a run under these limits that ended so is no pass.
    pub fn reason(&self, limits: &Limits) -> Reason {
        match self {
            Self::Time => Reason::Time(limits.time),
            Self::WallTime => Reason::WallTime(limits.wall_time),
            Self::Memory => Reason::Memory(limits.memory),
            Self::Output => Reason::Output(limits.output),
            Self::Threads => Reason::Threads,
            Self::Folders(most) => Reason::Folders(*most),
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

/// A compiler's first error and a traceback's last line are the ones that matter.
pub(crate) fn both_ends(file: &mut (impl Read + Seek)) -> io::Result<String> {
    let length = file.seek(SeekFrom::End(0))?;
    let mut part = |start: u64, length: u64| -> io::Result<String> {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(start))?;
        file.by_ref().take(length).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    };
    if length <= 2 * ERROR_BYTES {
        return part(0, length);
    }
    Ok(format!(
        "{}\n[...]\n{}",
        part(0, ERROR_BYTES)?,
        part(length - ERROR_BYTES, ERROR_BYTES)?
    ))
}

/// The lines of what a program said, escaped. Of more than 40, it keeps the first and the last.
pub(crate) fn tidied(text: &str) -> Option<String> {
    let lines = text
        .trim_end()
        .lines()
        .map(|line| shorten(line.replace('\t', "    "), 300))
        .collect_vec();
    let kept = match lines.len() {
        ..=40 => lines.join("\n"),
        count => format!(
            "{}\n[...]\n{}",
            lines[..28].join("\n"),
            lines[count - 10..].join("\n")
        ),
    };
    Some(kept).filter(|kept| !kept.is_empty())
}

/// How a signal ended the process, if one did.
#[cfg(unix)]
fn abnormal_ending(status: ExitStatus) -> Option<Ending> {
    let signal = std::os::unix::process::ExitStatusExt::signal(&status)?;
    let cause = match signal {
        libc::SIGXFSZ => return Some(Ending::Output),
        libc::SIGSEGV => Some(CrashCause::BadAddress),
        libc::SIGABRT => Some(CrashCause::Aborted),
        libc::SIGFPE => Some(CrashCause::DivisionByZero),
        libc::SIGILL => Some(CrashCause::IllegalInstruction),
        _ => None,
    };
    Some(Ending::Killed(
        match signal_hook::low_level::signal_name(signal) {
            Some(name) => Crash::Named(name.into(), cause),
            None => Crash::Numbered(signal),
        },
    ))
}

/// Windows has no signals. It reports a crash as an exit code, such as -1073741819 for a bad address.
#[cfg(windows)]
fn abnormal_ending(status: ExitStatus) -> Option<Ending> {
    use windows_sys::Win32::Foundation as windows;

    let (name, cause) = match status.code()? {
        windows::STATUS_ACCESS_VIOLATION => ("STATUS_ACCESS_VIOLATION", CrashCause::BadAddress),
        windows::STATUS_STACK_OVERFLOW => ("STATUS_STACK_OVERFLOW", CrashCause::BadAddress),
        windows::STATUS_STACK_BUFFER_OVERRUN => {
            ("STATUS_STACK_BUFFER_OVERRUN", CrashCause::Aborted)
        }
        windows::STATUS_HEAP_CORRUPTION => ("STATUS_HEAP_CORRUPTION", CrashCause::Aborted),
        windows::STATUS_INTEGER_DIVIDE_BY_ZERO => {
            ("STATUS_INTEGER_DIVIDE_BY_ZERO", CrashCause::DivisionByZero)
        }
        windows::STATUS_ILLEGAL_INSTRUCTION => {
            ("STATUS_ILLEGAL_INSTRUCTION", CrashCause::IllegalInstruction)
        }
        _ => return None,
    };
    Some(Ending::Killed(Crash::Named(name.into(), Some(cause))))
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

impl Words for Crash {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Named(name, Some(CrashCause::BadAddress)) => say!(lang, "bad-address", name),
            Self::Named(name, Some(CrashCause::Aborted)) => say!(lang, "aborted", name),
            Self::Named(name, Some(CrashCause::DivisionByZero)) => {
                say!(lang, "division-by-zero", name)
            }
            Self::Named(name, Some(CrashCause::IllegalInstruction)) => {
                say!(lang, "illegal-instruction", name)
            }
            Self::Named(name, None) => name.clone(),
            Self::Numbered(number) => say!(lang, "numbered-signal", number),
        }
    }
}
