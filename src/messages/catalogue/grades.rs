//! The reasons for a grade. The pages that hold them are in `templates/`.

use std::fmt;

use itertools::Itertools;

use super::phrases::{counted, list};
use crate::io::{quote, shorten};
use crate::messages::grading::{
    Adapted, CasePart, Crash, CrashCause, Doubt, Farewell, Grade, NoProgram, Reads, Reason, ReviewKind,
    RunNote, StressResult,
};
use crate::messages::lang::{Lang, Words, say};

/// Longer than other quotes, so that a path keeps its end.
fn quote_name(name: &str) -> String {
    format!("`{}`", shorten(name, 160))
}

impl Words for Reason {
    #[rustfmt::skip]
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Passed { cases, in_one_run: true } => say!(lang, "passed", count = cases),
            Self::Passed { cases, .. } => say!(lang, "passed-singly", count = cases),
            Self::WrongBoard(fault) | Self::NoBoard(fault) => fault.to_string(),
            Self::IgnoresInput(side, None) => say!(lang, "ignores-input", side),
            Self::IgnoresInput(side, Some(fault)) => say!(lang, "ignores-input-and-fails", side, fault),
            Self::OwnBoardsValid => say!(lang, "own-boards-valid"),
            Self::IgnoresTheHole(None) => say!(lang, "ignores-the-hole"),
            Self::IgnoresTheHole(Some(fault)) => say!(lang, "ignores-the-hole-and-fails", fault),
            Self::OneSize(side) => say!(lang, "reads-no-size", side),
            Self::NoProgram(why) => why.words(lang),
            Self::Time(limit) => say!(lang, "over-time", seconds = limit.as_secs_f32()),
            Self::WallTime(limit) => say!(lang, "over-wall-time", seconds = limit.as_secs_f32()),
            Self::Clock(limit) => say!(lang, "over-clock", seconds = limit.as_secs_f32()),
            Self::Flood => say!(lang, "flood"),
            Self::Memory(limit) => say!(lang, "over-memory", mebibytes = limit >> 20),
            Self::Output(limit) => say!(lang, "over-output", mebibytes = limit >> 20),
            Self::Threads => say!(lang, "threads"),
            Self::Folders(most) => say!(lang, "folders", most),
            Self::Killed(crash) => say!(lang, "killed", signal = signal(crash, lang)),
            Self::Exited(code) => say!(lang, "exited", code),
            Self::NoWindow => say!(lang, "no-window"),
            Self::NoModule(name) => say!(lang, "no-module", name = quote(name)),
        }
    }
}

impl Words for NoProgram {
    #[rustfmt::skip]
    fn words(&self, lang: Lang) -> String {
        use NoProgram::*;
        match self {
            NoSource(languages) => say!(lang, "no-source", languages = list(languages.iter().sorted(), lang)),
            TooManyFiles { most } => say!(lang, "too-many-sources", most),
            CannotRead { file, error } => say!(lang, "cannot-read", file = quote_name(file), error),
            FileTooLarge { file, most_bytes } =>
                say!(lang, "file-too-large", file = quote_name(file), mebibytes = most_bytes >> 20),
            NameTooLong => say!(lang, "name-too-long"),
            NoEntry => say!(lang, "no-entry"),
            DoesNotCompile => say!(lang, "does-not-compile"),
            CompilerOverLimits => say!(lang, "compiler-over-limits"),
            NoMainClass => say!(lang, "no-main-class"),
            GraderFailed => say!(lang, "grader-failed"),
            OtherArchive { file, kind } => say!(lang, "other-archive", file = quote_name(file), kind = format!(".{kind}")),
            OtherLanguage(file) => say!(lang, "other-language", file = quote_name(file)),
            DamagedZip(file) => say!(lang, "damaged-zip", file = quote_name(file)),
            DamagedEntry(file) => say!(lang, "damaged-entry", file = quote_name(file)),
            LockedZip(file) => say!(lang, "locked-zip", file = quote_name(file)),
            RareCompression(file) => say!(lang, "rare-compression", file = quote_name(file)),
            DamagedNotebook(file) => say!(lang, "damaged-notebook", file = quote_name(file)),
            UnpacksTooLarge { most_bytes } => say!(lang, "unpacks-too-large", mebibytes = most_bytes >> 20),
            UnpacksTooMany { most } => say!(lang, "unpacks-too-many", most),
            ZipsTooDeep { file, most } => say!(lang, "zips-too-deep", file = quote_name(file), most),
            LeadsOutside(file) => say!(lang, "leads-outside", file = quote_name(file)),
        }
    }
}

fn signal(crash: &Crash, lang: Lang) -> String {
    match crash {
        Crash::Named(name, Some(CrashCause::BadAddress)) => say!(lang, "bad-address", name),
        Crash::Named(name, Some(CrashCause::Aborted)) => say!(lang, "aborted", name),
        Crash::Named(name, Some(CrashCause::DivisionByZero)) => say!(lang, "division-by-zero", name),
        Crash::Named(name, Some(CrashCause::IllegalInstruction)) => say!(lang, "illegal-instruction", name),
        Crash::Named(name, None) => name.clone(),
        Crash::Numbered(number) => say!(lang, "numbered-signal", number),
    }
}

impl Words for Doubt {
    #[rustfmt::skip]
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NewWorkAfterScore(score) => say!(lang, "doubt-new-work-after-score", score),
            Self::WorseNewWork(Some(score)) => say!(lang, "doubt-lower-new-work", score),
            Self::WorseNewWork(None) => say!(lang, "doubt-worse-new-work"),
            Self::NothingTried => say!(lang, "doubt-nothing-tried"),
            Self::EndsBadly(k) => say!(lang, "doubt-ends-badly", k),
            Self::NothingPassed => say!(lang, "doubt-nothing-passed"),
            Self::PassesALargerSize { fails, passes } => say!(lang, "doubt-passes-larger", fails, passes),
            Self::Unreadable(k) => say!(lang, "doubt-unreadable", k),
            Self::OutOfTime(k) => say!(lang, "doubt-out-of-time", k),
            Self::NeverScored => say!(lang, "doubt-never-scored"),
            Self::NotGraded(error) => say!(lang, "doubt-not-graded", error = shorten(error, 300)),
            Self::NoEntry => say!(lang, "doubt-no-entry"),
            Self::TooOld(version) => say!(lang, "doubt-too-old", version),
            Self::Unopened(why) => say!(lang, "doubt-unopened", why = why.words(lang)),
            Self::Untried { count, tried } => say!(lang, "doubt-untried", count, tried),
            Self::MissingModule(name) => say!(lang, "doubt-missing-module", name = quote(name)),
            Self::OwnBoard { k: ..2, .. } => say!(lang, "doubt-tiny-board"),
            Self::OwnBoard { k, has_own_size: true, .. } => say!(lang, "doubt-own-size", k),
            Self::OwnBoard { k, fails_above: true, .. } => say!(lang, "doubt-own-small-boards", k),
            Self::OwnBoard { .. } => say!(lang, "doubt-own-hole"),
            Self::OneSize(k) => say!(lang, "doubt-one-size", k),
            Self::SmallBoardsOnly(sizes) => say!(lang, "doubt-small-boards-only", first = sizes.start(), last = sizes.end()),
            Self::NoText(library) => say!(lang, "doubt-no-text", library = quote(library)),
            Self::UnknownInput => say!(lang, "doubt-unknown-input"),
            Self::SeveralPrograms { count, best } => say!(lang, "doubt-several-programs", count, best = quote_name(best)),
        }
    }
}

fn adapted(adapted: Adapted, lang: Lang) -> String {
    match adapted {
        Adapted::Windows => say!(lang, "adapted-windows"),
        Adapted::OldStreams => say!(lang, "adapted-old-streams"),
        Adapted::Includes => say!(lang, "adapted-includes"),
        Adapted::OwnNames => say!(lang, "adapted-own-names"),
        Adapted::VoidMain => say!(lang, "adapted-void-main"),
        Adapted::Permissive => say!(lang, "adapted-permissive"),
        Adapted::WithoutOtherFiles => say!(lang, "adapted-alone"),
        Adapted::Header(name) => say!(lang, "adapted-header", name),
        Adapted::Standard(year) => say!(lang, "adapted-standard", year),
        Adapted::BuiltAs(language) => say!(lang, "adapted-built-as", language),
    }
}

impl Words for RunNote {
    #[rustfmt::skip]
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Adapted(how) => adapted(*how, lang),
            Self::LineByLine => say!(lang, "line-by-line"),
            Self::Files(names) => say!(lang, "data-files", names = list(names.iter().map(quote), lang)),
            Self::Labels(flags) => say!(lang, "own-labels", flags),
            Self::OtherConvention(flags) => say!(lang, "other-convention", flags),
            Self::MayReadOtherwise => say!(lang, "may-read-otherwise"),
            Self::NeverPrintedABoard => say!(lang, "never-printed-a-board"),
            Self::WaitedForMoreInput => say!(lang, "waited-for-more-input"),
            Self::WantedAWindow => say!(lang, "wanted-a-window"),
            Self::ExitCode(code) => say!(lang, "exit-code", code),
            Self::StopsAfterOneCase => say!(lang, "stops-after-one-case"),
            Self::FailsOnlyAfterOthers => say!(lang, "fails-only-after-others"),
            Self::OtherProgram(name, grade) => say!(lang, "other-program", name = quote_name(name), grade = grade.words(lang)),
            Self::PassedOver(why) => say!(lang, "passed-over", why = why.words(lang)),
            Self::EarlierAttempts(names) =>
                say!(lang, "earlier-attempt", names = list(names.iter().map(|name| quote_name(name)), lang)),
            Self::Late => say!(lang, "late"),
        }
    }
}

impl Words for Reads {
    /// Such as `no count; side / column row, from 0; one case a run`, where `/` is a line end.
    fn words(&self, lang: Lang) -> String {
        let Self::Cases { counted, parts, gaps, arguments, base, from_the_bottom, farewell, several } = self
        else {
            return say!(lang, "reads-nothing");
        };
        let names = parts.iter().map(|part| match part {
            CasePart::K => say!(lang, "part-k"),
            CasePart::Side => say!(lang, "part-side"),
            CasePart::Row => say!(lang, "part-row"),
            CasePart::Column => say!(lang, "part-column"),
        });
        let gaps = gaps.iter().map(|gap| gap.replace('\n', " / "));
        let typed = names.clone().interleave(gaps).skip(2 * arguments).join("");
        let numbers = match (names.take(*arguments).join(" "), counted) {
            (passed, _) if typed.is_empty() => say!(lang, "reads-arguments", passed),
            (passed, _) if *arguments > 0 => say!(lang, "reads-an-argument", passed, typed),
            (_, true) => say!(lang, "reads-a-count", typed),
            (_, false) => say!(lang, "reads-no-count", typed),
        };
        let phrases = [
            Some(numbers),
            base.map(|base| say!(lang, "reads-from", base)),
            (*from_the_bottom && base.is_some()).then(|| say!(lang, "reads-from-the-bottom")),
            farewell.map(|farewell| match farewell {
                Farewell::ZeroCase => say!(lang, "reads-until-zeros"),
                Farewell::Word(word) => say!(lang, "reads-until-a-word", word),
            }),
        ];
        let how = list(phrases.into_iter().flatten(), lang);
        if *several { say!(lang, "reads-many-cases", how) } else { say!(lang, "reads-one-case", how) }
    }
}

/// `stress` speaks English alone.
impl fmt::Display for StressResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lang = Lang::En;
        match self {
            Self::Passed { cases, sizes } => {
                let cases = counted(*cases, "case");
                writeln!(f, "no failure in {cases}, from k = {} to {}", sizes.start(), sizes.end())
            }
            Self::Judged(report) => report.fmt(f),
            Self::Stopped(reason) => {
                writeln!(f, "{}: {}", reason.grade().to_string().replace('-', " "), reason.words(lang))
            }
            Self::Said(text) => writeln!(f, "{}:\n{text}", Grade::RuntimeError.details_heading(lang)),
            Self::Note(note) => writeln!(f, "{}", say!(lang, "note-line", note = note.words(lang))),
        }
    }
}

impl Words for Grade {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Accepted => say!(lang, "grade-accepted"),
            Self::WrongAnswer => say!(lang, "grade-wrong-answer"),
            Self::Unreadable => say!(lang, "grade-unreadable"),
            Self::CompileError => say!(lang, "grade-compile-error"),
            Self::RuntimeError => say!(lang, "grade-runtime-error"),
            Self::TimeLimit => say!(lang, "grade-time-limit"),
            Self::MemoryLimit => say!(lang, "grade-memory-limit"),
            Self::OutputLimit => say!(lang, "grade-output-limit"),
            Self::NotGraded => say!(lang, "review-not-graded"),
        }
    }
}

impl Words for ReviewKind {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NotGraded => say!(lang, "review-not-graded"),
            Self::MissingModule => say!(lang, "review-missing-module"),
            Self::OwnBoard => say!(lang, "review-own-board"),
            Self::OneSize => say!(lang, "review-one-size"),
            Self::SmallBoardsOnly => say!(lang, "review-small-boards-only"),
            Self::NoText => say!(lang, "review-no-text"),
            Self::UnknownInput => say!(lang, "review-unknown-input"),
            Self::SeveralPrograms => say!(lang, "review-several-programs"),
            Self::EndsBadly => say!(lang, "review-ends-badly"),
            Self::UnconfirmedFailure => say!(lang, "review-unconfirmed-failure"),
            Self::NewWork => say!(lang, "review-new-work"),
        }
    }
}

impl Grade {
    /// What stands above the text that a submission with this grade left behind.
    pub fn details_heading(self, lang: Lang) -> String {
        match self {
            Self::CompileError | Self::NotGraded => say!(lang, "heading-compiler"),
            Self::Unreadable => say!(lang, "heading-printed"),
            _ => say!(lang, "heading-errors"),
        }
    }
}
