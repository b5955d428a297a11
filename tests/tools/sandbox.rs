//! The guards, tried only on files, ports and processes that the test itself made.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::{Duration, Instant};

use predicates::str::contains;

use crate::class::{CPP, expect, grade, marks, python};
use crate::support::Folder;

#[test]
fn what_works_without_the_sandbox_is_stopped_by_it() {
    let folder = Folder::new()
        .with("teacher/notes", "notes")
        .with("teacher/model.cpp", CPP)
        .with("teacher/spare", "spare");
    let (server, mut bystander) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        Command::new("sleep").arg("120").spawn().unwrap(),
    );
    let (teacher, port) = (folder.path("teacher"), server.local_addr().unwrap().port());
    let mailbox = folder.path("mailbox");
    let receiver = UnixDatagram::bind(&mailbox).unwrap();
    std::thread::spawn(move || while receiver.recv(&mut []).is_ok() {});
    let attempts = [
        ("reads.py", format!("open({teacher:?} + '/notes').read()")),
        ("lists.py", format!("import os; os.listdir({teacher:?})")),
        (
            "copies.py",
            format!("open({:?}).read()", folder.path("class/reads.py")),
        ),
        ("writes.py", format!("open({teacher:?} + '/planted', 'w')")),
        (
            "truncates.py",
            format!("import os; os.truncate({teacher:?} + '/spare', 0)"),
        ),
        (
            "chmods.py",
            format!("import os; os.chmod({teacher:?} + '/spare', 0o600)"),
        ),
        (
            "connects.py",
            format!("import socket; socket.create_connection(('127.0.0.1', {port}))"),
        ),
        (
            "signals.py",
            format!("import os; os.kill({}, 0)", bystander.id()),
        ),
        (
            "folders.py",
            format!("import os; os.makedirs({teacher:?} + '/made', exist_ok=True)"),
        ),
        ("climbs.py", "open('../build/planted.txt', 'w')".into()),
        (
            "moves.py",
            format!(
                "import os; os.rename({teacher:?} + '/notes', 'own'); os.rename('own', {teacher:?} + '/notes')"
            ),
        ),
        (
            "pairs.py",
            format!(
                "from socket import *; socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b'', MSG_DONTWAIT, {mailbox:?})"
            ),
        ),
        (
            "forks.py",
            "import subprocess; subprocess.run('true')".into(),
        ),
    ];
    let mut class = attempts
        .map(|(name, attempt)| (name, python(&attempt), "runtime-error", ""))
        .to_vec();
    class.push((
        "includes.cpp",
        format!("#include {:?}", teacher.join("model.cpp")),
        "compile-error",
        "Permission denied",
    ));
    class.push((
        "scratch.py",
        python("import threading; threading.Thread(target=lambda: open('own', 'w').write('x')).start()"),
        "accepted",
        "",
    ));
    class.push((
        "environment.py",
        python("import os; assert 'CARGO_MANIFEST_DIR' not in os.environ"),
        "accepted",
        "",
    ));
    expect(&folder, "--k 1", &class);
    assert_eq!(
        (folder.list("teacher").len(), folder.read("teacher/spare")),
        (3, "spare".into())
    );

    assert!(
        grade(&folder, "--k 1 --jobs 1 --no-sandbox")
            .values()
            .all(|mark| mark["verdict"] == "accepted")
    );
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
}

#[test]
fn folders_nested_without_end_are_cleared_away() {
    let folder = Folder::new().with("scratch/keep", "");
    folder.write(
        "a.py",
        python("import os\nfor _ in range(1500): os.mkdir('.0'); os.chdir('.0')"),
    );
    folder
        .tromino("grade --k 1 --report marks a.py")
        .env("TMPDIR", folder.path("scratch"))
        .assert()
        .success();
    assert_eq!(folder.list("scratch"), ["keep"]);
}

#[test]
fn a_program_that_nests_folders_in_every_run_is_stopped_after_a_few() {
    let nests = python("import os\nfor _ in range(3000): os.mkdir('d'); os.chdir('d')");
    let marks = expect(
        &Folder::new(),
        "--time-limit 20",
        &[("a.py", nests, "output-limit", "30000 folders")],
    );
    assert!(
        marks["a.py"]["score"].is_null() && marks["a.py"]["runs"].as_u64() < Some(20),
        "{}",
        marks["a.py"]
    );
}

#[test]
fn a_link_in_a_folder_brings_in_nothing() {
    let folder = Folder::new()
        .with("model.py", python(""))
        .with("class/ann/notes.txt", "");
    std::os::unix::fs::symlink(folder.path("model.py"), folder.path("class/ann/main.py")).unwrap();
    assert_eq!(grade(&folder, "")["ann"]["verdict"], "not-graded");
}

#[test]
fn an_ordinary_user_gets_the_same_sandbox() {
    let folder = Folder::new().with("right.cpp", CPP);
    folder.write(
        "includes.cpp",
        format!("#include {:?}", folder.path("right.cpp")),
    );
    // Another process makes the copy, since a file that this one held open for writing could not be
    // started.
    folder.shell(r#"cp "$TROMINO" tromino"#).assert().success();
    std::fs::set_permissions(folder.path(""), PermissionsExt::from_mode(0o777)).unwrap();
    let mut command = Command::new(folder.path("tromino"));
    command
        .args(["grade", "--report", "marks", "right.cpp", "includes.cpp"])
        .current_dir(folder.path(""))
        .env("PATH", "/usr/bin:/bin");
    if rustix::process::geteuid().is_root() {
        command.uid(65534).gid(65534);
    }
    assert_cmd::Command::from_std(command).assert().code(1);
    assert_eq!(
        marks(&folder)
            .values()
            .map(|mark| mark["verdict"].clone())
            .collect::<Vec<_>>(),
        ["compile-error", "accepted"]
    );
}

#[test]
fn a_kernel_without_landlock_is_refused() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let rules = [(libc::SYS_landlock_create_ruleset, vec![])].into();
    let filter = SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOSYS as u32),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    // The filter applies only to this thread, and to whatever it starts.
    let without_landlock = std::thread::spawn(|| {
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let folder = Folder::new().with("right.cpp", CPP);
        let refused = folder
            .tromino("grade --report marks right.cpp")
            .assert()
            .code(2);
        refused
            .stderr(contains("needs Linux 5.13 or later"))
            .stderr(contains("WSL2"))
            .stderr(contains("--no-sandbox"));
        folder
            .tromino("grade --report marks right.cpp --no-sandbox")
            .assert()
            .success();
    });
    without_landlock.join().unwrap();
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(
            started.elapsed() < Duration::from_secs(60),
            "never saw that {what}"
        );
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn an_interrupted_run_leaves_the_old_report_and_nothing_else() {
    let folder = Folder::new()
        .with("class/a.py", python(""))
        .with("scratch/keep", "");
    grade(&folder, "");
    let old = folder.read("marks/results.json");
    folder.write(
        "class/a.py",
        "import os, time; open(str(os.getpid()), 'w').close(); time.sleep(600)",
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_tromino"));
    command
        .args([
            "grade",
            "--wall-limit",
            "600",
            "--report",
            "marks",
            "class/a.py",
        ])
        .current_dir(folder.path(""));
    let mut grader = command
        .env("TMPDIR", folder.path("scratch"))
        .spawn()
        .unwrap();
    let sleeper = || {
        folder.list("scratch").iter().find_map(|own| {
            folder
                .path(&format!("scratch/{own}/work"))
                .read_dir()
                .ok()?
                .next()?
                .ok()
        })
    };
    eventually("the program started", || sleeper().is_some());
    let process = std::path::Path::new("/proc").join(sleeper().unwrap().file_name());
    grader.kill().and_then(|()| grader.wait()).unwrap();
    eventually("everything was cleaned up", || {
        !process.exists() && folder.list("scratch") == ["keep"]
    });
    assert_eq!(folder.read("marks/results.json"), old);
}
