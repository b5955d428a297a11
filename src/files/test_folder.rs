//! A folder of tests as judges keep them: `NAME.in`, with `NAME.out` or `NAME.ans`, in any letter
//! case.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

pub(crate) struct TestFolder {
    path: PathBuf,
    /// The files, by their stem and their extension in lower case. Both `1.in` and `1.IN` may
    /// exist, so a key can have several.
    files: HashMap<(OsString, OsString), Vec<PathBuf>>,
    /// The extension of the outputs. It is `ans`, that of the jury's answers, only if the folder
    /// has such files and no `.out` file at all.
    answers: &'static str,
}

impl TestFolder {
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut files: HashMap<_, Vec<_>> = HashMap::new();
        for entry in path.read_dir()? {
            let file = entry?.path();
            // macOS leaves a `._1.in` beside each `1.in` of an archive.
            if let (Some(stem), Some(extension)) = (file.file_stem(), file.extension())
                && !stem.as_encoded_bytes().starts_with(b"._")
            {
                files
                    .entry((stem.into(), extension.to_ascii_lowercase()))
                    .or_default()
                    .push(file);
            }
        }
        let has = |wanted: &str| files.keys().any(|(_, extension)| extension == wanted);
        let answers = if has("ans") && !has("out") {
            "ans"
        } else {
            "out"
        };
        Ok(Self {
            path: path.into(),
            files,
            answers,
        })
    }

    /// Returns the inputs in natural order, so `2.in` comes before `10.in`.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let inputs = self
            .files
            .iter()
            .filter(|((_, extension), _)| extension == "in")
            .flat_map(|(_, paths)| paths);
        let mut inputs: Vec<PathBuf> = inputs.cloned().collect();
        inputs.sort();
        inputs.sort_by(|one, other| alphanumeric_sort::compare_os_str(stem(one), stem(other)));
        inputs
    }

    /// Returns the output whose name matches `input`. If there is none, the error is the path that
    /// it should have.
    pub fn output_for(&self, input: &Path) -> Result<&Path, PathBuf> {
        let found = self
            .files
            .get(&(stem(input).into(), self.answers.into()))
            .and_then(|paths| paths.iter().max());
        found.map(PathBuf::as_path).ok_or_else(|| {
            self.path
                .join(input.file_name().unwrap_or_default())
                .with_extension(self.answers)
        })
    }
}

fn stem(path: &Path) -> &OsStr {
    path.file_stem().unwrap_or_default()
}
