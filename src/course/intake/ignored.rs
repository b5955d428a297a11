//! Recognises the files that come with students' work but are not part of it.

use crate::run::language;
use crate::run::names::{has_extension, last_part, split_extension};
use crate::run::source::{SourceFile, mentions};

/// Names that operating systems, editors and package managers leave behind. Any name that starts
/// with a dot is ignored too.
const IGNORED: [&str; 13] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "target",
    "venv",
    "CMakeFiles",
    "_deps",
    "site-packages",
    "ipch",
    "module-info.java",
    "package-info.java",
    "Thumbs.db",
    "desktop.ini",
];
/// Folders of build tools and of tests. A student may pick these names too, so they are not ignored
/// outright.
const SIDE_FOLDERS: [&str; 12] = [
    "build",
    "out",
    "bin",
    "obj",
    "dist",
    "env",
    "debug",
    "release",
    "x64",
    "x86",
    "nbproject",
    "tests",
];
const SIDE_FILES: [&str; 5] = [
    "setup.py",
    "conftest.py",
    "__init__.py",
    "build.rs",
    "mavenwrapperdownloader.java",
];
const TEST_FRAMEWORKS: [&str; 10] = [
    "unittest",
    "pytest",
    "junit",
    "gtest",
    "catch.hpp",
    "catch2",
    "doctest.h",
    "node:test",
    "describe(",
    "#[test]",
];
/// The file at the root of a Python virtual environment.
pub(super) const ENVIRONMENT: &str = "pyvenv.cfg";
const READS_INPUT: [&str; 7] = [
    "input(",
    "raw_input(",
    "stdin",
    "scanf",
    "scanf_s",
    "cin >>",
    "System.in",
];
const DOCUMENTS: [&str; 34] = [
    "pdf", "doc", "docx", "odt", "rtf", "wps", "hwp", "hwpx", "pages", "md", "tex", "html", "htm",
    "ppt", "pptx", "xls", "xlsx", "ods", "png", "jpg", "jpeg", "gif", "bmp", "svg", "heic", "webp",
    "mp4", "mov", "avi", "mkv", "webm", "mp3", "vsdx", "xmind",
];
const BUILT: [&str; 14] = [
    "exe", "dll", "pdb", "ilk", "idb", "obj", "o", "pch", "sdf", "ncb", "db", "class", "jar", "pyc",
];

/// Whether a file or a folder of this name is never looked at.
pub(super) fn is_ignored(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || name.starts_with("cmake-build-")
        || IGNORED.contains(&name)
}

/// Whether `path` belongs to the Python virtual environment whose `pyvenv.cfg` is at `marker`. Only
/// the environment's own subfolders count, since a project may share its folder.
pub(super) fn is_in_environment(path: &str, marker: &str) -> bool {
    let inside = marker
        .strip_suffix(ENVIRONMENT)
        .and_then(|root| path.strip_prefix(root)?.split_once('/'));
    inside.is_some_and(|(folder, _)| {
        ["bin", "scripts", "lib", "lib64", "include", "share"].contains(&&*folder.to_lowercase())
    })
}

pub(super) fn reads_input(source: &SourceFile) -> bool {
    mentions(source, &READS_INPUT)
}

fn has_extension_in(path: &str, extensions: &[&str]) -> bool {
    extensions.iter().any(|known| has_extension(path, known))
}

fn is_in_side_folder(path: &str) -> bool {
    path.rsplit('/').skip(1).any(|folder| {
        SIDE_FOLDERS
            .iter()
            .any(|known| known.eq_ignore_ascii_case(folder))
    })
}

/// Whether a file is left out of a submission's size and file limits, provided that it is not a
/// source.
pub(super) fn is_exempt_from_limits(path: &str) -> bool {
    has_extension_in(path, &DOCUMENTS) || has_extension_in(path, &BUILT) || is_in_side_folder(path)
}

/// Whether running the work by hand may have left this file behind, as it does `a.out`.
pub(super) fn is_built(path: &str) -> bool {
    has_extension_in(path, &BUILT) || last_part(path) == "a.out"
}

/// Whether a file at the top of a download is a document, such as `report.pdf` or `names.txt`.
pub(crate) fn is_a_document(name: &str) -> bool {
    let is_text = has_extension_in(name, &["txt", "csv", "tsv", "json", "xml", "log", ""]);
    is_exempt_from_limits(name) || is_text && without_txt(name) == name
}

/// Strips the `.txt` that sites and Notepad add to a source, so `main.c.txt` becomes `main.c`.
pub(crate) fn without_txt(path: &str) -> &str {
    let (rest, last) = split_extension(path);
    let inner = split_extension(rest).1;
    let hides_a_source =
        language::of_extension(inner).is_some() || language::is_a_header(inner) || inner == "ipynb";
    if last.eq_ignore_ascii_case("txt") && hides_a_source {
        rest
    } else {
        path
    }
}

/// Whether a source is a unit test or belongs to a tool. Such a file counts as a program only if
/// there is no other. Much homework is called `test.py` or `chess_test.c`, but unlike a unit test
/// it reads its input.
pub(super) fn is_auxiliary(source: &SourceFile) -> bool {
    let path = &source.name;
    let says_test = path.contains("Test")
        || path
            .split(|character: char| !character.is_alphabetic())
            .any(|word| word.starts_with("test"));
    let path = path.to_lowercase();
    let name = last_part(&path);
    let stem = split_extension(name).0;
    let is_named_as_a_test = stem.starts_with("test_")
        || ["_test", ".test", ".spec"]
            .iter()
            .any(|end| stem.ends_with(end));
    is_in_side_folder(&path)
        || SIDE_FILES.contains(&name)
        || stem == "tempcoderunnerfile"
        || stem.ends_with(".config")
        || is_named_as_a_test && !reads_input(source)
        || says_test && mentions(source, &TEST_FRAMEWORKS)
}
