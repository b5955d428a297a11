//! Runs the judges' own tools on our binaries and our packages.

use predicates::str::contains;

use crate::support::{Folder, printed};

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
        folder
            .shell(&line)
            .assert()
            .code(code)
            .stdout(contains(if code == 0 {
                "test success"
            } else {
                "test failed"
            }));
    }
}

#[test]
fn problemtools_finds_no_errors() {
    for flags in [
        "",
        "-f hunnu-10432",
        "-f luogu-p1228",
        "-f uva-10230 --hole # --header {case}_%",
    ] {
        let folder = Folder::new();
        folder
            .tromino(&format!("package {flags} --layout kattis chessboard"))
            .assert()
            .success();
        folder
            .run("verifyproblem", "chessboard")
            .assert()
            .success()
            .stdout(contains(" 0 errors"));
    }
}

#[test]
fn dmojs_judge_accepts_the_solution_and_refuses_each_wrong_one() {
    for flags in ["", "-f timus-1401", "-f luogu-p1228 --count until-zero"] {
        let folder = Folder::new();
        folder
            .tromino(&format!(
                "package {flags} --layout dmoj problems/chessboard"
            ))
            .assert()
            .success();
        let compiler = printed(&mut folder.shell("command -v g++"));
        let problems = folder.path("problems/*");
        folder.write(
            "judge.yml",
            format!("problem_storage_globs: [{problems:?}]\nruntime:\n  g++17: {compiler}"),
        );
        let solutions = folder.list("problems/chessboard/solutions");
        assert_eq!(solutions.len(), 4);
        for source in solutions {
            let words = format!(
                "-c judge.yml --no-ansi --skip-self-test -e CPP17 --history history \
                 -- submit chessboard CPP17 problems/chessboard/solutions/{source} -tl 5 -ml 262144"
            );
            // Its exit code says nothing of the verdict. It prints `Test case  1 AC [0.01s ...` for
            // each.
            let log = printed(&mut folder.run("dmoj-cli", &words));
            let cases = log
                .lines()
                .filter_map(|line| line.strip_prefix("Test case"));
            let verdicts: Vec<&str> = cases
                .filter_map(|case| case.split_whitespace().nth(1))
                .collect();
            let inputs = folder
                .list("problems/chessboard")
                .into_iter()
                .filter(|name| name.ends_with(".in"));
            if source == "solution.cpp" {
                assert_eq!(verdicts, vec!["AC"; inputs.count()], "{flags}: {log}");
            } else {
                assert!(verdicts.contains(&"WA"), "{flags} {source}: {log}");
            }
        }
    }
}

#[test]
fn bapctools_finds_no_errors_or_warnings() {
    for flags in [
        "",
        "-f clockwise",
        "-f hunnu-10432",
        "-f hackerrank-puzzle-and-pc",
    ] {
        let folder = Folder::new();
        folder
            .tromino(&format!("package {flags} --layout icpc contest/chessboard"))
            .assert()
            .success();
        for command in ["validate", "run", "pdf"] {
            folder
                .run("bt", &format!("{command} -B"))
                .current_dir(folder.path("contest/chessboard"))
                // It remembers each problem's UUID, and warns of a second copy anywhere on the
                // machine.
                .envs(
                    ["TMPDIR", "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"]
                        .map(|name| (name, folder.path(""))),
                )
                .assert()
                .success();
        }
    }
}
