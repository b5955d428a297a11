//! The judges' own tools, on our binaries and our packages.

use predicates::str::contains;

use crate::support::Folder;

#[test]
fn oj_test_runs_both_binaries() {
    // A fresh entry in its cache keeps it from looking for updates.
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let fresh = format!(r#"{{"time": {now}, "version": "0.0.0"}}"#);
    let cache = format!(r#"{{"online-judge-tools": {fresh}, "online-judge-api-client": {fresh}}}"#);
    let folder = Folder::new()
        .with("cache/online-judge-tools/pypi.json", cache)
        .with("test/1.in", "2\n4 9 2\n1 2 1\n");
    for (solution, code) in [("$TROMINO", 0), ("$TROMINO --axes column-row", 1)] {
        let line = format!(
            r#"XDG_CACHE_HOME="$PWD/cache" oj test -c "{solution}" --judge-command "$VERIFY --protocol testlib""#
        );
        folder.shell(&line).assert().code(code).stdout(contains(if code == 0 {
            "test success"
        } else {
            "test failed"
        }));
    }
}

#[test]
fn problemtools_finds_no_errors() {
    for flags in ["", "-f hunnu-10432", "-f luogu-p1228", "-f uva-10230 --hole # --header {case}_%"] {
        let folder = Folder::new();
        folder.tromino(&format!("package {flags} --layout kattis chessboard")).assert().success();
        folder.run("verifyproblem", "chessboard").assert().success().stdout(contains(" 0 errors"));
    }
}

#[test]
fn bapctools_finds_no_errors_or_warnings() {
    for flags in ["", "-f clockwise", "-f hunnu-10432", "-f hackerrank-puzzle-and-pc"] {
        let folder = Folder::new();
        folder.tromino(&format!("package {flags} --layout icpc contest/chessboard")).assert().success();
        for command in ["validate", "run", "pdf"] {
            folder
                .run("bt", &format!("{command} -B"))
                .current_dir(folder.path("contest/chessboard"))
                // It remembers each problem's UUID, and warns of a second copy anywhere on the machine.
                .envs(
                    ["TMPDIR", "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"]
                        .map(|name| (name, folder.path(""))),
                )
                .assert()
                .success();
        }
    }
}
