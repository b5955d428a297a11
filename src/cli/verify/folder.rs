//! `verify DIR` checks the output for each input of a folder. The checks run in parallel, and are
//! reported in order.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::arguments::VerifyArguments;
use crate::cli::shared::progress::each_file;
use crate::files::{TestFolder, open};
use crate::i18n::say;
use crate::io::{Source, escape_path};
use crate::protocol::{Answer, CALLERS_FAULT};
use crate::verify::report::FaultKind;
use crate::verify::{Outcome, Report, Verdict, Verifier};

/// One line of the output of `--json`.
#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    #[serde(flatten)]
    report: Option<&'a Report>,
    /// The error that kept this test from getting a verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

pub(super) fn run(
    arguments: &VerifyArguments,
    folder: &Path,
    output_folder: &Path,
) -> Result<Answer> {
    ensure!(
        arguments.picture.is_none(),
        "--picture draws one board, so it needs one INPUT and not a folder"
    );
    let read = |path: &Path| {
        TestFolder::read(path)
            .with_context(|| format!("cannot read the folder {}", escape_path(path)))
    };
    let verifier = arguments.verifier()?;
    let tests = read(folder)?;
    let inputs = tests.inputs();
    let outputs = if output_folder == folder {
        tests
    } else {
        read(output_folder)?
    };
    ensure!(
        !inputs.is_empty(),
        "{} has no test: no file's name ends in .in",
        escape_path(folder)
    );

    let results = each_file(&inputs, |input: &PathBuf| {
        report_on(&verifier, input, &outputs).map_err(|error| format!("{error:#}"))
    });
    let mut answer = Answer::default();
    for (input, result) in inputs.iter().zip(&results) {
        let name = &escape_path(Path::new(input.file_name().unwrap_or_default()));
        let code = match result {
            Ok(report) => report.verdict.exit_code(),
            Err(_) => CALLERS_FAULT,
        };
        // The folder's exit code is the worst of its tests' codes.
        answer.code = answer.code.max(code);
        answer.output += &match result {
            _ if arguments.json => serde_json::to_string(&Entry {
                name,
                report: result.as_ref().ok(),
                error: result.as_ref().err().map(String::as_str),
            })?,
            Ok(report) => format!(
                "{name}: {}",
                report.to_string().lines().next().unwrap_or_default()
            ),
            Err(error) => format!("{name}: error: {error}"),
        };
        answer.output.push('\n');
    }
    if !arguments.json {
        let accepted = results
            .iter()
            .flatten()
            .filter(|report| report.verdict == Verdict::Accepted)
            .count();
        answer.output += &(say!(
            verifier.0.lang,
            "tests-accepted",
            accepted,
            count = inputs.len()
        ) + "\n");
    }
    Ok(answer)
}

fn report_on(verifier: &Verifier, input: &Path, outputs: &TestFolder) -> Result<Report> {
    let source = |path: &Path| {
        open(path)
            .map(Source::from)
            .with_context(|| format!("cannot read {}", escape_path(path)))
    };
    match outputs.output_for(input) {
        Ok(output) => Ok(verifier.verify(source(input)?, source(output)?)?),
        // The output is missing. The input is still read, since a bad input outranks any verdict.
        Err(missing) => {
            let cases = verifier.verify(source(input)?, "")?.cases;
            let fault = FaultKind::NoFile(escape_path(&missing)).nowhere();
            Ok(Outcome {
                cases,
                fault: Some(fault),
                ..Outcome::default()
            }
            .into_report(&verifier.0.format, verifier.0.lang))
        }
    }
}
