//! The reasons for a grade. The pages that hold them are in `templates/`.

use std::fmt;

use itertools::Itertools;

use super::phrases::counted;
use crate::io::quote;
use crate::messages::grading::{Crash, Grade, NoProgram, Reads, Reason, RunNote};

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
            Self::NoProgram(why) => f.write_str(&no_program(why)),
            Self::Time(limit) => write!(f, "it used more than {} s of processor time", limit.as_secs_f32()),
            Self::WallTime(limit) => write!(f, "it was still waiting or sleeping after {} s", limit.as_secs_f32()),
            Self::Memory(limit) => write!(f, "it needed more than {} MiB of memory", limit >> 20),
            Self::Output(limit) => write!(f, "it wrote more than {} MiB", limit >> 20),
            Self::Threads => write!(f, "it started hundreds of threads"),
            Self::Killed(crash) => write!(f, "it was killed by {}", signal(crash)),
            Self::Exited(code) => write!(f, "it exited with code {code}"),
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

impl fmt::Display for RunNote {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NeverPrintedABoard => "no way of giving it a case made it print a board of that size",
            Self::WaitedForMoreInput =>
                "after its last board it waited for more input, and stopped with an error when there was none",
            Self::FailsOnlyAfterOthers =>
                "it passes this case alone, but not after others in one run. Is everything reset between cases?",
        })
    }
}

impl fmt::Display for Reads {
    /// Such as `no count; side / column row, from 0; one case a run`, where `/` is a line end.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self::Cases { counted, parts, gaps, base, several } = self else {
            return f.write_str("reads no input");
        };
        let names = parts.map(|part| ["k", "side", "row", "column"][part as usize]);
        let case = names.into_iter().interleave(gaps).join("").replace('\n', " / ");
        let count = if counted { "a count, then" } else { "no count;" };
        write!(f, "{count} {case}, from {base}; {} a run", if several { "many cases" } else { "one case" })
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
