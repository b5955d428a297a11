//! The helper process. For each line of JSON that requests a run, it replies with a line of JSON
//! and then the run's output.

use std::fs::{self, File};
use std::io::{self, BufRead, Read, Seek, Write};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use rustix::fs::{MemfdFlags, OFlags, fcntl_setfl, memfd_create};

use super::keyboard::Keyboard;
use super::{Request, confine, folder, watch};
use crate::run::{Delivery, Ending, Run, both_ends};

/// All the runs of one program together may leave this many folders behind. Nesting 3,000 and
/// clearing them away takes a second. That is within the time limit, but a hundred runs would each
/// cost it again.
const MOST_FOLDERS: u64 = 30_000;

/// Serves requests until standard input closes, then removes `scratch`.
pub(super) fn serve(scratch: &Path) -> io::Result<()> {
    let mut folders = 0;
    let served = io::stdin()
        .lock()
        .lines()
        .try_for_each(|line| reply(&serde_json::from_str(&line?)?, &mut folders));
    // Only a folder that the grader made is ours to remove, whatever this was started with.
    if scratch
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"tromino-"))
        && scratch.join("build").is_dir()
    {
        let _ = folder::empty(scratch).and_then(|_| fs::remove_dir(scratch));
    }
    served
}

/// Carries out one request and writes the reply. `folders` counts the folders that the runs so far
/// have left behind.
fn reply(request: &Request, folders: &mut u64) -> io::Result<()> {
    // Files in memory, unlike pipes, obey the limit on file size, and never make a program wait.
    let in_memory = |name| memfd_create(name, MemfdFlags::CLOEXEC).map(File::from);
    let (input, mut output, errors) = (
        in_memory("input")?,
        in_memory("output")?,
        in_memory("errors")?,
    );
    let run = run(request, &input, &output, &errors, folders)
        .map_err(|error| format!("cannot run {}: {error}", request.command[0]));
    let mut replies = io::stdout().lock();
    replies.write_all((serde_json::to_string(&run)? + "\n").as_bytes())?;
    output.rewind()?;
    let length = run.map_or(0, |run| run.output_length);
    // Exactly `output_length` bytes are sent, padded with zeros if a stray process has truncated
    // the file since.
    io::copy(
        &mut io::BufReader::with_capacity(64 << 10, output.chain(io::repeat(0)).take(length)),
        &mut replies,
    )?;
    replies.flush()
}

fn run(
    request: &Request,
    mut input: &File,
    mut output: &File,
    errors: &File,
    folders: &mut u64,
) -> io::Result<Run> {
    let (mut keyboard, mut files, mut stdin) = (None, &[][..], Stdio::from(input.try_clone()?));
    input.write_all_at(request.input.as_bytes(), 0)?;
    match &request.delivery {
        Delivery::AtOnce => {}
        Delivery::LineByLine => {
            let (keys, pipe) = Keyboard::new(&request.input)?;
            (keyboard, stdin) = (Some(keys), pipe.into());
        }
        Delivery::Files(names) => files = names,
    }
    folder::give(&request.folder, files, &request.input);
    fcntl_setfl(output, OFlags::APPEND)?;
    let mut command = Command::new(&request.command[0]);
    command
        .args(&request.command[1..])
        .current_dir(&request.folder)
        .env_clear();
    command
        .envs([("LC_ALL", "C.UTF-8"), ("OPENBLAS_NUM_THREADS", "1")])
        .envs(request.environment.clone());
    command.envs([("HOME", &request.folder), ("TMPDIR", &request.folder)]);
    command
        .stdin(stdin)
        .stdout(output.try_clone()?)
        .stderr(errors.try_clone()?);
    confine::prepare(&mut command, request)?;

    let child = command.spawn()?;
    let started = Instant::now();
    let may_fork = request.access.as_ref().is_none_or(|access| access.compiler);
    let mut ending = watch::until_it_ends(child, &request.limits, may_fork, keyboard)?;
    let elapsed = started.elapsed();
    let read_input = request.delivery != Delivery::AtOnce || input.stream_position()? > 0;

    // The board is in whichever is longer: standard output, or a file that it wrote.
    let written = folder::written(
        &request.folder,
        files,
        &request.input,
        request.limits.output + 1,
    );
    if written.len() as u64 > output.metadata()?.len() {
        output
            .set_len(0)
            .and_then(|()| output.write_all(&written))?;
    }
    if !request.keeps_files {
        *folders += folder::empty(&request.folder)?;
    }
    if *folders > MOST_FOLDERS {
        ending = Ending::Folders(MOST_FOLDERS);
    }

    let (output_length, errors_length) = (output.metadata()?.len(), errors.metadata()?.len());
    // Some languages ignore the signal for a full file, and fail or spin in some other way.
    if output_length.max(errors_length) > request.limits.output {
        ending = Ending::Output;
    }
    let output_length = if ending == Ending::Output {
        0
    } else {
        output_length
    };
    Ok(Run {
        ending,
        elapsed,
        read_input,
        errors: both_ends(&mut errors.try_clone()?)?,
        output_length,
        output: vec![],
    })
}
