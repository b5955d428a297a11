//! Finds a language's real compiler, and the folders that it needs to read.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::io::shorten;
use crate::run::language::Language;

/// Only these parts of an installation are readable, since its root may be someone's home.
const INSTALLED: [&str; 10] = [
    "bin",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "conf",
    "jre",
    "pyvenv.cfg",
    "ssl/openssl.cnf",
];
/// The system's files and folders that every toolchain may read.
const SYSTEM: [&str; 9] = [
    "/usr/share",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/ssl/openssl.cnf",
    "/etc/pki/tls/openssl.cnf",
    "/etc/crypto-policies",
    "/dev/urandom",
    "/dev/random",
];

pub(crate) struct Toolchain {
    pub language: &'static Language,
    pub tool: PathBuf,
    pub readable: Vec<PathBuf>,
    /// The variable that leads to the teacher's own packages, and its value.
    pub packages: Option<(String, String)>,
}

impl Toolchain {
    /// Asks the program on PATH, in the teacher's own environment, where it really is.
    pub fn find(language: &'static Language) -> Result<Self> {
        let locate = &language.locate;
        let on_path = locate.names.iter().find_map(|name| which::which(name).ok());
        let on_path = std::path::absolute(
            on_path.with_context(|| format!("{} is not on PATH", locate.names[0]))?,
        )?;
        let answer = Command::new(&on_path)
            .args(locate.arguments)
            .stdin(Stdio::null())
            .output();
        let answer = answer.with_context(|| format!("cannot start {}", on_path.display()))?;
        let said = [answer.stdout, answer.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
            .join("\n");
        ensure!(
            answer.status.success(),
            "{} does not work: {}",
            on_path.display(),
            shorten(said.trim(), 300)
        );

        let mut paths = said
            .lines()
            .filter_map(|line| line.trim().strip_prefix(locate.prefix))
            .filter(|path| path.starts_with('/'));
        let tool = paths
            .next()
            .map(|path| PathBuf::from(format!("{path}{}", locate.suffix)))
            .filter(|tool| tool.is_file())
            .unwrap_or(on_path);
        let real = tool.canonicalize()?;
        let roots = [tool.ancestors().nth(2), real.ancestors().nth(2)]
            .into_iter()
            .flatten()
            .chain(paths.map(Path::new));
        let roots = roots
            .chain(["/", "/usr", "/usr/local"].map(Path::new))
            .unique();
        let installed = roots.flat_map(|root| {
            INSTALLED
                .map(|part| root.join(part))
                .into_iter()
                .chain(entries(root, |name| name.contains("-linux-")))
        });
        let settings = entries(Path::new("/etc"), |name| {
            language
                .settings
                .iter()
                .any(|start| name.starts_with(start))
        });
        let packages = locate.packages.and_then(|name| {
            let value = said
                .lines()
                .find_map(|line| line.strip_prefix(name)?.strip_prefix('='))?;
            Some((name.to_owned(), value.to_owned()))
        });
        // The teacher's packages are usually under `~/.local`, where much else is private, so only
        // the language's own folders in its `lib` are readable.
        let own_packages = packages.iter().flat_map(|(_, root)| {
            entries(&Path::new(root).join("lib"), |name| {
                language
                    .settings
                    .iter()
                    .any(|start| name.starts_with(start))
            })
            .collect_vec()
        });
        let readable = installed
            .chain(settings)
            .chain(own_packages)
            .chain(SYSTEM.map(PathBuf::from))
            .chain([real.clone()]);
        Ok(Self {
            language,
            readable: readable
                .filter_map(|path| path.canonicalize().ok())
                .unique()
                .collect(),
            tool,
            packages: packages.clone(),
        })
    }

    pub fn bin(&self) -> &Path {
        self.tool.parent().unwrap_or(Path::new("/"))
    }
}

fn entries(folder: &Path, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = PathBuf> {
    let all = folder.read_dir().into_iter().flatten().flatten();
    all.filter(move |entry| entry.file_name().to_str().is_some_and(&wanted))
        .map(|entry| entry.path())
}
