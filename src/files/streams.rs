//! Opens the standard streams as plain files, without the standard library's line buffer.

use std::fs::File;
use std::io;
use std::path::Path;

#[cfg(unix)]
fn as_file(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn as_file(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

#[cfg(not(any(unix, windows)))]
fn as_file<T>(_: T) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

/// On Linux, enlarges a pipe's buffer so that the processes at its two ends can work at the same
/// time. Any other kind of file stays as it is.
pub(super) fn widen(file: File) -> File {
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&file, 1 << 20);
    file
}

/// Opens a file for reading. `-` is standard input.
pub(crate) fn open(path: &Path) -> io::Result<File> {
    if path == Path::new("-") {
        return as_file(io::stdin());
    }
    refuse_folder(path)?;
    File::open(path)
}

/// Fails with a clear error if `path` is a folder. Linux would open it and fail later, and Windows
/// would only say that access is denied.
pub(super) fn refuse_folder(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else {
        Ok(())
    }
}

/// Whether a write failed because the reader has gone, as `head` does after its lines.
pub(crate) fn is_a_closed_pipe(error: &io::Error) -> bool {
    // Windows has a third code for this, which the standard library does not count as a broken
    // pipe.
    #[cfg(windows)]
    if error.raw_os_error() == Some(windows_sys::Win32::Foundation::ERROR_PIPE_NOT_CONNECTED as i32)
    {
        return true;
    }
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Returns standard output without a buffer. A terminal keeps the standard library's writer, since
/// its text may need converting.
pub(crate) fn standard_output() -> Box<dyn io::Write> {
    match as_file(io::stdout()) {
        Ok(file) if !io::IsTerminal::is_terminal(&file) => Box::new(widen(file)),
        _ => Box::new(io::stdout()),
    }
}
