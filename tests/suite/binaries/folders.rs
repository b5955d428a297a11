//! Folders of tests: `gen --out-dir`, `tromino --out-dir` and `verify DIR`.

use itertools::Itertools;
use predicates::str::contains;

use crate::support::{ANSWER, Folder, SAMPLE, printed};

fn solved_folder() -> Folder {
    let folder = Folder::new();
    folder
        .tromino("gen --k 1-4 --cases 11 --out-dir tests")
        .assert()
        .success()
        .stdout("");
    folder
        .tromino("--out-dir tests tests")
        .assert()
        .success()
        .stdout("")
        .stderr("");
    folder
}

#[test]
fn each_case_gets_a_file_and_each_file_its_answer() {
    let folder = solved_folder();
    let together = printed(&mut folder.tromino("gen --k 1-4 --cases 11"));
    for (number, case) in (1..).zip(together.lines().skip(1)) {
        assert_eq!(
            folder.read(&format!("tests/{number}.in")),
            format!("1\n{case}\n")
        );
        assert_eq!(
            folder.read(&format!("tests/{number}.out")),
            printed(&mut folder.tromino(&format!("tests/{number}.in")))
        );
    }
    assert_eq!(folder.list("tests").len(), 22);
}

#[test]
fn gen_replaces_no_other_test() {
    let folder = solved_folder();
    let before = folder.read("tests/1.in");
    folder
        .tromino("gen --k 1-4 --cases 12 --out-dir tests")
        .assert()
        .success();
    folder
        .tromino("gen --k 5 --cases 13 --out-dir tests")
        .assert()
        .code(1)
        .stderr(contains("is another test"));
    assert_eq!(
        (
            folder.read("tests/1.in"),
            folder.path("tests/13.in").exists()
        ),
        (before, false)
    );
    folder
        .tromino("gen --k 9 --every-hole --out-dir many")
        .assert()
        .code(2)
        .stderr(contains("100000 files"));
}

#[test]
fn a_bad_input_is_named_and_leaves_no_half_answer() {
    let folder = Folder::new()
        .with("a.in", SAMPLE)
        .with("b.in", "2\n1 1 1\n1 3 3\n")
        .with("c.txt", SAMPLE);
    let assert = folder
        .tromino("--out-dir out a.in b.in missing.in c.txt")
        .assert()
        .code(1);
    assert
        .stderr(contains("b.in: line 3"))
        .stderr(contains("missing.in"))
        .stderr(contains("2 of 4 inputs"));
    assert_eq!(
        (folder.list("out"), folder.read("out/c.out")),
        (vec!["a.out".into(), "c.out".into()], ANSWER.into())
    );
}

#[test]
fn no_output_takes_the_place_of_an_input_or_of_another() {
    let folder = Folder::new()
        .with("a/1.in", SAMPLE)
        .with("b/1.IN", SAMPLE)
        .with("a/2.out", SAMPLE);
    std::fs::hard_link(folder.path("a/1.in"), folder.path("b/1.out")).unwrap();
    for (words, message) in [
        ("a/1.in b/1.IN", "--out-dir"),
        ("--out-dir c a b", "would both be answered"),
        ("--out-dir a a/1.in a/2.out", "would replace the input"),
        ("--out-dir c -", "needs input files"),
    ] {
        folder
            .tromino(words)
            .assert()
            .code(2)
            .stderr(contains(message));
    }
    #[cfg(unix)]
    folder
        .tromino("--out-dir b a/1.in")
        .assert()
        .code(2)
        .stderr(contains("would replace the input"));
    assert_eq!(
        (folder.list(""), folder.list("a").len()),
        (vec!["a".into(), "b".into()], 2)
    );
    assert_eq!([folder.read("a/1.in"), folder.read("a/2.out")], [SAMPLE; 2]);
}

#[test]
fn verdicts_come_in_natural_order_and_the_worst_is_the_exit_code() {
    let folder = solved_folder();
    let lines = (1..=11)
        .map(|number| format!("{number}.in: accepted: 1 valid tiling\n"))
        .join("");
    folder
        .verify("tests")
        .assert()
        .code(0)
        .stdout(lines + "11 of 11 tests accepted\n");

    folder.write("tests/2.in", "1 1 1\n");
    folder.write("tests/2.out", "*a\naa\n");
    folder
        .verify("tests")
        .assert()
        .code(1)
        .stdout(contains("2.in: wrong answer"))
        .stdout(contains("10 of 11"));
    std::fs::rename(folder.path("tests/10.out"), folder.path("tests/10.ans")).unwrap();
    folder
        .verify("tests")
        .assert()
        .code(2)
        .stdout(contains("10.in: unreadable"))
        .stdout(contains("10.out is missing"));
    folder.write("tests/3.in", "1 9 9\n");
    let json = folder
        .verify("--json tests")
        .assert()
        .code(3)
        .get_output()
        .stdout
        .clone();
    let entries: Vec<serde_json::Value> = serde_json::Deserializer::from_slice(&json)
        .into_iter()
        .try_collect()
        .unwrap();
    let seen = [0, 1, 2, 9]
        .map(|index| format!("{} {}", entries[index]["name"], entries[index]["verdict"]));
    assert_eq!(
        seen,
        [
            r#""1.in" "accepted""#,
            r#""2.in" "wrong-answer""#,
            r#""3.in" null"#,
            r#""10.in" "unreadable""#
        ]
    );
    assert!(entries[2]["error"].as_str().unwrap().contains("line 1"));
}

#[test]
fn outputs_may_be_answers_lie_elsewhere_or_be_in_capitals() {
    let folder = Folder::new()
        .with("tests/A.IN", SAMPLE)
        .with("tests/._A.IN", "\0")
        .with("tests/A.ans", ANSWER);
    folder
        .verify("tests")
        .assert()
        .code(0)
        .stdout(contains("1 of 1 test accepted"));
    folder.write("mine/A.OUT", ANSWER.replace("*d\ndd", "*a\naa"));
    folder.verify("tests mine").assert().code(1);
    folder
        .verify("mine")
        .assert()
        .code(3)
        .stderr(contains("has no test"));
}
