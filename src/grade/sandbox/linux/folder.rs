//! The folder that a run works in: the files that it is given, those that it writes, and emptying
//! it.

use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Puts `input` in each named file. A name that clashes with an earlier one is left out.
pub(super) fn give(folder: &Path, names: &[String], input: &str) {
    for path in names.iter().map(|name| folder.join(name)) {
        let _ = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, input));
    }
}

/// Returns the longest text that the run wrote to one of those files, reading at most `most` bytes
/// of each. If a file still starts with `input`, only what follows counts.
pub(super) fn written(folder: &Path, names: &[String], input: &str, most: u64) -> Vec<u8> {
    let read = |name: &String| {
        let (path, mut bytes) = (folder.join(name), Vec::new());
        path.symlink_metadata().ok().filter(fs::Metadata::is_file)?;
        File::open(path)
            .ok()?
            .take(most)
            .read_to_end(&mut bytes)
            .ok()?;
        bytes.drain(
            ..if bytes.starts_with(input.as_bytes()) {
                input.len()
            } else {
                0
            },
        );
        Some(bytes)
    };
    names
        .iter()
        .filter_map(read)
        .max_by_key(Vec::len)
        .unwrap_or_default()
}

/// Removes everything inside the folder, however deep it is nested and whatever its modes. Returns
/// the number of folders removed.
///
/// Each inner folder is first moved to the top, so that no path grows long and no recursion deep.
pub(super) fn empty(folder: &Path) -> io::Result<u64> {
    let mut removed = 0;
    let (mut left, mut names) = (vec![folder.to_owned()], 0u64..);
    while let Some(current) = left.pop() {
        let entries: Vec<_> = current.read_dir()?.collect::<io::Result<_>>()?;
        for entry in entries {
            if !entry.file_type()?.is_dir() {
                fs::remove_file(entry.path())?;
                continue;
            }
            let mut places = names.by_ref().map(|name| folder.join(format!(".{name}")));
            let free = places
                .find(|place| place.symlink_metadata().is_err())
                .expect("names never run out");
            fs::set_permissions(entry.path(), Permissions::from_mode(0o700))?;
            fs::rename(entry.path(), &free)?;
            left.push(free);
        }
        if current != folder {
            fs::remove_dir(current)?;
            removed += 1;
        }
    }
    Ok(removed)
}
