//! `tromino grade --update`. The late work is documents, so no compiler runs.

use std::path::Path;

use itertools::Itertools;
use predicates::str::contains;
use serde_json::Value;

use crate::support::Folder;

const RELEASED: [&str; 6] = [
    "index.html",
    "results.csv",
    "results.json",
    "feedback/letters.cpp.txt",
    "feedback/shared-rows.py.txt",
    "feedback/textbook.c.txt",
];

/// A file of the report that the first release wrote.
fn released(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/report-v1").join(name))
        .unwrap()
}

fn with_the_released_report() -> Folder {
    RELEASED.iter().fold(Folder::new(), |folder, name| folder.with(&format!("marks/{name}"), released(name)))
}

fn entries(json: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(json).unwrap()["submissions"].as_array().unwrap().clone()
}

fn names(folder: &Folder) -> String {
    entries(&folder.read("marks/results.json")).iter().map(|entry| entry["name"].as_str().unwrap()).join(", ")
}

/// Makes each path in `words` that ends in `.pdf`. Those after `--class FOLDER` are no arguments.
fn grade(folder: &Folder, words: &str) -> assert_cmd::assert::Assert {
    words.split(' ').filter(|word| word.ends_with(".pdf")).for_each(|name| folder.write(name, ""));
    let words =
        words.split(' ').filter(|word| !(words.contains("--class") && word.ends_with(".pdf"))).join(" ");
    folder.tromino(&format!("grade --report marks {words}")).assert()
}

#[test]
fn the_first_releases_report_opens_whole() {
    let folder = with_the_released_report().with("late/textbook.c/report.pdf", "");
    grade(&folder, "--update late/textbook.c late/new.pdf")
        .code(1)
        .stdout(contains("1 replaced, 1 added and 2 kept."));
    // What an update wrote must survive the next.
    grade(&folder, "--update --lang ko late/new.pdf").code(1);
    assert_eq!(names(&folder), "letters.cpp, shared-rows.py, textbook.c, new.pdf");

    let [old, new] = [released("results.json"), folder.read("marks/results.json")].map(|json| entries(&json));
    for (old, new) in old.iter().zip(&new).take(2) {
        assert!(old.as_object().unwrap().iter().all(|(field, value)| new[field] == *value), "{new}");
        let feedback = old["feedback"].as_str().unwrap();
        assert_eq!(
            (&new["score"], folder.read(&format!("marks/{feedback}"))),
            (&Value::Null, released(feedback))
        );
    }
    assert_eq!((&new[2]["verdict"], &new[2]["score"]), (&"compile-error".into(), &0.0.into()));
    let picture =
        |page: &str| page.split("<figure>").nth(1).unwrap().split("<figcaption").next().unwrap().to_owned();
    assert_eq!(picture(&folder.read("marks/index.html")), picture(&released("index.html")));
    let sheet = folder.read("marks/results.csv");
    for (old, new) in released("results.csv").lines().zip(sheet.lines()).take(3) {
        assert!(new.starts_with(old), "{new}");
    }
}

#[test]
fn late_work_replaces_the_entry_whose_name_ends_its_path() {
    let folder = Folder::new();
    grade(&folder, "a/main.pdf b/main.pdf c.pdf").code(1);
    grade(&folder, "--update late/b/main.pdf").code(1).stdout(contains("1 replaced, 0 added"));
    grade(&folder, "--update late/d/main.pdf late/cc.pdf").code(1);
    assert_eq!(names(&folder), "a/main.pdf, b/main.pdf, c.pdf, d/main.pdf, cc.pdf");
    assert_eq!(folder.list("marks/feedback").len(), 5);

    let before = folder.read("marks/results.json");
    grade(&folder, "--update x/c.pdf y/c.pdf")
        .code(2)
        .stderr(contains("x/c.pdf and y/c.pdf would each replace c.pdf"));
    folder.write("marks/results.json", before.replace("\"cc.pdf\"", "\"main.pdf\""));
    grade(&folder, "--update late/a/main.pdf")
        .code(2)
        .stderr(contains("could replace a/main.pdf or main.pdf"));
}

#[test]
fn late_work_replaces_the_entry_with_its_id_and_the_gradebook_has_everyone() {
    let folder = Folder::new()
        .with("class/A_1_assignsubmission_file/a.pdf", "")
        .with("class/B_2_assignsubmission_file/a.pdf", "")
        .with("late/E_2_assignsubmission_file/a.pdf", "")
        .with("late/C_3_assignsubmission_file/a.pdf", "")
        .with(
            "grades.csv",
            "Identifier,Grade\nParticipant 3,\nParticipant 2,\nParticipant 1,\nParticipant 4,\n",
        );
    let gradebook = "--gradebook grades.csv --column Grade";
    grade(&folder, &format!("--class class --points 7 {gradebook}"))
        .code(1)
        .stdout(contains("line 2 has no submission"));
    let stale = contains("gradebook.csv is from an earlier run");
    grade(&folder, "--update --class late").code(1).stdout(contains("E 2 replaces B 2.")).stdout(stale);
    assert_eq!(names(&folder), "A 1, E 2, C 3");
    assert!(folder.read("marks/results.json").contains("\"points\": 7.0"));

    let again = format!("--update --points 5 {gradebook} late/C_3_assignsubmission_file");
    grade(&folder, &again).code(1).stdout(contains("out of 5, and the kept ones out of 7"));
    assert_eq!(names(&folder), "A 1, E 2, C 3");
    let filled = "Identifier,Grade\nParticipant 3,0\nParticipant 2,0\nParticipant 1,0\nParticipant 4,\n";
    assert_eq!(folder.read("marks/gradebook.csv"), filled);
}

#[test]
fn late_work_finds_its_student_however_it_is_handed_in() {
    let dated = "--class c c/20261201_100001_a/x.pdf c/20261201_100002_b/x.pdf";
    // The first run's arguments, the late one's, and the names after both.
    let stories = [
        ("--class c c/a/x.pdf c/b/x.pdf", "late/b/main.pdf", "a, b"),
        ("--class c c/a/x.pdf c/b/x.pdf", "--class late late/b/x.pdf", "a, b"),
        ("--class c c/a/x.pdf c/b/x.pdf", "late/d/main.pdf", "a, b, d/main.pdf"),
        ("--class c c/10001_a/x.pdf c/10002_b/x.pdf", "late/10002_b_again.pdf", "a 10001, b 10002"),
        ("--class c c/10001_a/x.pdf c/10002_b/x.pdf", "late/10002_b/main.pdf", "a 10001, b 10002"),
        ("--class c c/a_2_assignsubmission_file/x.pdf", "week_2/x.pdf", "a 2, x.pdf"),
        ("10001_a.pdf 10002_b.pdf", "--class late late/10002_b/x.pdf", "10001_a.pdf, b 10002"),
        (
            "--class c c/CS101_a/x.pdf c/CS101_b/x.pdf c/CS101_c/x.pdf",
            "--class late late/CS101_b/x.pdf",
            "CS101_a, CS101_b, CS101_c",
        ),
        (
            "--class c c/CS101_a/x.pdf c/CS101_b/x.pdf c/CS101_c/x.pdf",
            "--class late late/CS101_d/x.pdf",
            "CS101_a, CS101_b, CS101_c, CS101_d",
        ),
        (dated, "--class late late/20261201_100002_b/x.pdf", "20261201 a 100001, 20261201 b 100002"),
        (dated, "late/20261201_100002_b.pdf", "20261201 a 100001, 20261201 b 100002"),
        (dated, "late/20261201_b.pdf", "20261201 a 100001, 20261201 b 100002, 20261201_b.pdf"),
        (
            "--class c c/CS2026_101_a/x.pdf c/CS2026_102_b/x.pdf",
            "late/CS2026_102_b.pdf",
            "CS2026 a 101, CS2026 b 102",
        ),
    ];
    for (first, late, expected) in stories {
        let folder = Folder::new();
        grade(&folder, first).code(1);
        grade(&folder, &format!("--update {late}")).code(1);
        assert_eq!(names(&folder), expected, "{late}");
    }
}

#[test]
fn a_sections_number_is_no_id_for_late_work() {
    let folder = Folder::new();
    let class = ["CS101_100001_a", "CS101_100002_b", "CS102_100003_c", "CS102_100004_d"];
    grade(&folder, &format!("--class c {}", class.map(|name| format!("c/{name}/x.pdf")).join(" "))).code(1);
    for late in ["--class e e/CS101_e/x.pdf", "--class f f/CS101_f/x.pdf", "CS102_g.pdf", "CS102_h.pdf"] {
        grade(&folder, &format!("--update {late}")).code(1).stdout(contains("0 replaced, 1 added"));
    }
    assert!(names(&folder).ends_with("CS101_e, CS101_f, CS102_g.pdf, CS102_h.pdf"));
}

#[test]
fn what_cannot_be_updated_stays_as_it_is() {
    grade(&Folder::new(), "--update a.pdf").code(2).stderr(contains("no report to update"));
    let changes =
        [("\"version\": 1", "\"version\": 2", "a later release"), ("\"accepted\"", "\"fine\"", "`fine`")];
    for (old, new, cause) in changes {
        let json = released("results.json").replace(old, new);
        let folder = with_the_released_report().with("marks/results.json", &json);
        grade(&folder, "--update a.pdf").code(2).stderr(contains(cause));
        assert_eq!(folder.read("marks/results.json"), json);
    }

    let folder = with_the_released_report();
    let held = std::fs::File::open(folder.path("marks")).unwrap();
    rustix::fs::flock(&held, rustix::fs::FlockOperation::LockExclusive).unwrap();
    grade(&folder, "--update a.pdf").code(2).stderr(contains("another run is writing"));
}

#[test]
fn a_write_that_fails_leaves_the_old_report() {
    let folder = with_the_released_report().with("a.pdf", "");
    // Feedback fits in that many blocks, and the page does not.
    folder.shell("ulimit -f 4; \"$TROMINO\" grade --report marks --update a.pdf").assert().failure();
    RELEASED.iter().for_each(|name| assert_eq!(folder.read(&format!("marks/{name}")), released(name)));
    grade(&folder, "--update b.pdf").code(1);
    assert_eq!(names(&folder), "letters.cpp, shared-rows.py, textbook.c, b.pdf");
    assert_eq!(folder.list("marks"), ["feedback", "index.html", "results.csv", "results.json"]);
}

#[test]
fn a_run_that_was_killed_between_two_renames_is_finished_by_the_next() {
    let folder = with_the_released_report();
    grade(&folder, "--update a.pdf").code(1);
    folder.write("marks/.tromino-staging-x/results.json", folder.read("marks/results.json"));
    folder.write("marks/.tromino-staging-x/.moving", "index.html\nresults.json");
    folder.write("marks/results.json", released("results.json"));
    grade(&folder, "--update b.pdf").code(1);
    assert_eq!(names(&folder), "letters.cpp, shared-rows.py, textbook.c, a.pdf, b.pdf");
}
