//! Takes a class from a download to a gradebook and a page, with real compilers and a real browser.

use std::path::Path;

use predicates::str::contains;

use crate::class::{CPP, PYTHON, TEXTBOOK, expect, marks, python};
use crate::support::Folder;

fn project(path: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

#[test]
fn one_command_fills_the_example_gradebook() {
    let files = [
        "examples/course/submissions.zip",
        "examples/course/grades.csv",
    ];
    let folder = files.iter().fold(Folder::new(), |folder, name| {
        folder.with(name, project(name))
    });
    let command = "grade --detect-input --class examples/course/submissions.zip --report marks \
        --gradebook examples/course/grades.csv --column Tromino";
    let said = contains("line 9 has no submission: Student, G | 107");
    folder.tromino(command).assert().code(1).stdout(said);

    let (before, scores) = (
        folder.read(files[1]),
        ["", "", "10", "10", "10", "", "", "", ""],
    );
    let expected: String = before
        .lines()
        .zip(scores)
        .map(|(row, score)| format!("{row}{score}\n"))
        .collect();
    assert_eq!(folder.read("marks/gradebook.csv"), expected);
}

#[test]
fn the_best_of_several_programs_counts() {
    let fails_at =
        |k: u8| python("").replace("    show(k", &format!("    assert k < {k}\n    show(k"));
    let class = [
        (
            "versions/1/main.py",
            fails_at(2),
            "accepted",
            "the program `1/main.py` was tried too: runtime-error",
        ),
        (
            "versions/2/main.py",
            python(""),
            "accepted",
            "several-programs",
        ),
        (
            "halves/a.py",
            fails_at(2),
            "runtime-error",
            r#""suggested_score":66.67"#,
        ),
        (
            "halves/b.py",
            fails_at(3),
            "runtime-error",
            "the best counts: `b.py`",
        ),
        (
            "languages/a.c",
            "int main() {".into(),
            "accepted",
            r#""language":"C++""#,
        ),
        (
            "languages/b.cpp",
            CPP.into(),
            "accepted",
            "several-programs",
        ),
        (
            "unopened/draft.c",
            TEXTBOOK.replace("int main", "main main"),
            "compile-error",
            r#""score":null"#,
        ),
        (
            "unopened/final.rar",
            String::new(),
            "compile-error",
            "may hold the real work",
        ),
        (
            "draft/main.cpp",
            CPP.into(),
            "accepted",
            "built without the files",
        ),
        (
            "draft/old.cpp",
            "void unfinished(".into(),
            "accepted",
            r#""review":null"#,
        ),
        (
            "needed/main.c",
            "int main() { cover(); }".into(),
            "compile-error",
            "cover.c:1",
        ),
        (
            "needed/cover.c",
            "void cover(".into(),
            "compile-error",
            "does not compile",
        ),
        (
            "headers/src/main.cpp",
            "#include \"all.h\"".into(),
            "accepted",
            "",
        ),
        ("headers/include/all.h", CPP.into(), "accepted", ""),
        (
            "windows/src/main.cpp",
            r#"#include "..\lib\all.h""#.into(),
            "accepted",
            "`#include` paths",
        ),
        (
            "windows/Lib/All.h",
            CPP.into(),
            "accepted",
            r#""review":null"#,
        ),
        (
            "own-stdafx/main.cpp",
            "#include \"stdafx.h\"".into(),
            "accepted",
            "",
        ),
        ("own-stdafx/StdAfx.h", CPP.into(), "accepted", ""),
        ("beside/main.py", python(""), "accepted", r#""review":null"#),
        (
            "beside/old.zip",
            String::new(),
            "accepted",
            "a file was passed over",
        ),
    ];
    expect(&Folder::new(), "--k 1-3", &class);

    let term = (0..13).map(|week| (format!("class/term/{week}.py"), format!("print({week})")));
    let folder = term.fold(Folder::new(), |folder, (name, source)| {
        folder.with(&name, source)
    });
    expect(
        &folder,
        "--k 1",
        &[(
            "term/notes.md",
            "",
            "unreadable",
            "13 programs, and only 12 were tried",
        )],
    );
}

/// The assertions are in `page.py`. If `PAGE_PICTURES` names a folder, the screenshots are kept
/// there.
#[test]
fn the_page_of_a_class_of_300_works_on_a_laptop_and_a_phone() {
    let programs = [
        ("张三", python("# </pre></script><img src=x id=planted>")),
        (
            "José Ñ",
            python("").replace("r - 1, c - 1", "r - 1, (c - 1) % 4"),
        ),
        (
            "<img src=x id=planted>",
            "print('half a board')\nraise ValueError('no more')".into(),
        ),
        (
            &"long".repeat(30),
            python("").replace("    show(k", "    assert k < 4\n    show(k"),
        ),
    ];
    let folder = Folder::new();
    for number in 0..300 {
        match programs.get(number) {
            Some((name, source)) => {
                folder.write(&format!("class/{}_{name}.py", 1000 + number), source)
            }
            None => folder.write(
                &format!("class/{}_Student {number}/report.pdf", 1000 + number),
                "",
            ),
        }
    }
    let python = which::which("playwright").unwrap().with_file_name("python");
    folder.write("page.py", include_str!("page.py"));
    for lang in ["en", "zh", "ko"] {
        folder
            .tromino(&format!(
                "grade --class class --k 1-4 --lang {lang} --report {lang}"
            ))
            .assert()
            .code(1);
    }
    folder.run(python, "page.py").assert().success();
}

#[test]
fn late_work_is_graded_with_the_reports_flags_unless_it_gets_its_own() {
    let one_case =
        |case: &str| format!("{PYTHON}\nk, r, c = map(int, input().split())\nshow({case})\n");
    let folder = Folder::new()
        .with("class/a.py", one_case("k, r - 1, c - 1"))
        .with("class/own-hole.py", one_case("k, 1, 1"))
        .with("late/b.py", one_case("k, r - 1, c - 1"));
    let grade = |words: &str| {
        folder
            .tromino(&format!("grade --report marks {words}"))
            .assert()
    };
    let scores = || {
        marks(&folder)
            .values()
            .map(|entry| entry["score"].as_f64())
            .collect::<Vec<_>>()
    };
    grade("--count none --k 1-2 --points 8 class/a.py class/own-hole.py").code(1);
    grade("--update late/b.py").code(1);
    assert_eq!(scores(), [Some(8.0), Some(8.0), None]);

    grade("--update --accept-own-board class/own-hole.py").code(0);
    assert!(
        folder
            .read("marks/feedback/own-hole.py.txt")
            .contains("other flags than the class: --accept-own-board")
    );
    assert!(
        !folder
            .read("marks/feedback/a.py.txt")
            .contains("--accept-own-board")
    );
    grade("--update class/a.py class/own-hole.py")
        .code(0)
        .stdout(contains("keeps its result with --accept-own-board"));
    assert_eq!(scores(), [Some(8.0); 3]);
}

#[test]
fn only_a_real_void_main_has_its_exit_code_ignored() {
    let returns_3 = TEXTBOOK.replace("return 0;", "fputs(\"oops\", stderr); return 3;");
    let class = [
        (
            "menu.c",
            format!("void main_menu(void) {{}}\n{returns_3}"),
            "runtime-error",
            "ends-badly",
        ),
        (
            "comment.c",
            format!("// not void main()\n{returns_3}"),
            "runtime-error",
            r#""score":null"#,
        ),
    ];
    expect(&Folder::new(), "--detect-input --k 1-2", &class);
}
