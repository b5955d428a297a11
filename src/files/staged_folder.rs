//! Several files that appear in a folder only once all of them are written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;

const STAGING: &str = ".tromino-staging-";
/// In the staging folder while its files are moved out: their names, a line each.
const MOVING: &str = ".moving";

/// Holds them in a hidden folder inside the target, from where a rename cannot fail for want of space.
pub(crate) struct StagedFolder {
    target: PathBuf,
    staging: TempDir,
    /// Each file's path, from the staging folder and later from the target.
    names: Vec<String>,
}

impl StagedFolder {
    pub fn new(target: &Path) -> io::Result<Self> {
        fs::create_dir_all(target)?;
        let staging = tempfile::Builder::new()
            .prefix(STAGING)
            .tempdir_in(target)?;
        Ok(Self {
            target: target.into(),
            staging,
            names: vec![],
        })
    }

    /// `name` is relative to the target. The file is synced, so that a crash cannot put an empty one in
    /// the place of a whole one.
    pub fn add(
        &mut self,
        name: &str,
        fill: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut file = File::create(with_its_folder(self.staging.path().join(name))?)?;
        self.names.push(name.into());
        fill(&mut file).and_then(|()| file.sync_all())
    }

    /// In the order in which they were added.
    pub fn put_in_place(self) -> io::Result<()> {
        let mut list = tempfile::NamedTempFile::new_in(&self.staging)?;
        list.write_all(self.names.join("\n").as_bytes())?;
        list.persist(self.staging.path().join(MOVING))?;
        self.names.iter().try_for_each(|name| {
            fs::rename(
                self.staging.path().join(name),
                with_its_folder(self.target.join(name))?,
            )
        })
    }

    /// Removes what an interrupted one left in `target`: its staging folder, and the files that it had moved
    /// out of there. Only for a target that was empty before it.
    pub fn undo_interrupted(target: &Path) -> io::Result<()> {
        let entries = target.read_dir().into_iter().flatten().flatten();
        for staging in entries.filter(|entry| {
            entry
                .file_name()
                .as_encoded_bytes()
                .starts_with(STAGING.as_bytes())
        }) {
            let moving = fs::read_to_string(staging.path().join(MOVING)).unwrap_or_default();
            let is_inside = |name: &&Path| {
                name.components()
                    .all(|part| matches!(part, Component::Normal(_)))
            };
            for name in moving.lines().map(Path::new).filter(is_inside) {
                let _ = fs::remove_file(target.join(name));
                for folder in name
                    .ancestors()
                    .skip(1)
                    .filter(|folder| !folder.as_os_str().is_empty())
                {
                    let _ = fs::remove_dir(target.join(folder));
                }
            }
            fs::remove_dir_all(staging.path())?;
        }
        Ok(())
    }
}

pub(crate) fn is_missing_or_empty(path: &Path) -> bool {
    !path.exists()
        || path
            .read_dir()
            .is_ok_and(|mut entries| entries.next().is_none())
}

/// Makes the folder that `path` lies in.
fn with_its_folder(path: PathBuf) -> io::Result<PathBuf> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map(|()| path)
}
