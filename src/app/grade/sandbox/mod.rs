//! Runs untrusted programs, compilers too, under limits.
//!
//! Each submission gets a fresh helper process, and the helper starts every run. A child's peak memory
//! includes its parent's at the fork, so the parent must be small. It also has one thread, which makes
//! it safe to do real work between fork and exec. If the grader dies, the helper sees its pipe close,
//! kills the run and removes the scratch folder.

#[cfg(target_os = "linux")]
mod confine;
#[cfg(target_os = "linux")]
mod helper;
#[cfg(target_os = "linux")]
mod syscalls;
#[cfg(target_os = "linux")]
mod watch;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

#[cfg(target_os = "linux")]
pub use helper::serve;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

/// The first argument that makes the binary a helper. The second is the scratch folder.
pub const HELPER_ARGUMENT: &str = "--sandbox-helper";

/// There is no helper on this system.
#[cfg(not(target_os = "linux"))]
pub fn serve(_: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// What one run may use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time, of all its threads together.
    pub time: Duration,
    /// Time on the clock, for a program that sleeps or waits.
    pub wall_time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes of output, and of any one file.
    pub output: u64,
}

/// Which files a run may open.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Access {
    pub readable: Vec<PathBuf>,
    /// A compiler may also start processes and make folders.
    pub compiler: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Request {
    pub command: Vec<String>,
    /// The working directory, and the only place that it may write to.
    pub folder: PathBuf,
    pub search_path: String,
    pub input: String,
    pub limits: Limits,
    /// `None` runs it with limits alone.
    pub access: Option<Access>,
}

/// Limits come first: a program killed for its memory did not crash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Ending {
    Time,
    WallTime,
    Memory,
    Output,
    Threads,
    /// By this signal, with what it usually means.
    Killed(String),
    Exited(i32),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Run {
    pub ending: Ending,
    /// From the exec to the exit.
    pub elapsed: Duration,
    /// The start and the end of standard error.
    pub errors: String,
    /// This many bytes of standard output follow the helper's line.
    output_length: u64,
    #[serde(skip)]
    pub output: Vec<u8>,
}

pub(super) struct Sandbox {
    helper: Child,
    replies: BufReader<ChildStdout>,
    scratch: TempDir,
}

impl Sandbox {
    /// `binary` must call [`serve`] when it is given [`HELPER_ARGUMENT`].
    pub fn start(binary: &Path) -> io::Result<Self> {
        if !cfg!(target_os = "linux") {
            return Err(io::Error::other("grading needs Linux"));
        }
        let mut builder = tempfile::Builder::new();
        let mut command = Command::new(binary);
        #[cfg(unix)]
        {
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            // In a group of its own, it outlives a Ctrl-C long enough to clean up.
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
        }
        let scratch = builder.prefix("tromino-").tempdir_in(std::env::temp_dir().canonicalize()?)?;
        let mut helper = command
            .arg(HELPER_ARGUMENT)
            .arg(scratch.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let replies = BufReader::new(helper.stdout.take().expect("it is piped"));
        Ok(Self { helper, replies, scratch })
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// An error is the machine's fault, never the program's.
    pub fn run(&mut self, request: &Request) -> io::Result<Run> {
        let line = serde_json::to_string(request)? + "\n";
        self.helper
            .stdin
            .as_mut()
            .expect("it is piped")
            .write_all(line.as_bytes())
            .map_err(|_| helper_died())?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        let mut run = serde_json::from_str::<Result<Run, String>>(&reply)
            .map_err(|_| helper_died())?
            .map_err(io::Error::other)?;
        run.output.resize(run.output_length as usize, 0);
        self.replies.read_exact(&mut run.output)?;
        Ok(run)
    }
}

fn helper_died() -> io::Error {
    io::Error::other("the sandbox's helper process died")
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        // Waiting closes its input first, which ends it.
        let _ = self.helper.wait();
    }
}
