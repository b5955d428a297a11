//! Grades whole classes with the machine's own compilers.

use std::io::BufReader;
use std::os::unix::fs::PermissionsExt;

use serde_json::Value;

use crate::class::{CPP, JAVA, PYTHON, TEXTBOOK, expect, grade, python};
use crate::support::{Folder, printed, utf16};

fn example_class() -> Folder {
    let folder = Folder::new();
    for entry in std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("examples/class")
        .read_dir()
        .unwrap()
        .map(Result::unwrap)
    {
        folder.write(
            &format!("class/{}", entry.file_name().display()),
            std::fs::read(entry.path()).unwrap(),
        );
    }
    folder
}

/// Asserts that `new` keeps every field of `old`. Later releases may add fields, but not drop any.
fn assert_keeps(new: &Value, old: &Value) {
    match old {
        Value::Object(fields) => fields.iter().for_each(|(name, old)| match name.as_str() {
            "version" | "name" | "verdict" | "language" | "kind" | "input" | "case" | "row"
            | "column" | "feedback" => assert_eq!(&new[name], old),
            _ => assert_keeps(
                new.get(name).unwrap_or_else(|| panic!("{name} is gone")),
                old,
            ),
        }),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(index, old)| assert_keeps(&new[index], old)),
        _ => assert_eq!(
            std::mem::discriminant(new),
            std::mem::discriminant(old),
            "{old}"
        ),
    }
}

#[test]
fn the_example_class_gets_its_recorded_results_and_a_page_that_a_browser_shows() {
    let folder = example_class();
    grade(&folder, "--detect-input");
    let [new, old] = [
        &*folder.read("marks/results.json"),
        include_str!("../fixtures/results-v1.json"),
    ]
    .map(|json| serde_json::from_str(json).unwrap());
    assert_keeps(&new, &old);

    folder.write(
        "class/<img src=x id=planted>.py",
        "print('</pre><img src=x id=planted>')",
    );
    std::fs::remove_file(folder.path("class/lists.py")).unwrap();
    grade(&folder, "--detect-input");
    let chromium = |action: &str, entry: &str| {
        let quiet = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update --disable-sync";
        let mut command = folder.run(
            "chromium",
            &format!("{quiet} --user-data-dir=profile --window-size=1200,2000 {action}"),
        );
        command.args(
            rustix::process::geteuid()
                .is_root()
                .then_some("--no-sandbox"),
        );
        printed(command.arg(format!(
            "file://{}{entry}",
            folder.path("marks/index.html").display()
        )))
    };
    let page = chromium("--dump-dom", "");
    assert!(
        page.contains("<h1>3 of 7 accepted</h1>")
            && page.contains("&lt;img src=x id=planted&gt;.py")
            && !page.contains("<img")
    );
    assert_eq!(
        (
            page.matches("<section").count(),
            page.matches("<figure>").count()
        ),
        (7, 2)
    );

    // A link to an entry opens it.
    chromium("--screenshot=page.png", "#s4");
    let mut reader = png::Decoder::new(BufReader::new(
        std::fs::File::open(folder.path("page.png")).unwrap(),
    ))
    .read_info()
    .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let channels = reader.next_frame(&mut pixels).unwrap().color_type.samples();
    let faulty_cells = pixels
        .chunks(channels)
        .filter(|pixel| pixel[..3] == [0xff, 0xb5, 0x8a])
        .count();
    assert!(faulty_cells > 2000, "{faulty_cells} pixels show a fault");
}

#[test]
fn each_verdict_comes_with_its_evidence() {
    let class: [(&str, String, &str, &str); 19] = [
        ("right.py", python(""), "accepted", "144 cases"),
        (
            "own-symbols.cpp",
            CPP.replace("'a'", "'1'").replace("'b'", "'2'").replace("'c'", "'3'").replace("'d'", "'4'"),
            "accepted",
            "",
        ),
        ("from-zero.py", python("").replace("tile = 0  # reset", "tile = -1"), "accepted", "numbered from 0"),
        ("pauses.py", python("") + "input('Press Enter')", "accepted", "waited for more input"),
        (
            "swapped.py",
            python("").replace("r - 1, c - 1", "c - 1, r - 1"),
            "wrong-answer",
            r#""input":"1\n1 1 2\n""#,
        ),
        (
            "late.py",
            python("").replace("r - 1, c - 1", "r - 1, (c - 1) % 4"),
            "wrong-answer",
            r#""input":"1\n3 1 5\n""#,
        ),
        ("counter.py", python("").replace("tile = 0  # reset", ""), "wrong-answer", "counter-not-reset"),
        (
            "stale.cpp",
            CPP.replace("board.assign(", "if (board.size() != 1u << k) board.assign("),
            "wrong-answer",
            r#""input":"2\n1 1 1\n1 1 2\n""#,
        ),
        ("silent.js", "".into(), "unreadable", "printed nothing"),
        ("syntax.py", "def (".into(), "compile-error", "SyntaxError"),
        ("types.rs", "fn main() { let _: u8 = \"\"; }".into(), "compile-error", "mismatched types"),
        ("null.c", "int main(void) { return *(volatile int *)0; }".into(), "runtime-error", "SIGSEGV"),
        ("aborts.cpp", "int main() { throw 1; }".into(), "runtime-error", "SIGABRT"),
        (
            "large.py",
            python("").replace("    show(k", "    assert k < 5\n    show(k"),
            "runtime-error",
            r#""input":"1\n5 "#,
        ),
        ("spins.c", "int main(void) { for (;;); }".into(), "time-limit", "processor time"),
        ("sleeps.py", "import time; time.sleep(99)".into(), "time-limit", "sleeping"),
        (
            "heap.java",
            "class A { public static void main(String[] a) { System.out.print(new long[1 << 28].length); } }"
                .into(),
            "memory-limit",
            "128 MiB",
        ),
        (
            "hoards.js",
            "for (const all = [];;) all.push(Buffer.alloc(1 << 20, 1));".into(),
            "memory-limit",
            "",
        ),
        (
            "floods.py",
            "while True:\n    try: print('x' * 9999)\n    except OSError: pass".into(),
            "output-limit",
            "2 MiB",
        ),
    ];
    expect(
        &Folder::new(),
        "--time-limit 1 --memory-limit 128 --output-limit 2",
        &class,
    );
}

#[test]
fn sources_work_as_students_save_them() {
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let java = JAVA
        .replace("Chessboard", "棋盘")
        .replace("int[][] board;", "int[][] board; // 覆盖");
    let class: [(&str, Vec<u8>, &str, &str); 12] = [
        ("张 三.java", gbk(&java), "accepted", ""),
        (
            "bom.java",
            format!("\u{feff}{}", JAVA.replace("public class", "class")).into(),
            "accepted",
            "",
        ),
        // The second byte of this character is a backslash.
        (
            "-o.CPP",
            gbk(&CPP.replace(
                "std::vector<std::string> board;",
                "// 淺\nstd::vector<std::string> board;",
            )),
            "accepted",
            "",
        ),
        (
            "wide.cpp",
            utf16(
                &format!("\u{feff}{CPP}").replace('\n', "\r\n"),
                u16::to_le_bytes,
            ),
            "accepted",
            "",
        ),
        (
            "old.c",
            TEXTBOOK
                .replace("int main", "void main")
                .replace("return 0;", "")
                .replace("#include <stdlib.h>", "")
                .into(),
            "accepted",
            "",
        ),
        (
            "declared.py",
            gbk(&format!(
                "# -*- coding: gbk -*-\n{}",
                python("print('棋盘覆盖')")
            )),
            "accepted",
            "",
        ),
        ("undeclared.py", gbk(&python("# 棋盘")), "accepted", ""),
        ("modules/tiles.py", PYTHON.into(), "accepted", ""),
        (
            "modules/homework.py",
            python("").replace(PYTHON, "from tiles import show").into(),
            "accepted",
            "",
        ),
        ("project/program/all.h", CPP.into(), "accepted", ""),
        (
            "project/program/one two.cpp",
            "#include \"all.h\"".into(),
            "accepted",
            "",
        ),
        ("project/__MACOSX/._one.cpp", "junk".into(), "accepted", ""),
    ];
    expect(
        &Folder::new().with("cases/1.in", "3\n3 2 5\n1 1 2\n4 16 3\n"),
        "--detect-input --cases cases",
        &class,
    );
}

#[test]
fn each_programs_own_convention_is_found_and_held_to() {
    let reading = |how: &str| {
        format!(
            "{PYTHON}\nask = lambda: map(int, input('> ').split())\nlog = lambda side: side.bit_length() - 1\n{how}\n"
        )
    };
    let class = [
        (
            "lines.py",
            reading("[n], [c], [r] = ask(), ask(), ask(); show(log(n), r, c)"),
            "accepted",
            "no count; side / column / row, from 0; one",
        ),
        (
            "last.py",
            reading("[r, c], [k] = ask(), ask(); show(k, r - 1, c - 1)"),
            "accepted",
            "no count; row column / k, from 1; one",
        ),
        (
            "commas.py",
            reading("[k], [r, c] = ask(), eval(input()); show(k, r, c)"),
            "accepted",
            "k / row,column, from 0",
        ),
        (
            "loops.py",
            reading("while True: k, r, c = ask(); show(k, r - 1, c - 1)"),
            "accepted",
            "many cases a run",
        ),
        (
            "counted.py",
            reading("for _ in range(*ask()): n, c, r = ask(); show(log(n), r - 1, c - 1)"),
            "accepted",
            "a count, then side column row, from 1; many",
        ),
        (
            "fickle.py",
            reading("k, r, c = ask(); show(k, *((r, c) if k < 4 else (c, r)))"),
            "wrong-answer",
            "row-column-swapped",
        ),
        (
            "fixed.py",
            reading("show(3, 2, 5)"),
            "wrong-answer",
            "of side 8, is a valid tiling",
        ),
        (
            "fixed-wrong.py",
            "print('0 1\\n1 2')".into(),
            "wrong-answer",
            "is not a valid tiling either",
        ),
    ];
    expect(
        &Folder::new().with("cases/1.in", "4\n3 3 6\n1 1 2\n4 16 3\n2 4 1\n"),
        "--detect-input --cases cases",
        &class,
    );
    expect(
        &Folder::new().with("cases/1.in", "3 3 6"),
        "--cases cases",
        &class[6..],
    );
}

#[test]
fn a_version_managers_shim_leads_to_the_real_program() {
    let real = printed(&mut Folder::new().shell("python3 -c 'import sys; print(sys.executable)'"));
    let folder = Folder::new()
        .with("a.py", python(""))
        .with("chosen", real)
        .with(
            "shims/python3",
            "#!/bin/sh\nread real < chosen; exec \"$real\" \"$@\"\n",
        );
    std::fs::set_permissions(
        folder.path("shims/python3"),
        PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    folder
        .tromino("grade --report marks a.py")
        .env("PATH", folder.path("shims"))
        .assert()
        .success();
    folder.write("chosen", "/missing\n");
    folder
        .tromino("grade --report marks a.py")
        .env("PATH", folder.path("shims"))
        .assert()
        .code(2);
}
