//! The flags that describe a format.

use predicates::str::contains;

use crate::support::{Folder, input_of, solved};

#[test]
fn a_combination_that_cannot_work_is_a_usage_error() {
    let folder = Folder::new().with("in", "1 1 1");
    let refused = [
        ("--symbols abca", "twice"),
        ("--symbols abc", "four"),
        ("--hole b", "--hole"),
        ("--notation colors --hole a", "--hole"),
        ("--hole=", "--hole"),
        ("--separator a", "--separator"),
        ("-f numbers --separator 1", "--separator"),
        ("-f numbers --hole -1 --separator -", "--separator"),
        ("--notation cells --separator=", "--width"),
        ("--first 18446744073709551615", "--first"),
        ("--first 5 --max-number 4", "--max-number"),
        ("-f luogo-p1911", "`luogu-p1911`"),
        ("-f uva", "`uva-10230`"),
    ];
    for (flags, words) in refused {
        folder
            .tromino(&format!("{flags} in"))
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(words));
        folder
            .verify(&format!("{flags} in in"))
            .assert()
            .code(3)
            .stderr(contains(words));
    }
    folder
        .tromino("-f luogu-p1228 --rows 1-2 in")
        .assert()
        .code(2)
        .stderr(contains("tile list"));
    folder.tromino("--rows 3-2 in").assert().code(2);
    folder.tromino("--columns 0-2 in").assert().code(2);
}

#[test]
fn each_presets_listed_flags_are_that_preset() {
    let folder = Folder::new();
    let listing = crate::support::printed(&mut folder.tromino("formats"));
    for preset in tromino::internal::presets() {
        let flags = listing
            .lines()
            .skip_while(|line| !line.starts_with(&format!("{}:", preset.name)))
            .nth(1)
            .unwrap();
        let input = input_of(&[crate::support::board(3, 2, 7)], &preset.format);
        let mut by_flags = folder.tromino("");
        by_flags.args(
            flags
                .replace("(no flags)", "")
                .replace("' '", "\0")
                .split_whitespace()
                .map(|word| word.replace('\0', " ").replace('\'', "")),
        );
        by_flags
            .write_stdin(input)
            .assert()
            .success()
            .stdout(solved(&[crate::support::board(3, 2, 7)], &preset.format));
    }
}

#[test]
fn numbers_that_run_together_draw_one_warning() {
    let assert = Folder::new()
        .tromino("-f clockwise")
        .write_stdin("64 1 1\n128 1 1\n256 1 1\n")
        .assert()
        .success();
    assert.stderr("warning: case 1: some numbers fill their --width and run together\n");
}

#[test]
fn a_window_is_cut_to_each_board_and_a_miss_is_said() {
    let assert = Folder::new()
        .tromino("--rows 3-9 --columns 2")
        .write_stdin("2 1 2\n1 1 1\n")
        .assert()
        .success();
    assert
        .stdout("d\nc\n")
        .stderr(contains("case 2: the window lies outside"));
}
