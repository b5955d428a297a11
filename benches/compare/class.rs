//! Measures the grader's own overhead, and how much a second job speeds it up.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::lab::{Lab, heading};

const PROGRAMS: usize = 100;

pub fn hundred_programs(lab: &Lab) -> Result<()> {
    let examples: Vec<_> = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("examples/class")
        .read_dir()?
        .map_ok(|entry| entry.path())
        .try_collect()?;
    fs::create_dir(lab.path("class"))?;
    for (index, example) in examples.iter().sorted().cycle().take(PROGRAMS).enumerate() {
        fs::copy(
            example,
            lab.path(&format!(
                "class/{index:03}-{}",
                example.file_name().unwrap_or_default().display()
            )),
        )?;
    }
    // Some of the programs are wrong, so grading exits with 1.
    let grade = |jobs: u32| {
        lab.run(&format!(
            "./tromino grade --detect-input --jobs {jobs} --report marks class/*; test $? = 1"
        ))
    };
    let with_two = grade(2)?;
    let whole = grade(1)?;

    let results: serde_json::Value =
        serde_json::from_slice(&fs::read(lab.path("marks/results.json"))?)?;
    let entries = results["submissions"]
        .as_array()
        .context("the results list no submissions")?;
    ensure!(entries.len() == PROGRAMS, "not every program was graded");
    let total = |field: &str| {
        entries
            .iter()
            .filter_map(|entry| entry[field].as_f64())
            .sum::<f64>()
    };
    let runs = total("runs");
    let own = whole - total("run_seconds");
    heading(&[
        "programs",
        "runs",
        "one job",
        "the grader's own cost a run",
        "its share of the whole",
        "two jobs, over one",
    ]);
    println!(
        "| {PROGRAMS} | {runs} | {whole:.0} s | {:.2} ms | {:.1}% | {:.2}× |",
        1000.0 * own / runs,
        100.0 * own / whole,
        whole / with_two
    );
    Ok(())
}
