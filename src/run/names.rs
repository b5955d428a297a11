//! The parts of a path in a submission or a download, which has `/` between its folders.

/// `board.c` of `src/board.c`.
pub(crate) fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or_default()
}

/// `src/a.b.c` gives `src/a.b` and `c`. What follows a dot is no extension in `J. Lee` or `v1.0/main`.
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

/// In any letter case.
pub(crate) fn has_extension(path: &str, extension: &str) -> bool {
    split_extension(path).1.eq_ignore_ascii_case(extension)
}

/// `Main.java` is, and `ann/main.c` is not.
pub(crate) fn is_a_bare_main(path: &str) -> bool {
    split_extension(path).0.eq_ignore_ascii_case("main")
}
