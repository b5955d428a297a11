//! A submission in its sandbox: built once, then run as often as needed.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result};
use itertools::iproduct;

use super::java;
use super::language::{BUILT, Start};
use super::options::Options;
use super::runner::Runner;
use super::sandbox::{Access, Ending, Limits, Request, Run, Sandbox};
use super::submission::{self, SourceFile};
use super::toolchain::Toolchain;
use crate::messages::NoProgram;

const COMPILER: Limits = Limits {
    time: Duration::from_secs(30),
    wall_time: Duration::from_secs(90),
    memory: 2 << 30,
    output: 256 << 20,
};

/// Why there is no program: one line, and what the compiler said.
pub(super) struct NotBuilt {
    pub why: NoProgram,
    pub details: String,
}

pub(super) struct Program<'a> {
    toolchain: &'a Toolchain,
    sandboxed: bool,
    memory: u64,
    sandbox: Sandbox,
    build: PathBuf,
    work: PathBuf,
    command: Vec<String>,
    has_exit_code: bool,
    /// The compiler's run counts too.
    pub runs: u64,
    pub elapsed: Duration,
}

impl<'a> Program<'a> {
    pub fn new(toolchain: &'a Toolchain, options: &Options) -> Result<Self> {
        let sandbox = Sandbox::start(&options.helper).context("cannot start the sandbox")?;
        let (build, work) = (sandbox.scratch().join("build"), sandbox.scratch().join("work"));
        fs::create_dir(&build)
            .and_then(|()| fs::create_dir(&work))
            .context("cannot make a scratch folder")?;
        let (sandboxed, memory) = (options.sandboxed, options.limits.memory);
        Ok(Self {
            toolchain,
            sandboxed,
            memory,
            sandbox,
            build,
            work,
            command: vec![],
            has_exit_code: true,
            runs: 0,
            elapsed: Duration::ZERO,
        })
    }

    /// The outer error is the machine's fault, and the inner one the submission's.
    pub fn build(&mut self, mut files: Vec<SourceFile>) -> Result<Result<(), NotBuilt>> {
        let not_built = |why, details| Ok(Err(NotBuilt { why, details }));
        let language = self.toolchain.language;
        if language.start == Start::MainClass {
            for (index, file) in files.iter_mut().enumerate() {
                let folder = if index == 0 { String::new() } else { format!("{index}/") };
                file.name =
                    format!("{folder}{}.java", java::public_class(&file.text).as_deref().unwrap_or("Main"));
            }
        }
        let entry = submission::entry(&files, language.entry_marker).map(|file| file.name.clone());
        if entry.is_none() && language.start == Start::EntryFile {
            return not_built(NoProgram::NoEntry, String::new());
        }
        for file in &files {
            let path = self.build.join(&file.name);
            match path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, &file.text))
            {
                Err(error) if error.kind() == io::ErrorKind::InvalidFilename => {
                    return not_built(NoProgram::NameTooLong, String::new());
                }
                written => written.context("cannot copy the sources")?,
            }
        }
        self.has_exit_code =
            !iproduct!(&files, language.no_exit_code).any(|(file, words)| file.text.contains(words));

        let entry = entry.unwrap_or_default();
        let run =
            self.start(self.spell(language.build, &files, &entry, ""), true, String::new(), COMPILER)?;
        let said = format!(
            "{}{}",
            run.errors,
            self.without_paths(&String::from_utf8_lossy(&run.output[..run.output.len().min(2000)]))
        );
        match run.ending {
            Ending::Exited(0) => {}
            Ending::Exited(_) | Ending::Killed(_) => return not_built(NoProgram::DoesNotCompile, said),
            _ => return not_built(NoProgram::CompilerOverLimits, said),
        }
        let preferred = Path::new(&entry).file_stem().and_then(|stem| stem.to_str());
        let Some(class) = (if language.start == Start::MainClass {
            java::main_class(&self.build, preferred)
        } else {
            Some(String::new())
        }) else {
            return not_built(NoProgram::NoMainClass, said);
        };
        // The linker may not change a file's mode.
        #[cfg(unix)]
        let _ =
            fs::set_permissions(self.build.join(BUILT), std::os::unix::fs::PermissionsExt::from_mode(0o700));
        self.command = self.spell(language.run, &files, &entry, &class);
        Ok(Ok(()))
    }

    /// A command of the language, with its placeholders filled in.
    fn spell(&self, template: &[&str], files: &[SourceFile], entry: &str, class: &str) -> Vec<String> {
        let (tool, bin, build) = (
            self.toolchain.tool.to_string_lossy(),
            self.toolchain.bin().to_string_lossy(),
            self.build.to_string_lossy(),
        );
        let memory = (self.memory >> 20).to_string();
        let values = [
            ("{built}", BUILT),
            ("{tool}", &*tool),
            ("{bin}", &bin),
            ("{memory}", &memory),
            ("{build}", &build),
            ("{class}", class),
            ("{entry}", entry),
        ];
        // `./` keeps a name from being taken for an option.
        let spelled = |word: &&str| match *word {
            "{sources}" => {
                files.iter().filter(|file| file.compiled).map(|file| format!("./{}", file.name)).collect()
            }
            "{entry}" => vec![format!("./{entry}")],
            _ => vec![
                values
                    .iter()
                    .fold(word.to_string(), |word, (placeholder, value)| word.replace(placeholder, value)),
            ],
        };
        template.iter().flat_map(spelled).collect()
    }

    fn start(&mut self, command: Vec<String>, compiler: bool, input: String, limits: Limits) -> Result<Run> {
        let readable = || self.toolchain.readable.iter().chain([&self.build]).cloned().collect();
        let request = Request {
            command,
            folder: if compiler { &self.build } else { &self.work }.clone(),
            search_path: format!("{}:/usr/local/bin:/usr/bin:/bin", self.toolchain.bin().display()),
            input,
            limits,
            access: self.sandboxed.then(|| Access { readable: readable(), compiler }),
        };
        let mut run = self.sandbox.run(&request)?;
        (self.runs, self.elapsed) = (self.runs + 1, self.elapsed + run.elapsed);
        run.errors = self.without_paths(&run.errors);
        Ok(run)
    }

    fn without_paths(&self, said: &str) -> String {
        said.replace(&format!("{}/", self.build.display()), "")
    }
}
impl Runner for Program<'_> {
    fn run(&mut self, input: String, limits: Limits) -> Result<Run> {
        let mut run = self.start(self.command.clone(), false, input, limits)?;
        for left in self.work.read_dir()?.flatten() {
            let _ = fs::remove_file(left.path());
        }
        let language = self.toolchain.language;
        let said = |any: &[&str]| any.iter().any(|words| run.errors.contains(words));
        run.ending = match run.ending {
            Ending::Exited(code) if code == 0 || !self.has_exit_code => Ending::Exited(0),
            Ending::Exited(_) | Ending::Killed(_) if said(language.out_of_memory) => Ending::Memory,
            Ending::Exited(code) if said(language.out_of_input) => Ending::OutOfInput(code),
            ending => ending,
        };
        Ok(run)
    }
}
