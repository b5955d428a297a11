//! `verify` as each judge system calls it. The jury's answer is junk, so that reading it would
//! show.

use predicates::str::{contains, starts_with};

use crate::support::{Folder, utf16};

fn folder(output: impl AsRef<[u8]>) -> Folder {
    Folder::new()
        .with("in", "1\n1 1 1\n")
        .with("answer", "junk")
        .with("out", output)
        .with("feedback/keep", "")
}

#[test]
fn each_system_hears_each_verdict_in_its_own_way() {
    let outputs = [
        (b"*d\r\r\ndd ".to_vec(), 0),
        (utf16("\u{feff}*d\ndd\n", u16::to_le_bytes), 0),
        (b"*a\naa\n".to_vec(), 1),
        (b"k? *d\ndd\n".to_vec(), 2),
        (b"*d\ndd\n<script>%s&\x80\0\xe4\xb8\x89".to_vec(), 2),
        (b"9".repeat(1 << 20), 2),
    ];
    for (output, code) in outputs {
        let (folder, accepted) = (folder(&output), code == 0);
        let opening = ["ok ", "wrong answer ", "wrong output format "][code as usize];
        for call in [
            "testlib in out",
            "testlib in out answer",
            "testlib in out answer report",
            "hustoj in answer out",
        ] {
            let assert = folder
                .verify(&format!("--protocol {call}"))
                .assert()
                .code(code)
                .stdout("")
                .stderr(starts_with(opening));
            let (line, end) = assert
                .get_output()
                .stderr
                .split_at(assert.get_output().stderr.len() - 1);
            assert!(
                end == b"\n"
                    && line.len() < 256
                    && line
                        .iter()
                        .all(|byte| (b' '..=b'~').contains(byte) && !b"<>&%".contains(byte))
            );
        }
        assert!(folder.read("report").starts_with(opening));
        folder
            .verify("--protocol cms in answer out")
            .assert()
            .code(0)
            .stdout(if accepted { "1.0\n" } else { "0.0\n" })
            .stderr(starts_with(opening));
        folder
            .verify("--protocol lemon in out answer 25 score message")
            .assert()
            .code(0);
        assert_eq!(folder.read("score"), if accepted { "25\n" } else { "0\n" });
        assert!(folder.read("message").starts_with(opening));
        folder
            .verify("--protocol kattis in answer feedback")
            .write_stdin(output)
            .assert()
            .code(if accepted { 42 } else { 43 });
        assert_eq!(
            folder
                .read("feedback/judgemessage.txt")
                .starts_with("accepted"),
            accepted
        );
    }
}

#[test]
fn testlibs_callers_may_name_a_group_and_ask_for_xml() {
    for (output, code, outcome) in [
        ("*d\ndd\n", 0, "accepted"),
        ("*a\naa\n", 1, "wrong-answer"),
        ("<b>&", 2, "presentation-error"),
    ] {
        let folder = folder(output);
        folder
            .verify("--protocol testlib --testset tests in out --group 1 answer")
            .assert()
            .code(code);
        folder
            .verify("--protocol testlib in out answer report -appes")
            .assert()
            .code(code);
        let report = folder.read("report");
        let opening = format!(
            r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "{outcome}">"#
        );
        let message = report
            .strip_prefix(&opening)
            .unwrap()
            .strip_suffix("</result>\n")
            .unwrap();
        assert!(!message.contains(['<', '>', '&']), "{message}");
    }
    let folder = folder("");
    folder
        .verify("--protocol testlib answer out answer report -APPES")
        .assert()
        .code(3);
    assert!(folder.read("report").contains(r#"outcome = "fail""#));
}

#[test]
fn of_a_problems_validator_flags_only_ours_count() {
    let folder = folder("");
    for (flags, output, code) in [
        ("case_sensitive -x --float_tolerance 1e-6", "*d\ndd\n", 42),
        ("-x -f numbers", "0 1\n1 1\n", 42),
        ("-x --notation=numbers", "*d\ndd\n", 43),
    ] {
        folder
            .verify(&format!("--protocol kattis in answer feedback {flags}"))
            .write_stdin(output)
            .assert()
            .code(code);
    }
}

#[test]
fn a_message_is_ascii_and_is_cut_to_fit() {
    let stops_early = folder("****\n**d*\n*dd*\n****\n").with("in", "2 1 1");
    stops_early
        .verify("--protocol testlib in out")
        .assert()
        .code(1)
        .stderr(contains("no 2x2 square"));
    let folder = folder("*d\ndd\n".to_owned() + &"三".repeat(99));
    let assert = folder.verify("--protocol testlib in out").assert().code(2);
    assert_eq!(&assert.get_output().stderr[252..], b"...\n");
}

#[test]
fn lenient_undoes_strict() {
    folder("k? *d\ndd\n")
        .verify("--protocol testlib --lenient in out")
        .assert()
        .code(0);
}

#[test]
fn the_jurys_faults_are_never_a_verdict() {
    let folder = folder("*d\ndd\n");
    let calls = [
        "testlib answer out",
        "testlib in",
        "testlib --what in out",
        "testlib in out answer report fifth",
        "cms in out",
        "cms answer answer out",
        "kattis in answer missing",
        "lemon in out answer ten score message",
    ];
    for call in calls {
        folder
            .verify(&format!("--protocol {call}"))
            .assert()
            .code(3)
            .stdout("")
            .stderr(starts_with("FAIL "));
    }
}

#[cfg(unix)]
#[test]
fn kattis_lets_the_writer_finish() {
    let line = r#"{ head -c 20000000 /dev/zero; echo $? >&2; } | "$VERIFY" --protocol kattis in answer feedback"#;
    folder("").shell(line).assert().code(43).stderr("0\n");
}
