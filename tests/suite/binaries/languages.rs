//! `--lang` changes the words of a verdict and nothing else.

use itertools::Itertools;
use predicates::str::contains;
use serde_json::Value;

use crate::support::Folder;

const WRONG: &str = "k?\n2 2 3 3\n0 2 1 3\n4 1 1 5\n4 4 5 5\n";

fn folder() -> Folder {
    Folder::new()
        .with("tests/1.in", "2 1 2\n")
        .with("tests/1.out", WRONG)
}

#[test]
fn only_the_sentences_change() {
    let answer = |flags: &str| {
        let output = folder()
            .verify(&format!("--json {flags} tests/1.in tests/1.out"))
            .output()
            .unwrap();
        let mut json: Value = serde_json::from_slice(&output.stdout).unwrap();
        let sentences = ["/fault/message", "/hints/0/message", "/notes/0"];
        let sentences = sentences.map(|place| json.pointer_mut(place).unwrap().take().to_string());
        ((output.status.code(), json), sentences)
    };
    for lang in ["zh", "ko"] {
        let (rest, sentences) = answer(&format!("--lang {lang}"));
        assert_eq!(rest, answer("").0);
        assert!(
            sentences
                .iter()
                .all(|text| !text.contains(|sign: char| sign.is_ascii_alphabetic())),
            "{sentences:?}"
        );
    }
}

#[test]
fn a_verdict_reads_in_each_language() {
    let said = |words: String| {
        String::from_utf8(folder().verify(&words).output().unwrap().stdout).unwrap()
    };
    let calls = ["zh", "ko"]
        .into_iter()
        .cartesian_product(["tests/1.in tests/1.out", "tests"]);
    insta::assert_snapshot!(
        calls
            .map(|(lang, files)| said(format!("--lang {lang} {files}")))
            .join("\n")
    );
}

#[test]
fn a_protocol_and_the_locale_leave_it_english() {
    let judged = "--lenient --protocol testlib --lang zh tests/1.in tests/1.out";
    folder()
        .verify(judged)
        .assert()
        .code(1)
        .stderr(contains("wrong answer case 1, row 1, column 2: this cell"));
    folder()
        .verify("tests")
        .env("LC_ALL", "ko_KR.UTF-8")
        .assert()
        .stdout(contains("0 of 1 test accepted"));
}
