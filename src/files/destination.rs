//! Writes output so that a file appears either whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::streams::{refuse_folder, standard_output, widen};

/// How many links are followed before giving up, as Linux does.
const MOST_LINKS: usize = 40;

enum Kind {
    /// Standard output, a device or a pipe, which gets each write at once.
    Direct(Box<dyn Write>),
    /// A temporary file beside the target, which replaces the target at the end.
    Staged {
        file: NamedTempFile,
        target: PathBuf,
    },
}

/// A writer that leaves an old file alone until [`Destination::finish`].
pub(crate) struct Destination(Kind);

impl Destination {
    /// Opens `path` for writing. `-` is standard output, and a device or a FIFO is written
    /// directly.
    pub fn create(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self(Kind::Direct(standard_output())));
        }
        if is_a_stream(path) {
            return Ok(Self(Kind::Direct(Box::new(widen(
                File::options().append(true).open(path)?,
            )))));
        }
        refuse_folder(path)?;
        let old = fs::metadata(path).ok();
        let target = follow_links(path)?;
        if old.is_some() {
            // A rename would replace even a write-protected file, so check that it may be written.
            File::options().write(true).open(&target)?;
        }
        let folder = target.parent().unwrap_or(Path::new(""));
        // `create_new` gives the file the usual permissions, where a temporary one would be
        // private.
        let file = tempfile::Builder::new()
            .prefix(".tromino-")
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self(Kind::Staged { file, target }))
    }

    /// Creates, fills and finishes one file.
    pub fn write(path: &Path, fill: impl FnOnce(&mut Self) -> io::Result<()>) -> io::Result<()> {
        let mut destination = Self::create(path)?;
        fill(&mut destination)?;
        destination.finish()
    }

    /// Waits until what was written is on the disk, so that a power cut cannot put an empty file in
    /// place.
    pub fn sync(&self) -> io::Result<()> {
        match &self.0 {
            Kind::Direct(_) => Ok(()),
            Kind::Staged { file, .. } => file.as_file().sync_all(),
        }
    }

    /// Puts the file in place.
    pub fn finish(self) -> io::Result<()> {
        match self.0 {
            Kind::Direct(mut writer) => writer.flush(),
            Kind::Staged { file, target } => Ok(file.into_temp_path().persist(target)?),
        }
    }
}

/// Whether `path` is a device or a pipe, which a new file must not replace.
#[cfg(not(windows))]
fn is_a_stream(path: &Path) -> bool {
    // `/dev/stdout` may lead to a plain file that the shell holds open.
    let is_held_open = ["/dev/std", "/dev/fd/", "/proc/"]
        .iter()
        .any(|start| path.to_string_lossy().starts_with(start));
    fs::metadata(path).is_ok_and(|about| !about.is_file() || is_held_open)
}

/// Windows gives every device and named pipe a full path that starts with `\\.\`, as in `\\.\NUL`
/// for `NUL`.
#[cfg(windows)]
fn is_a_stream(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|full| full.to_string_lossy().starts_with(r"\\.\"))
}

/// Returns the file that a write to `path` would land in, whether or not it exists.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(link) => path = path.parent().unwrap_or(Path::new("")).join(link),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.0 {
            Kind::Direct(writer) => writer.write(bytes),
            Kind::Staged { file, .. } => file.as_file_mut().write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Kind::Direct(writer) = &mut self.0 {
            writer.flush()
        } else {
            Ok(())
        }
    }
}
