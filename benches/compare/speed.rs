//! Times the binaries against the C++ baselines, and against tools that only move the same bytes.

use anyhow::Result;

use crate::lab::{Lab, OPTIMIZED, heading};

/// Each workload has a name, the flags for `gen`, and a format.
const WORKLOADS: [(&str, &str, &str); 4] = [
    (
        "2000 boards of k = 8, letters",
        "--k 8 --cases 2000",
        "letters",
    ),
    (
        "one board of k = 14, letters",
        "--k 14 --cases 1",
        "letters",
    ),
    (
        "a million boards of k = 1 to 3",
        "--k 1-3 --cases 1000000",
        "letters",
    ),
    (
        "one board of k = 12, numbers",
        "--k 12 --cases 1",
        "numbers",
    ),
];

/// Writes `in` and `out`, and returns the argument that the baselines take for the format.
fn prepare(lab: &Lab, cases: &str, format: &'static str) -> Result<&'static str> {
    let numbered = if format == "numbers" { format } else { "" };
    lab.run(&format!(
        "./tromino gen {cases} > in && ./solver {numbered} < in > out && ./tromino -f {format} in \
         | cmp - out && sync out"
    ))?;
    Ok(numbered)
}

pub fn against_baselines(lab: &Lab) -> Result<()> {
    heading(&[
        "work",
        "solving, over C++",
        "time into a pipe, over cat's",
        "verifying, over C++",
        "time over wc -l's",
    ]);
    for (name, cases, format) in WORKLOADS {
        let numbered = prepare(lab, cases, format)?;
        let [solve, their_solve, piped, cat, verify, their_verify, wc] = lab.race([
            format!("./tromino -f {format} < in"),
            format!("./solver {numbered} < in"),
            format!("./tromino -f {format} < in | cat"),
            "cat out | cat".into(),
            "./verify in out".into(),
            format!("./checker in out {numbered}"),
            "wc -l out".into(),
        ])?;
        println!(
            "| {name} | {:.1}× | {:.2} | {:.1}× | {:.2} |",
            their_solve / solve,
            piped / cat,
            their_verify / verify,
            verify / wc
        );
    }
    Ok(())
}

pub fn exported_checker(lab: &Lab) -> Result<()> {
    for format in ["letters", "numbers"] {
        lab.run(&format!(
            "./tromino package -f {format} --k 1 --layout plain {format} && {OPTIMIZED} -o \
             {format}/checker {format}/checker.cpp"
        ))?;
    }
    heading(&["work", "the exported checker's speed, over the baseline's"]);
    for (name, cases, format) in WORKLOADS {
        let numbered = prepare(lab, cases, format)?;
        let [ours, theirs] = lab.race([
            format!("{format}/checker in out 2> /dev/null"),
            format!("./checker in out {numbered}"),
        ])?;
        println!("| {name} | {:.2}× |", theirs / ours);
    }
    Ok(())
}
