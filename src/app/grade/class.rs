//! Builds, runs and assesses a whole class.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::assessment::Assessment;
use super::examine::examine;
use super::language::LANGUAGES;
use super::options::Options;
use super::program::{NotBuilt, Program};
use super::runner::Runner;
use super::sandbox::Ending;
use super::submission::{self, SourceFile, Submission};
use super::toolchain::Toolchain;
use crate::io::{escape_path, shorten};
use crate::messages::Reason;

/// Assesses each submission, in the order given. `finished` hears of each as it is done.
///
/// An error is the teacher's or the machine's: nothing that a submission does causes one.
pub(crate) fn grade_class(
    paths: &[PathBuf],
    options: &Options,
    finished: impl Fn(&Assessment) + Sync,
) -> Result<Vec<Assessment>> {
    let submissions = submission::collect(paths)?;
    let largest = options
        .suite
        .batches
        .iter()
        .map(|batch| batch.iter().map(|board| options.format.size_bound(board.k())).sum())
        .max();
    ensure!(
        largest <= Some(options.limits.output),
        "a right answer to these cases is larger than --output-limit"
    );

    let language = |submission: &Submission| submission.program.as_ref().ok().map(|(language, _)| *language);
    let first_of_each = submissions
        .iter()
        .filter_map(|submission| Some((language(submission)?, submission)))
        .unique_by(|(language, _)| *language);
    let toolchains = side_by_side(first_of_each.collect(), options.jobs, |(language, submission)| {
        let ready = ready_toolchain(language, &submissions, options);
        Ok((
            language,
            ready.with_context(|| {
                format!("cannot grade {}, such as {}", LANGUAGES[language].name, submission.name)
            })?,
        ))
    })?;
    let toolchains = BTreeMap::from_iter(toolchains);

    let queue =
        submissions.iter().enumerate().sorted_by_key(|(_, submission)| language(submission)).collect();
    let assessments = side_by_side(queue, options.jobs, |(index, submission)| {
        let toolchain = language(submission).map(|language| &toolchains[&language]);
        let assessment = assess(submission, toolchain, options)
            .with_context(|| format!("cannot grade {}", submission.name))?;
        finished(&assessment);
        Ok((index, assessment))
    })?;
    Ok(assessments.into_iter().sorted_by_key(|(index, _)| *index).map(|(_, assessment)| assessment).collect())
}

/// Works through `items` in order on `jobs` threads, and stops at the first error.
fn side_by_side<T: Send, U: Send>(
    items: Vec<T>,
    jobs: usize,
    work: impl Fn(T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let jobs = jobs.min(items.len());
    let queue = Mutex::new(items.into_iter());
    let next = || queue.lock().expect("no thread panics while it holds the queue").next();
    let worker = || {
        std::iter::from_fn(next)
            .map(&work)
            .collect::<Result<Vec<U>>>()
            .inspect_err(|_| while next().is_some() {})
    };
    std::thread::scope(|scope| {
        let workers = (0..jobs).map(|_| scope.spawn(worker)).collect_vec();
        workers.into_iter().map(|worker| worker.join().expect("a worker panicked")).flatten_ok().collect()
    })
}

/// Tries the toolchain on a trivial program, so that a broken one never becomes a student's verdict.
fn ready_toolchain(language: usize, submissions: &[Submission], options: &Options) -> Result<Toolchain> {
    let toolchain = Toolchain::find(&LANGUAGES[language])?;
    let private = submissions.iter().map(|submission| submission.path.clone()).chain([std::env::temp_dir()]);
    for path in private.filter_map(|path| path.canonicalize().ok()).filter(|_| options.sandboxed) {
        if let Some(open) = toolchain.readable.iter().find(|open| path.starts_with(open)) {
            bail!(
                "{} is inside {}, which every program may read; move it elsewhere",
                escape_path(&path),
                escape_path(open)
            );
        }
    }
    let language = toolchain.language;
    let trivial = SourceFile {
        name: format!("main.{}", language.extensions[0]),
        text: language.trivial.into(),
        compiled: true,
    };
    let mut program = Program::new(&toolchain, options)?;
    if let Err(NotBuilt { details, .. }) = program.build(vec![trivial])? {
        bail!(
            "{} cannot build an empty program here: {}",
            escape_path(&toolchain.tool),
            shorten(details, 600)
        );
    }
    let run = Runner::run(&mut program, String::new(), options.limits)?;
    let said = shorten([run.errors.as_bytes(), &run.output].concat(), 600);
    ensure!(
        run.ending == Ending::Exited(0),
        "even an empty program fails under these limits ({:?}): {said}",
        run.ending
    );
    drop(program);
    Ok(toolchain)
}

fn assess(submission: &Submission, toolchain: Option<&Toolchain>, options: &Options) -> Result<Assessment> {
    let assessment = match submission.sources() {
        Ok(sources) => {
            let mut program = Program::new(toolchain.expect("each language has its toolchain"), options)?;
            let assessment = match program.build(sources)? {
                Ok(()) => examine(&mut program, options)?,
                Err(NotBuilt { why, details }) => {
                    Assessment::new(Reason::NoProgram(why)).with_details(&details)
                }
            };
            Assessment {
                runs: program.runs,
                run_seconds: program.elapsed.as_micros() as f64 / 1e6,
                ..assessment
            }
        }
        Err(why) => Assessment::new(Reason::NoProgram(why)),
    };
    Ok(Assessment {
        name: submission.name.clone(),
        language: toolchain.map(|toolchain| toolchain.language.name),
        ..assessment
    })
}
