//! `tromino stress`, on shell scripts around our own solver.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use assert_cmd::assert::Assert;
use predicates::str::contains;

use crate::support::Folder;

fn stress(flags: &str, script: &str) -> Assert {
    let folder = Folder::new().with("program", script);
    folder
        .shell(&format!(r#""$TROMINO" stress {flags} -- sh program"#))
        .assert()
}

/// Returns a script that runs `line` and then solves one case of Timus 1401. The line may change
/// `$k`, `$row` and `$column`.
fn timus(line: &str) -> String {
    format!("read k; read row column; {line}\necho $k $row $column | \"$TROMINO\" -f timus-1401")
}

#[test]
fn a_right_program_passes_in_the_judges_layout_and_up_to_its_limit() {
    stress("-f timus-1401 --k 1-2", &timus(""))
        .success()
        .stdout("")
        .stderr("no failure in 20 cases, from k = 1 to 2\n");
    let flags = "-f baekjoon-14601 --count until-zero";
    stress(flags, &format!(r#""$TROMINO" {flags}"#))
        .success()
        .stderr(contains("from k = 1 to 7"));
}

#[test]
fn the_smallest_failing_input_is_printed() {
    let at_one_edge = timus("[ $k -ge 4 -a $row = 1 -a $column = $((1 << k - 1)) ] && row=2");
    stress("-f timus-1401 --k 4-6", &at_one_edge)
        .code(1)
        .stdout("4\n1 8\n")
        .stderr(contains("hint: "));
    let second_case = r#"awk 'NR == 3 { $2 = $2 % 2 + 1 } 1' | "$TROMINO""#;
    stress("--k 1-3", second_case)
        .code(1)
        .stdout("2\n1 1 1\n1 1 2\n")
        .stderr(contains("case 2"));
}

#[test]
fn it_reads_as_a_judge_unless_told_otherwise() {
    let prompted = r#"echo 'How many?'; "$TROMINO""#;
    stress("--k 1-2", prompted)
        .code(1)
        .stdout("1\n1 1 1\n")
        .stderr(contains("unreadable"));
    stress("--k 1-2 --lenient", prompted).success();
}

#[test]
fn a_program_that_does_not_finish_well_gets_the_true_reason() {
    for (flags, script, message) in [
        ("--time-limit 0.1", "sleep 600", "still running after 0.1 s"),
        ("", "yes", "was cut off"),
        ("", "true", "printed nothing"),
        (
            "",
            "printf 'index \\033[2J out of range' >&2; exit 7",
            "index \\u{1b}[2J out of range",
        ),
        ("", r#""$TROMINO"; exit 7"#, "exited with code 7"),
        ("", "kill -SEGV $$", "runtime error"),
    ] {
        stress(flags, script)
            .code(1)
            .stdout("1\n1 1 1\n")
            .stderr(contains(message));
    }
}

#[test]
fn it_says_when_it_cannot_run() {
    for (words, message) in [
        ("-- ./no-such-program", "no-such-program"),
        ("--k 13 -- true", "up to 12"),
        ("--k 0-1 --count until-zero -- true", "must start at 1"),
        ("-f clockwise --k 8 -- true", "--width"),
    ] {
        Folder::new()
            .tromino(&format!("stress {words}"))
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(message));
    }
}

/// The program's own child holds a FIFO open, so a read of the FIFO ends only when the child does.
#[test]
fn ctrl_c_leaves_no_child_running() {
    let folder = Folder::new().with(
        "program",
        "(echo started; sleep 60; echo survived) > fifo & wait",
    );
    folder.run("mkfifo", "fifo").assert().success();
    let mut running = Command::new(env!("CARGO_BIN_EXE_tromino"))
        .args(["stress", "--time-limit", "100", "--", "sh", "program"])
        .current_dir(folder.path(""))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let interrupt = format!("{{ read line; kill -INT {}; cat; }} < fifo", running.id());
    folder.shell(&interrupt).assert().success().stdout("");
    assert_eq!(running.wait().unwrap().signal(), Some(2));
}
