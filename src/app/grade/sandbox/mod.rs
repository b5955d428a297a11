//! Runs untrusted programs, compilers too, under limits.
//!
//! Each submission gets a fresh helper process, and the helper starts every run. A child's peak memory
//! includes its parent's at the fork, so the parent must be small. It also has one thread, which makes
//! it safe to do real work between fork and exec. If the grader dies, the helper sees its pipe close,
//! kills the run and removes the scratch folder.

#[cfg(target_os = "linux")]
mod confine;
#[cfg(target_os = "linux")]
mod folder;
#[cfg(target_os = "linux")]
mod helper;
#[cfg(target_os = "linux")]
mod keyboard;
mod request;
#[cfg(target_os = "linux")]
mod syscalls;
#[cfg(target_os = "linux")]
mod watch;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

#[cfg(target_os = "linux")]
pub(crate) use helper::serve;
use tempfile::TempDir;

use crate::app::exam::Run;
pub(crate) use request::{Access, Request};

/// The first argument that makes the binary a helper. The second is the scratch folder.
pub(crate) const HELPER_ARGUMENT: &str = "--sandbox-helper";

/// There is no helper on this system.
#[cfg(not(target_os = "linux"))]
pub(crate) fn serve(_: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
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
