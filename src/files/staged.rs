//! A file that is written beside its target, and then takes its place in one step.
//!
//! On Linux it has no name until then, so even a killed run leaves nothing behind.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

pub(super) struct Staged {
    file: File,
    name: Option<TempPath>,
    target: PathBuf,
}

fn folder_of(target: &Path) -> &Path {
    target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Has `make` create something under a fresh name beside `target`.
fn named<T>(target: &Path, make: impl FnMut(&Path) -> io::Result<T>) -> io::Result<(T, TempPath)> {
    Ok(Builder::new().prefix(".tromino-").make_in(folder_of(target), make)?.into_parts())
}

impl Staged {
    pub fn beside(target: PathBuf) -> io::Result<Self> {
        if let Some(file) = unnamed::create(folder_of(&target)) {
            return Ok(Self { file, name: None, target });
        }
        let (file, name) = named(&target, |path| File::create_new(path))?;
        Ok(Self { file, name: Some(name), target })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub fn put_in_place(self) -> io::Result<()> {
        let name = match self.name {
            Some(name) => name,
            // A target that is not there yet can be given its name at once.
            None if unnamed::link(&self.file, &self.target).is_ok() => return Ok(()),
            None => named(&self.target, |path| unnamed::link(&self.file, path))?.1,
        };
        drop(self.file);
        name.persist(self.target).map_err(|failure| failure.error)
    }
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::os::fd::AsRawFd;
    use std::sync::OnceLock;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    use super::{File, Path, io};

    fn own_path(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }

    /// `None` where the file system has no such files, or `/proc` is not there to name it later.
    pub fn create(folder: &Path) -> Option<File> {
        let file =
            open(folder, OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC, Mode::from(0o666)).ok()?.into();
        static CAN_BE_NAMED: OnceLock<bool> = OnceLock::new();
        CAN_BE_NAMED.get_or_init(|| Path::new(&own_path(&file)).exists()).then_some(file)
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(linkat(CWD, own_path(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use super::{File, Path, io};

    pub fn create(_: &Path) -> Option<File> {
        None
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
