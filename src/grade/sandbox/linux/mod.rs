//! The sandbox on Linux: Landlock guards the files, and seccomp the system calls.
//!
//! Each submission gets a fresh helper process, and the helper starts every run. A child's peak
//! memory includes its parent's at the fork, so the parent must be small. It also has one thread,
//! which makes it safe to do real work between fork and exec. If the grader dies, the helper sees
//! its pipe close, kills the run and removes the scratch folder.

mod confine;
mod folder;
mod helper;
mod keyboard;
mod syscalls;
mod watch;

use std::fs::{self, Permissions};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};

use itertools::Itertools;
use tempfile::TempDir;

use super::{Access, REQUIREMENT, Request};
use crate::run::Run;

/// The first argument that makes the binary a helper. The second is the scratch folder.
const HELPER_ARGUMENT: &str = "--sandbox-helper";

/// Fails if programs are to be `confined` and the kernel cannot do that. Limits alone work on any
/// kernel.
pub(crate) fn check_support(confined: bool) -> io::Result<()> {
    if confined && !confine::is_supported() {
        return Err(io::Error::other(format!(
            "{REQUIREMENT}. This kernel lacks one of the two; --no-sandbox runs the programs with your own rights"
        )));
    }
    Ok(())
}

/// Does the helper's work if this process was started as one. The helper is no command of
/// `tromino`, so that it stays out of the help and the completions.
pub(crate) fn serve_if_helper() -> Option<ExitCode> {
    let [_, first, scratch] = std::env::args_os().collect_array()?;
    if first != HELPER_ARGUMENT {
        return None;
    }
    Some(if helper::serve(scratch.as_ref()).is_ok() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// Marks a built program as executable, since a linker in the sandbox may not change a file's mode.
pub(crate) fn allow_execution(program: &Path) {
    // An interpreted language leaves no such file.
    let _ = fs::set_permissions(program, Permissions::from_mode(0o700));
}

pub(crate) struct Sandbox {
    helper: Child,
    replies: BufReader<ChildStdout>,
    scratch: TempDir,
}

impl Sandbox {
    /// `binary` must call [`serve_if_helper`] when it starts.
    pub fn start(binary: &Path) -> io::Result<Self> {
        let scratch = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o700))
            .prefix("tromino-")
            .tempdir_in(std::env::temp_dir().canonicalize()?)?;
        // In a process group of its own, the helper outlives a Ctrl-C long enough to clean up.
        let mut helper = Command::new(binary)
            .process_group(0)
            .arg(HELPER_ARGUMENT)
            .arg(scratch.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let replies = BufReader::new(helper.stdout.take().expect("it is piped"));
        Ok(Self {
            helper,
            replies,
            scratch,
        })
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
