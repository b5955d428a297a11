//! Several files that appear in a folder only once all of them are written.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

/// Holds them in a hidden folder inside the target, from where a rename cannot fail for want of space.
pub(crate) struct StagedFolder {
    target: PathBuf,
    staging: TempDir,
    /// Where each goes. Until then it is named by its index.
    paths: Vec<PathBuf>,
}

impl StagedFolder {
    pub fn new(target: &Path) -> io::Result<Self> {
        fs::create_dir_all(target)?;
        let staging = tempfile::Builder::new().prefix(".tromino-").tempdir_in(target)?;
        Ok(Self { target: target.into(), staging, paths: vec![] })
    }

    /// `name` is relative to the target. The file is synced, so that a crash cannot put an empty one in
    /// the place of a whole one.
    pub fn add(&mut self, name: &str, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
        let mut file = File::create(self.staging.path().join(self.paths.len().to_string()))?;
        self.paths.push(self.target.join(name));
        fill(&mut file).and_then(|()| file.sync_all())
    }

    /// In the order in which they were added.
    pub fn put_in_place(self) -> io::Result<()> {
        self.paths.iter().filter_map(|path| path.parent()).try_for_each(fs::create_dir_all)?;
        let staged = |index: usize| self.staging.path().join(index.to_string());
        self.paths.iter().enumerate().try_for_each(|(index, path)| fs::rename(staged(index), path))
    }
}

pub(crate) fn is_missing_or_empty(path: &Path) -> bool {
    !path.exists() || path.read_dir().is_ok_and(|mut entries| entries.next().is_none())
}
