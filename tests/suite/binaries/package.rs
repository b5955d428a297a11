//! `tromino package`, as far as it can be tried with no C++ compiler. The rest is in `tests/tools`.

use itertools::Itertools;
use predicates::str::contains;

use crate::support::Folder;

fn tree(folder: &Folder, name: &str) -> Vec<(String, Vec<u8>)> {
    let inside = |entry: String| {
        let path = format!("{name}/{entry}");
        match std::fs::read(folder.path(&path)) {
            Ok(content) => vec![(entry, content)],
            Err(_) => tree(folder, &path)
                .into_iter()
                .map(|(below, content)| (format!("{entry}/{below}"), content))
                .collect(),
        }
    };
    folder.list(name).into_iter().flat_map(inside).collect()
}

#[test]
fn each_layout_is_as_recorded_and_the_same_every_time() {
    for (layout, format) in [
        ("kattis", "letters"),
        ("icpc", "hunnu-10432"),
        ("plain", "luogu-p1228"),
        ("dmoj", "timus-1401 --count until-zero"),
    ] {
        let folder = Folder::new();
        for name in ["one", "two"] {
            folder
                .tromino(&format!(
                    "package -f {format} --k 1-4 --layout {layout} {name}"
                ))
                .assert()
                .success()
                .stderr("");
        }
        let files = tree(&folder, "one");
        assert!(files == tree(&folder, "two"));
        let is_prose = |name: &str| {
            [".yaml", ".yml", ".tex", ".md", ".ini"]
                .iter()
                .any(|ending| name.ends_with(ending))
        };
        let shown = |(name, content): &(String, Vec<u8>)| {
            if is_prose(name) {
                format!("{name}:\n{}", String::from_utf8_lossy(content))
            } else {
                name.clone()
            }
        };
        insta::assert_snapshot!(layout, files.iter().map(shown).join("\n"));
    }
}

#[test]
fn the_cases_reach_k_1_the_corners_the_centre_and_the_largest_size() {
    for format in ["letters", "timus-1401"] {
        let folder = Folder::new();
        folder
            .tromino(&format!(
                "package -f {format} --case-lines 1 --k 1-9 --layout plain p"
            ))
            .assert()
            .success();
        let inputs = folder
            .list("p")
            .into_iter()
            .filter(|name| name.ends_with(".in"))
            .collect_vec();
        let cases = inputs
            .iter()
            .map(|name| folder.read(&format!("p/{name}")))
            .join("");
        for case in [
            "1 1 1", "1 2 2", "7 1 128", "7 128 1", "7 64 65", "7 65 65", "9 1 2",
        ] {
            assert!(cases.lines().contains(&case), "{format}: {case}");
        }
        for name in inputs {
            folder
                .verify(&format!(
                    "-f {format} --exact p/{name} p/{}",
                    name.replace(".in", ".out")
                ))
                .assert()
                .success();
        }
    }
}

#[test]
fn the_sizes_go_up_to_the_judges_limit() {
    for (format, sizes) in [
        ("letters", "1 to 8"),
        ("baekjoon-14601", "1 to 7"),
        ("timus-1401", "1 to 9"),
    ] {
        Folder::new()
            .tromino(&format!("package -f {format} --layout plain p"))
            .assert()
            .success()
            .stdout(contains(sizes));
    }
}

#[test]
fn an_interrupted_package_blocks_no_other() {
    let package = |folder: &Folder| folder.tromino("package --k 1 --layout plain p").assert();
    let clean = Folder::new();
    package(&clean).success();
    let while_writing = Folder::new().with("p/.tromino-staging-x/data/1.in", "half");
    let while_moving = || {
        Folder::new()
            .with("p/.tromino-staging-x/.moving", "data/1.in\n../mine\n2.in")
            .with("p/data/1.in", "moved")
            .with("mine", "kept")
    };
    for folder in [&while_writing, &while_moving()] {
        package(folder).success();
        assert!(tree(folder, "p") == tree(&clean, "p"));
    }
    let with_users_files = while_moving().with("p/data/notes", "kept");
    package(&with_users_files)
        .code(1)
        .stderr(contains("not an empty folder"));
    assert_eq!(
        [
            with_users_files.read("p/data/notes"),
            with_users_files.read("mine")
        ],
        ["kept"; 2]
    );
}

#[test]
fn it_refuses_what_a_judge_could_not_use_and_never_writes_over_a_file() {
    let folder = Folder::new().with("taken/notes", "mine");
    folder
        .tromino("package --layout plain taken")
        .assert()
        .code(1)
        .stderr(contains("not an empty folder"));
    let refused = [
        ("-f clockwise --k 1-8 --layout plain", "--width"),
        ("-f baekjoon-14601 --k 8 --layout icpc", "--max-number"),
        ("-f numbers --separator= --layout kattis", "--separator"),
        ("--k 1-13 --layout plain", "--k"),
        ("--layout icpc --protocol cms", "--layout plain"),
    ];
    for (words, message) in refused {
        folder
            .tromino(&format!("package {words} new"))
            .assert()
            .code(2)
            .stderr(contains(message));
    }
    assert_eq!(
        (folder.list(""), folder.list("taken")),
        (vec!["taken".into()], vec!["notes".into()])
    );
    folder
        .tromino("package -f clockwise --layout kattis my-problem")
        .assert()
        .success()
        .stdout(contains("k = 1 to 7"))
        .stderr(contains("short name"));
}
