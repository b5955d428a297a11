//! `tromino grade`: grades a class, and writes its report.

use std::io::Write;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};

use super::boards::{seconds, sizes};
use super::failure::say;
use super::format_flags::FormatFlags;
use super::progress;
use crate::app::exam::Limits;
use crate::app::exam::Suite;
use crate::app::grade::report::ReportFolder;
use crate::app::grade::{Assessment, Options, grade_class};
use crate::app::parallel::processors;
use crate::format::Format;
use crate::input::DEFAULT_MAX_K;
use crate::io::escape_path;

const SOME_FAIL: u8 = 1;
const COULD_NOT_GRADE: u8 = 2;

#[derive(Args)]
#[command(after_help = "\
Exit codes: 0 all pass, 1 some fail, 2 could not grade.

Example:
  tromino grade --detect-input --report marks submissions/*")]
pub(crate) struct Class {
    /// Each a C, C++, Java, Python, JavaScript or Rust file, or a folder with one program
    #[arg(required = true, value_name = "SUBMISSION")]
    submissions: Vec<PathBuf>,
    /// The folder for index.html, results.csv, results.json and feedback/
    #[arg(long, value_name = "DIR")]
    report: PathBuf,
    /// Find how each program wants its input, in place of the format's way
    #[arg(long)]
    detect_input: bool,
    /// Accept a program that picks its own hole, or its own size too, if its boards are valid
    #[arg(long)]
    accept_own_board: bool,
    /// Read outputs as a judge does: the format's own labels, and no other text
    #[arg(long)]
    strict: bool,
    /// The boards' sizes: every hole up to k = 3, and twelve of each size above [default: 1-6]
    #[arg(long, value_name = "A-B", value_parser = sizes)]
    k: Option<RangeInclusive<u8>>,
    /// Use the cases of this folder's .in files
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Processor time for one run
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// Time on the clock for one run [default: twice the time limit and a second]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    wall_limit: Option<Duration>,
    /// Memory for one run
    #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = value_parser!(u64).range(8..=1 << 20))]
    memory_limit: u64,
    /// Output of one run
    #[arg(long, value_name = "MIB", default_value_t = 64, value_parser = value_parser!(u64).range(1..=256))]
    output_limit: u64,
    /// Submissions graded side by side [default: one for each processor]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Run the programs with your own rights, where the kernel has no Landlock or seccomp
    #[arg(long)]
    no_sandbox: bool,
    #[command(flatten)]
    format: FormatFlags,
}

pub(crate) fn run(class: &Class) -> ExitCode {
    match assess(class) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => SOME_FAIL.into(),
        Err(error) => {
            say("error", format_args!("{error:#}"));
            COULD_NOT_GRADE.into()
        }
    }
}

impl Class {
    fn suite(&self, format: &Format) -> Result<Suite> {
        let sizes = self.k.clone().unwrap_or(Suite::USUAL_SIZES);
        ensure!(*sizes.end() <= DEFAULT_MAX_K, "--k goes up to {DEFAULT_MAX_K}");
        match (&self.cases, &self.k) {
            (None, _) => Ok(Suite::of_sizes(sizes)),
            (Some(folder), None) => Suite::read(folder, format),
            (Some(folder), Some(sizes)) => Suite::read(folder, format)?
                .only(sizes)
                .with_context(|| format!("{} has no case of the sizes in --k", escape_path(folder))),
        }
    }

    fn options(&self) -> Result<Options> {
        let format = self.format.resolve()?;
        let processors = processors();
        let jobs = self.jobs.map_or(processors, NonZero::get);
        // With more jobs than processors, each must wait its turn.
        let crowding = jobs.min(self.submissions.len()).div_ceil(processors) as u32;
        let wall_time = self.wall_limit.unwrap_or((2 * self.time_limit + Duration::from_secs(1)) * crowding);
        Ok(Options {
            suite: self.suite(&format)?,
            format,
            detect_input: self.detect_input,
            strict: self.strict,
            accept_own_board: self.accept_own_board,
            limits: Limits {
                time: self.time_limit,
                wall_time,
                memory: self.memory_limit << 20,
                output: self.output_limit << 20,
            },
            jobs,
            sandboxed: !self.no_sandbox,
            helper: std::env::current_exe()?,
        })
    }
}

/// Whether all passed.
fn assess(class: &Class) -> Result<bool> {
    let (options, folder) = (class.options()?, ReportFolder::open(&class.report)?);
    let bar = progress::bar(class.submissions.len() as u64);
    bar.tick();
    let assessments = grade_class(&class.submissions, &options, |assessment| {
        bar.set_message(assessment.name.clone());
        bar.inc(1);
    })?;
    drop(bar);
    let (summary, all_pass) = (summary(&assessments), assessments.iter().all(Assessment::is_accepted));
    let page = folder.write(assessments)?;
    // The report is the result; nobody need be listening.
    let _ = writeln!(std::io::stdout(), "{summary} The report is {}", escape_path(&page));
    Ok(all_pass)
}

/// A line for each submission, then one for each that awaits review, then the counts.
fn summary(assessments: &[Assessment]) -> String {
    let line = |kind: &str, name: &str, message: &str| format!("{kind:14} {name}: {message}\n");
    let grades: String =
        assessments.iter().map(|own| line(&own.verdict.to_string(), &own.name, &own.message)).collect();
    let reviews = assessments.iter().filter_map(|own| Some((&own.name, own.review.as_ref()?)));
    let reviews: Vec<String> = reviews.map(|(name, review)| line("review", name, &review.message)).collect();
    let accepted = assessments.iter().filter(|own| own.is_accepted()).count();
    let accepted = format!("{accepted} of {} accepted.", assessments.len());
    match reviews.len() {
        0 => format!("{grades}\n{accepted}"),
        count => format!("{grades}\n{}\n{accepted} {count} to review.", reviews.concat()),
    }
}
