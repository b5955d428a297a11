//! `tromino grade`: grades a class, and writes its report.

use std::io::Write;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use itertools::Itertools;

use super::boards::{seconds, sizes};
use super::failure;
use super::format_flags::FormatFlags;
use super::{grade_summary, progress};
use crate::course::assessment::Assessment;
use crate::course::gradebook::Gradebook;
use crate::course::intake::{Download, Submission, named, read_download};
use crate::course::report::{GRADEBOOK, PAGE, ReportFolder, Results, Update};
use crate::format::Format;
use crate::grade::{Options, grade_class, sandbox};
use crate::input::DEFAULT_MAX_K;
use crate::io::escape_path;
use crate::messages::{Lang, say};
use crate::parallel::processors;
use crate::run::{Limits, Suite};

const USUAL_POINTS: f64 = 100.0;
const SOME_FAIL: u8 = 1;
const COULD_NOT_GRADE: u8 = 2;

#[derive(Args)]
#[command(after_help = "\
Exit codes: 0 all pass, 1 some fail, 2 could not grade.

Examples:
  tromino grade --detect-input --report marks submissions/*
  tromino grade --detect-input --report marks --class submissions.zip \\
      --gradebook grades.csv --column Tromino --points 10
  tromino grade --detect-input --report marks --update --class late.zip")]
pub(crate) struct Class {
    /// Each a C, C++, Java, Python, JavaScript or Rust file, a notebook, a folder or a zip
    #[arg(required_unless_present = "download", value_name = "SUBMISSION")]
    submissions: Vec<PathBuf>,
    /// The whole class, as the zip or folder from Canvas, Moodle or Blackboard, or as your own
    #[arg(long = "class", value_name = "DOWNLOAD", conflicts_with = "submissions")]
    download: Option<PathBuf>,
    /// The folder for index.html, results.csv, results.json and feedback/
    #[arg(long, value_name = "DIR")]
    report: PathBuf,
    /// Keep the report's other students, as for late work
    #[arg(long)]
    update: bool,
    /// The site's exported sheet; gradebook.csv in the report is that, with the scores
    #[arg(long, value_name = "FILE", requires = "column")]
    gradebook: Option<PathBuf>,
    /// The header of the gradebook's column for the scores, or its start
    #[arg(long, value_name = "NAME", requires = "gradebook", value_parser = header)]
    column: Option<String>,
    /// The score of an accepted program [default: 100, or with --update the report's]
    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<f64>,
    /// The language of verdicts, feedback and the page
    #[arg(long, value_name = "LANG", default_value = "en")]
    lang: Lang,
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

fn points(text: &str) -> Result<f64, &'static str> {
    let is_whole = |hundredths: f64| (hundredths - hundredths.round()).abs() < 1e-6;
    let points =
        text.parse().ok().filter(|&points| (0.01..=1e6).contains(&points) && is_whole(100.0 * points));
    points.ok_or("it must be from 0.01 to 1000000, with two decimals at most")
}

fn header(text: &str) -> Result<String, &'static str> {
    Some(text.to_owned()).filter(|text| !text.trim().is_empty()).ok_or("it must not be empty")
}

pub(crate) fn run(class: &Class) -> ExitCode {
    match assess(class) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => SOME_FAIL.into(),
        Err(error) => {
            failure::say("error", format_args!("{error:#}"));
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

    fn options(&self, submissions: usize, points: f64) -> Result<Options> {
        let format = self.format.resolve()?;
        let processors = processors();
        let jobs = self.jobs.map_or(processors, NonZero::get);
        // With more jobs than processors, each must wait its turn.
        let crowding = jobs.min(submissions).div_ceil(processors) as u32;
        let wall_time = self.wall_limit.unwrap_or((2 * self.time_limit + Duration::from_secs(1)) * crowding);
        Ok(Options {
            suite: self.suite(&format)?,
            format,
            detect_input: self.detect_input,
            strict: self.strict,
            accept_own_board: self.accept_own_board,
            points,
            lang: self.lang,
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

    fn handed_in(&self, earlier: &[Assessment]) -> Result<Download> {
        let earlier = earlier.iter().map(|entry| &entry.identity).collect_vec();
        match &self.download {
            Some(download) => read_download(download, &self.report, &earlier),
            None => named(&self.submissions, self.gradebook.is_some(), &earlier)
                .map(|submissions| Download { submissions, passed_over: vec![] }),
        }
    }
}

/// Whether all in the report passed. Whatever can be refused is refused before the first program runs.
fn assess(class: &Class) -> Result<bool> {
    sandbox::check_support(!class.no_sandbox)?;
    let (folder, lang) = (ReportFolder::open(&class.report, class.gradebook.is_some())?, class.lang);
    let earlier = class.update.then(|| folder.earlier()).transpose()?;
    let (earlier_points, earlier) =
        earlier.map(|results| (results.points, results.submissions)).unwrap_or_default();
    let points = class.points.or(earlier_points).unwrap_or(USUAL_POINTS);
    let Download { mut submissions, passed_over } = class.handed_in(&earlier)?;
    let options = class.options(submissions.len(), points)?;
    let mut remarks = grade_summary::download(&submissions, &passed_over, lang);
    let update = Update::plan(earlier, &mut submissions)?;
    let everyone = update.kept().chain(submissions.iter().map(|own| &own.identity)).collect_vec();
    let gradebook = class.gradebook.as_ref().zip(class.column.as_ref());
    let gradebook = gradebook.map(|(path, column)| Gradebook::open(path, column, &everyone)).transpose()?;
    if class.update {
        remarks += &grade_summary::update(&update, &submissions, lang);
    }
    if let Some(earlier) = earlier_points.filter(|&earlier| earlier != points) {
        remarks += &(say!(lang, "summary-other-points", points, earlier) + "\n");
    }

    let assessments = graded(&submissions, &options)?;
    let mut said = grade_summary::grades(&assessments, lang);
    let mut results = Results::new(earlier_points.unwrap_or(points), update.apply(assessments));
    let (filled, copy) =
        (gradebook.map(|own| own.filled(&results.submissions)), class.report.join(GRADEBOOK));
    match &filled {
        Some(filled) => said += &grade_summary::gradebook(filled, &copy, lang),
        None if copy.exists() => {
            said += &(say!(lang, "summary-stale-gradebook", path = escape_path(&copy)) + "\n")
        }
        None => {}
    }
    folder.write(&mut results, filled.map(|filled| filled.bytes), lang)?;
    let counts = grade_summary::counts(&results.submissions, &class.report.join(PAGE), lang);
    // The report is the result; nobody need be listening.
    let _ = write!(std::io::stdout(), "{said}{remarks}{counts}");
    Ok(results.submissions.iter().all(Assessment::is_accepted))
}

fn graded(submissions: &[Submission], options: &Options) -> Result<Vec<Assessment>> {
    let bar = progress::bar(submissions.len() as u64);
    bar.tick();
    grade_class(submissions, options, |assessment| {
        bar.set_message(assessment.identity.name.clone());
        bar.inc(1);
    })
}
