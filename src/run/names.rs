//! Splits the paths in a submission or a download, which always have `/` between their folders.

/// Returns the file name: `src/board.c` gives `board.c`.
pub(crate) fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or_default()
}

/// Splits off the extension: `src/a.b.c` gives `src/a.b` and `c`. In `J. Lee` and `v1.0/main`, what
/// follows the dot is not an extension.
pub(crate) fn split_extension(path: &str) -> (&str, &str) {
    let is_one = |text: &str| {
        text.len() <= 6
            && text
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'+')
    };
    path.rsplit_once('.')
        .filter(|(_, extension)| is_one(extension))
        .unwrap_or((path, ""))
}

/// Whether the path has this extension, in any letter case.
pub(crate) fn has_extension(path: &str, extension: &str) -> bool {
    split_extension(path).1.eq_ignore_ascii_case(extension)
}

/// Whether the path is a file named `main` with no folder. `Main.java` is one, and `ann/main.c` is
/// not.
pub(crate) fn is_a_bare_main(path: &str) -> bool {
    split_extension(path).0.eq_ignore_ascii_case("main")
}
