//! Snapshots over `cases/`. A new file there is a new test; `cases/README.md` has the naming rules.

use std::path::Path;
use std::process::Output;

use assert_cmd::{Command, cargo_bin_cmd};
use sha2::{Digest, Sha256};

const LONGEST_SHOWN: usize = 4096;

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// Runs in the case's folder, whose name is its format.
fn run(mut command: Command, case: &Path, words: &[&str]) -> Output {
    let folder = case.parent().unwrap();
    command.current_dir(folder).args(["-f", name(folder)]).args(words).output().unwrap()
}

fn transcript(output: &Output) -> String {
    let printed = match output.stdout.len() {
        // A mark at each line's end keeps trailing spaces and empty lines in sight.
        ..=LONGEST_SHOWN => String::from_utf8(output.stdout.clone()).unwrap().replace('\n', "¶\n"),
        length => format!(
            "{length} bytes, sha256 {}\n",
            itertools::join(Sha256::digest(&output.stdout).iter().map(|byte| format!("{byte:02x}")), "")
        ),
    };
    format!("{printed}{}exit {}\n", String::from_utf8_lossy(&output.stderr), output.status.code().unwrap())
}

#[test]
fn inputs() {
    insta::glob!("../../../cases", "*/*.in", |path| {
        let solved = run(cargo_bin_cmd!("tromino"), path, &[name(path)]);
        assert_eq!(solved.status.success(), !name(path).starts_with("bad-"), "{path:?}");
        insta::assert_snapshot!(transcript(&solved));
    });
}

#[test]
fn outputs() {
    insta::glob!("../../../cases", "*/*.out", |path| {
        let (input, what) = name(path).split_once('.').unwrap();
        let input = format!("{input}.in");
        let [teacher, judge] = ["--lenient", "--strict"]
            .map(|mode| run(cargo_bin_cmd!("verify"), path, &[mode, &input, name(path)]));
        assert_eq!(teacher.status.success(), what.starts_with("valid-"), "{path:?}");
        insta::assert_snapshot!(
            format!("{}\n--strict\n{}", transcript(&teacher), transcript(&judge)).replace('¶', "")
        );
    });
}

#[test]
fn every_preset_has_cases() {
    for preset in tromino::internal::presets() {
        assert!(
            Path::new(env!("CARGO_MANIFEST_DIR")).join("cases").join(preset.name).join("small.in").is_file(),
            "{}",
            preset.name
        );
    }
}
