//! One run of a program: what it may use, how it gets its input, and how it ended.

use std::io::{self, Read, Seek, SeekFrom};
use std::process::ExitStatus;
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::i18n::{Lang, Words, say};
use crate::io::shorten;
use crate::run::Reason;

/// This many bytes are kept from each end of a long message or output.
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
    /// The most bytes of output, which is also the limit for any one file.
    pub output: u64,
}

/// How a run gets its input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Delivery {
    AtOnce,
    /// Each line is sent only when the program waits for one, as at a keyboard.
    LineByLine,
    /// The input is sent at once, and is also put in each of these files. What the program writes
    /// to them counts as output.
    Files(Vec<String>),
}

/// How a run ended. A limit takes priority over a signal: a program that was killed for its memory
/// did not crash.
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
    /// It exited with this code, after its language's error for reading past the end of the input.
    OutOfInput(i32),
    /// It exited with its language's error for a machine with no screen.
    NoWindow,
    /// It exited with its language's error for a missing module, which has this name.
    NoModule(String),
}

impl Ending {
    /// Returns the ending of a process that ended by itself.
    pub fn of(status: ExitStatus) -> Self {
        abnormal_ending(status).unwrap_or(Self::Exited(status.code().unwrap_or(0)))
    }

    /// Returns the reason to report for a run that failed with this ending under these limits.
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
    /// The time on the clock from the exec to the exit.
    pub elapsed: Duration,
    /// Whether it may have read its standard input. This is false only if it surely did not.
    pub read_input: bool,
    /// The start and the end of standard error.
    pub errors: String,
    /// The length of `output`. The sandbox's helper sends that many raw bytes after its line of
    /// JSON.
    pub output_length: u64,
    #[serde(skip)]
    pub output: Vec<u8>,
}

/// Reads the start and the end of a file, and leaves out the middle of a long one. The ends matter
/// most: they hold a compiler's first error and a traceback's last line.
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

/// Escapes and shortens a program's messages for display. Of more than 40 lines, it keeps the first
/// 28 and the last 10. Returns `None` if there is nothing to show.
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
    if kept.is_empty() { None } else { Some(kept) }
}

/// Returns the ending of a process that a signal ended, or `None` for any other.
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

/// Windows has no signals. It reports a crash as an exit code, such as -1073741819 for a bad
/// address.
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
