//! The languages that submissions may be in, as data. No other code asks for one by name.

/// How to find the real program behind a name on PATH, which may be a version manager's shim.
pub(super) struct Locate {
    /// The first of these that is on PATH is asked.
    pub names: &'static [&'static str],
    pub arguments: &'static [&'static str],
    /// Each line of the answer with this prefix is a path. The first, with `suffix`, is the program,
    /// and any others are more folders that it is installed in.
    pub prefix: &'static str,
    pub suffix: &'static str,
}

/// How the place to start a program from is found.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Start {
    /// All its files are compiled together, and the linker finds it.
    Linked,
    /// One file must be picked, as `{entry}`.
    EntryFile,
    /// Files are named after their classes, and the compiled one with `main` is `{class}`.
    MainClass,
}

/// In a command, `{tool}` is the located program and `{bin}` its folder, `{sources}` all the source
/// files, `{entry}` the one to start from, `{build}` their folder, `{class}` Java's main class and
/// `{memory}` the limit in MiB. `{built}` is [`BUILT`].
pub(super) struct Language {
    pub name: &'static str,
    /// A lone file gets the first.
    pub extensions: &'static [&'static str],
    /// Files that are copied with a folder, but not given to the compiler.
    pub headers: &'static [&'static str],
    /// The extensions of another language that its compiler takes too.
    pub also_builds: &'static [&'static str],
    pub locate: Locate,
    /// How the names of its settings in `/etc` start.
    pub settings: &'static [&'static str],
    pub start: Start,
    pub build: &'static [&'static str],
    pub run: &'static [&'static str],
    /// What gives away the file to start from, among several.
    pub entry_marker: &'static str,
    /// What it says when it is refused memory.
    pub out_of_memory: &'static [&'static str],
    /// What it says when it reads past the end of its input.
    pub out_of_input: &'static [&'static str],
    /// A program that does nothing, to try the toolchain on.
    pub trivial: &'static str,
    /// Source text with which the exit code means nothing, since it is whatever a register held.
    pub no_exit_code: &'static [&'static str],
    /// Whether the first two lines of a source may name its encoding, as in `# coding: gbk`.
    pub declares_encoding: bool,
}

/// What a language has unless its row says otherwise.
const USUAL: Language = Language {
    name: "",
    extensions: &[],
    headers: &[],
    also_builds: &[],
    locate: gcc(&[]),
    settings: &[],
    start: Start::EntryFile,
    build: &[],
    run: &["{build}/{built}"],
    entry_marker: "main(",
    out_of_memory: &[],
    out_of_input: &[],
    trivial: "",
    no_exit_code: &[],
    declares_encoding: false,
};

const C_HEADERS: &[&str] = &["h", "hpp", "hh", "hxx", "inc"];
/// What a compiler writes, under a name that no folder of a submission is likely to have.
pub(super) const BUILT: &str = "built-program.bin";

const fn gcc(names: &'static [&'static str]) -> Locate {
    Locate { names, arguments: &["-v"], prefix: "COLLECT_GCC=", suffix: "" }
}

/// Those that are slowest to start come first, and are graded first, so that jobs end together.
#[rustfmt::skip]
pub(super) static LANGUAGES: [Language; 6] = [
    Language {
        name: "Java",
        extensions: &["java"],
        settings: &["java"],
        start: Start::MainClass,
        locate: Locate {
            names: &["javac"],
            arguments: &["-J-XshowSettings:properties", "-version"],
            prefix: "java.home = ",
            suffix: "/bin/javac",
        },
        build: &[
            "{tool}", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
            "-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", ".", "{sources}",
        ],
        run: &[
            "{bin}/java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
            "-Xss16m", "-Xmx{memory}m", "-Dfile.encoding=UTF-8", "-cp", "{build}", "{class}",
        ],
        entry_marker: "void main",
        out_of_memory: &["java.lang.OutOfMemoryError"],
        out_of_input: &["java.util.NoSuchElementException"],
        trivial: "class Main { public static void main(String[] arguments) {} }",
        ..USUAL
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        headers: &["json"],
        locate: Locate { names: &["node", "nodejs"], arguments: &["-p", "'at ' + process.execPath"], prefix: "at ", suffix: "" },
        build: &["{tool}", "--check", "{entry}"],
        run: &["{tool}", "--max-old-space-size={memory}", "{build}/{entry}"],
        entry_marker: "stdin",
        out_of_memory: &["heap out of memory", "Array buffer allocation failed"],
        ..USUAL
    },
    Language {
        name: "Python",
        extensions: &["py"],
        settings: &["python", "pypy"],
        declares_encoding: true,
        locate: Locate {
            names: &["python3", "python"],
            arguments: &["-I", "-c", "import sys; [print('at', path) for path in (sys.executable, sys.prefix, sys.base_prefix)]"],
            prefix: "at ",
            suffix: "",
        },
        build: &["{tool}", "-I", "-m", "py_compile", "{entry}"],
        run: &["{tool}", "-B", "-X", "utf8", "{build}/{entry}"],
        entry_marker: "__main__",
        out_of_memory: &["MemoryError"],
        out_of_input: &["EOFError"],
        ..USUAL
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        also_builds: &["c"],
        start: Start::Linked,
        headers: C_HEADERS,
        locate: gcc(&["g++", "c++", "clang++"]),
        build: &["{tool}", "-O2", "-std=gnu++17", "-w", "-o", BUILT, "{sources}"],
        out_of_memory: &["std::bad_alloc"],
        trivial: "int main() {}",
        ..USUAL
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        locate: Locate { names: &["rustc"], arguments: &["--print", "sysroot"], prefix: "", suffix: "/bin/rustc" },
        build: &["{tool}", "-O", "--edition=2021", "-Awarnings", "--crate-name=program", "-o", BUILT, "{entry}"],
        entry_marker: "fn main",
        out_of_memory: &["memory allocation of"],
        trivial: "fn main() {}",
        ..USUAL
    },
    Language {
        name: "C",
        extensions: &["c"],
        start: Start::Linked,
        no_exit_code: &["void main"],
        headers: C_HEADERS,
        locate: gcc(&["gcc", "cc", "clang"]),
        // Newer compilers refuse what old textbooks teach, such as `system` with no header.
        build: &[
            "{tool}", "-O2", "-std=gnu17", "-w", "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
            "-o", BUILT, "{sources}", "-lm",
        ],
        trivial: "int main(void) { return 0; }",
        ..USUAL
    },
];

/// The index of the language that a file with this extension is in.
pub(super) fn of_extension(extension: &str) -> Option<usize> {
    let find =
        |extension: &str| LANGUAGES.iter().position(|language| language.extensions.contains(&extension));
    // Old Windows tools write names in capitals, but `.C` alone is C++.
    find(extension).or_else(|| find(&extension.to_ascii_lowercase()))
}
