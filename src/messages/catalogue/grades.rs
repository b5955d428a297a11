//! The reasons for a grade. The pages that hold them are in `templates/`.

use std::fmt;

use itertools::Itertools;

use super::phrases::counted;
use crate::io::{quote, shorten};
use crate::messages::grading::{
    Adapted, Crash, Doubt, Farewell, Grade, NoProgram, Reads, Reason, RunNote, StressResult,
};

impl fmt::Display for Reason {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passed { cases, in_one_run: true } => write!(f, "passed {}", counted(*cases, "case")),
            Self::Passed { cases, .. } => write!(f, "passed {}, each in a run of its own", counted(*cases, "case")),
            Self::WrongBoard(fault) | Self::NoBoard(fault) => fault.fmt(f),
            Self::IgnoresInput(side, None) =>
                write!(f, "it ignores its input. The one board that it prints, of side {side}, is a valid tiling"),
            Self::IgnoresInput(side, Some(fault)) => write!(
                f, "it ignores its input. The one board that it prints, of side {side}, is not a valid tiling either: {fault}"
            ),
            Self::OwnBoardsValid => write!(f, "it picks its own hole, and each board that it printed is a valid tiling"),
            Self::IgnoresTheHole(None) =>
                write!(f, "it picks its own hole, whichever it is given. Its boards are valid tilings"),
            Self::IgnoresTheHole(Some(fault)) =>
                write!(f, "it picks its own hole, whichever it is given. Not all its boards are valid tilings: {fault}"),
            Self::OneSize(side) => write!(f, "it reads no size. On its one board, of side {side}, it is right for every hole tried"),
            Self::NoProgram(why) => f.write_str(&no_program(why)),
            Self::Time(limit) => write!(f, "it used more than {} s of processor time", limit.as_secs_f32()),
            Self::WallTime(limit) => write!(f, "it was still waiting or sleeping after {} s", limit.as_secs_f32()),
            Self::Clock(limit) => write!(f, "it was still running after {} s", limit.as_secs_f32()),
            Self::Flood => write!(f, "it wrote many times what a right answer takes, and was cut off"),
            Self::Memory(limit) => write!(f, "it needed more than {} MiB of memory", limit >> 20),
            Self::Output(limit) => write!(f, "it wrote more than {} MiB", limit >> 20),
            Self::Threads => write!(f, "it started hundreds of threads"),
            Self::Killed(crash) => write!(f, "it was killed by {}", signal(crash)),
            Self::Exited(code) => write!(f, "it exited with code {code}"),
            Self::NoWindow => write!(f, "it stopped, since it could open no window"),
            Self::NoModule(name) => write!(f, "it stopped, since it could not import {}", quote(name)),
        }
    }
}

fn no_program(why: &NoProgram) -> String {
    use NoProgram::*;
    match why {
        NoSource(languages) => format!("it has no source file in {}", languages.iter().sorted().join(", ")),
        SeveralLanguages(all) => {
            format!("it has sources in {}, but must hold one program", all.join(" and "))
        }
        TooManyFiles { most } => format!("it has more than {most} source files"),
        CannotRead { file, error } => format!("cannot read {}: {error}", quote(file)),
        FileTooLarge { file, most_bytes } => {
            format!("{} is larger than {} MiB", quote(file), most_bytes >> 20)
        }
        NameTooLong => "a file's name is too long".into(),
        NoEntry => "nothing tells which of its files to start from; name that one `main`".into(),
        DoesNotCompile => "it does not compile".into(),
        CompilerOverLimits => "the compiler ran out of time, memory or space".into(),
        NoMainClass => "no class has a `public static void main(String[] args)`".into(),
        GraderFailed => "it could not be graded".into(),
    }
}

fn signal(crash: &Crash) -> String {
    use Crash::*;
    match crash {
        BadAddress => "SIGSEGV (an index out of range, a bad pointer, or a recursion that never ends)".into(),
        Aborted => "SIGABRT (a failed assertion, an uncaught exception, or damaged memory)".into(),
        DivisionByZero => "SIGFPE (a division by zero)".into(),
        IllegalInstruction => "SIGILL (often a function that ends without its `return`)".into(),
        Named(name) => name.clone(),
        Numbered(number) => format!("signal {number}"),
    }
}

impl fmt::Display for Doubt {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotGraded(error) =>
                write!(f, "the grader failed on it, so its grade says nothing of the program: {}", shorten(error, 300)),
            Self::NoEntry => write!(f, "it may hold several programs. Name the one to start from `main`, and grade again."),
            Self::TooOld(version) => write!(f, "it is written in {version}, which the grader does not run. Read it by hand."),
            Self::MissingModule(name) => write!(
                f, "it needs {}, which neither this machine nor the submission has. Install it and grade again.", quote(name)
            ),
            Self::OwnBoard { k: ..2, .. } => write!(f, "it prints only a 2×2 board of its own, which shows too little. Read it by hand."),
            Self::OwnBoard { k, has_own_size: true, .. } => write!(
                f, "it picks its own size, k = {k}, and its own hole, and its tiling is valid. If the assignment \
                    allows that, --accept-own-board accepts it."
            ),
            Self::OwnBoard { k, fails_above: true, .. } => write!(
                f, "it picks its own hole. Its tilings are valid up to k = {k}, but not above. If the assignment \
                    allows both, --accept-own-board --k 2-{k} accepts it."
            ),
            Self::OwnBoard { .. } => write!(
                f, "it picks its own hole, and its tilings are valid. If the assignment allows that, --accept-own-board \
                    accepts it."
            ),
            Self::OneSize(k) => write!(
                f, "its size is fixed at k = {k}, where it is right. If the assignment allows that, --k {k} accepts it."
            ),
            Self::SmallBoardsOnly(sizes) => write!(
                f, "it is right up to k = {1} and fails above, as with a small array, narrow columns or too few \
                    labels. If the assignment asks no more, --k {0}-{1} accepts it.", sizes.start(), sizes.end()
            ),
            Self::NoText(library) =>
                write!(f, "it prints no board, and draws with {}. Run it and look at its picture.", quote(library)),
            Self::UnknownInput => write!(
                f, "no way of giving it a case brought a board. It may be broken, or want its input or print its \
                    board in a way that is not known here. Run it by hand."
            ),
        }
    }
}

#[rustfmt::skip]
fn adapted(adapted: Adapted) -> String {
    match adapted {
        Adapted::Windows => "it was built with stand-ins for the headers and functions of Windows compilers".into(),
        Adapted::OldStreams => "it was built with a stand-in for `iostream.h`".into(),
        Adapted::OwnNames => "its names that the C library has too, such as `y1`, were renamed for the build".into(),
        Adapted::VoidMain => "`void main` was built as `int main`".into(),
        Adapted::Permissive => "it was built with -fpermissive, since it is not standard C++".into(),
        Adapted::Header(name) => format!("it uses <{name}> without including it, so that was added for the build"),
        Adapted::Standard(year) => format!("it was built as C++{year}, since it is not valid C++17"),
        Adapted::BuiltAs(language) => format!("it was built as {language}, whatever its name says"),
    }
}

impl fmt::Display for RunNote {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Adapted(how) => f.write_str(&adapted(*how)),
            Self::LineByLine => write!(f, "it loses input that it reads ahead, so it got each line only when it waited for one"),
            Self::Files(names) => write!(
                f, "it was given its case, and its board was read, in the files that it names: {}", names.iter().map(quote).join(", ")
            ),
            Self::Labels(flags) => write!(f, "its boards were read as it labels them: {flags}"),
            Self::OtherConvention(flags) => write!(
                f, "it may only count otherwise: with {flags}, two boards of its are right. --detect-input allows that"
            ),
            Self::MayReadOtherwise => write!(f, "if it wants its input in another way, --detect-input finds that"),
            Self::NeverPrintedABoard => write!(f, "no way of giving it a case made it print a board of that size"),
            Self::WaitedForMoreInput =>
                write!(f, "after its last board it waited for more input, and stopped with an error when there was none"),
            Self::WantedAWindow => write!(f, "after its last board it stopped with an error, since it could open no window"),
            Self::ExitCode(code) => write!(f, "after its last board it exited with code {code} and no message, which was let pass"),
            Self::StopsAfterOneCase =>
                write!(f, "it answers only one case, so the 1 before the case may be its menu's choice and no count"),
            Self::FailsOnlyAfterOthers =>
                write!(f, "it passes this case alone, but not after others in one run. Is everything reset between cases?"),
        }
    }
}

impl fmt::Display for Reads {
    /// Such as `no count; side / column row, from 0; one case a run`, where `/` is a line end.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Cases { counted, parts, gaps, arguments, base, from_the_bottom, farewell, several } = self
        else {
            return f.write_str("reads no input");
        };
        let names = parts.iter().map(|&part| ["k", "side", "row", "column"][part as usize]);
        let typed =
            names.clone().interleave(gaps.iter().copied()).skip(2 * arguments).join("").replace('\n', " / ");
        match (names.take(*arguments).join(" "), counted) {
            (passed, _) if typed.is_empty() => write!(f, "as arguments: {passed}"),
            (passed, _) if *arguments > 0 => write!(f, "as an argument: {passed}; then {typed}"),
            (_, true) => write!(f, "a count, then {typed}"),
            (_, false) => write!(f, "no count; {typed}"),
        }?;
        base.iter().try_for_each(|base| write!(f, ", from {base}"))?;
        f.write_str(if *from_the_bottom && base.is_some() { ", rows from the bottom" } else { "" })?;
        match farewell {
            Some(Farewell::ZeroCase) => write!(f, ", until a case of zeros"),
            Some(Farewell::Word(word)) => write!(f, ", until `{word}`"),
            None => Ok(()),
        }?;
        write!(f, "; {} a run", if *several { "many cases" } else { "one case" })
    }
}

impl fmt::Display for StressResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passed { cases, sizes } => {
                writeln!(
                    f,
                    "no failure in {}, from k = {} to {}",
                    counted(*cases, "case"),
                    sizes.start(),
                    sizes.end()
                )
            }
            Self::Judged(report) => report.fmt(f),
            Self::Stopped(reason) => {
                writeln!(f, "{}: {reason}", reason.grade().to_string().replace('-', " "))
            }
            Self::Said(text) => writeln!(f, "{}:\n{text}", Grade::RuntimeError.details_heading()),
            Self::Note(note) => writeln!(f, "note: {note}"),
        }
    }
}

impl Grade {
    /// What stands above the text that a submission with this grade left behind.
    pub fn details_heading(self) -> &'static str {
        match self {
            Self::CompileError => "The compiler said",
            Self::Unreadable => "The program printed",
            _ => "On standard error, the program wrote",
        }
    }
}
