//! Several files that appear in a folder only once all of them are written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;

/// The staging folder's name starts with this.
const STAGING: &str = ".tromino-staging-";
/// While the files are being moved out of the staging folder, this file in it lists their names,
/// one on each line.
const MOVING: &str = ".moving";

/// Collects files in a hidden folder inside the target. Moving them from there takes only renames,
/// which cannot fail for lack of space.
pub(crate) struct StagedFolder {
    target: PathBuf,
    staging: TempDir,
    /// Each file's path, relative to the staging folder and later to the target.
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

    /// Writes one file, whose `name` is relative to the target. The file is synced, so that a crash
    /// cannot put an empty one in the place of a whole one.
    pub fn add(
        &mut self,
        name: &str,
        fill: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> io::Result<()> {
        let path = self.staging.path().join(name);
        create_parent_folder(&path)?;
        let mut file = File::create(path)?;
        self.names.push(name.into());
        fill(&mut file)?;
        file.sync_all()
    }

    /// Moves the files into the target, in the order in which they were added.
    pub fn put_in_place(self) -> io::Result<()> {
        let mut list = tempfile::NamedTempFile::new_in(&self.staging)?;
        list.write_all(self.names.join("\n").as_bytes())?;
        list.persist(self.staging.path().join(MOVING))?;
        for name in &self.names {
            let path = self.target.join(name);
            create_parent_folder(&path)?;
            fs::rename(self.staging.path().join(name), path)?;
        }
        Ok(())
    }

    /// Removes what an interrupted run left in `target`: its staging folder, and the files that it
    /// had already moved out. Call this only for a target that was empty before that run.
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
fn create_parent_folder(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) => fs::create_dir_all(folder),
        None => Ok(()),
    }
}
