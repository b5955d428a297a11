//! Grading with no compiler: each program is a function from its input to what it prints.

use std::fs;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;

use super::assessment::Assessment;
use super::examine::examine;
use super::options::Options;
use super::report::ReportFolder;
use super::runner::Runner;
use super::sandbox::{Ending, Limits, Run};
use super::suite::Suite;
use crate::format::{Format, Notation};
use crate::messages::{Crash, Grade};
use crate::model::{Board, Cell};
use crate::solve::Solver;

struct Fake<F>(F);

impl<F: FnMut(&str) -> (String, Ending)> Runner for Fake<F> {
    fn run(&mut self, input: String, _: Limits) -> anyhow::Result<Run> {
        let (output, ending) = self.0(&input);
        Ok(Run {
            ending,
            elapsed: Duration::ZERO,
            errors: "oops".into(),
            output_length: 0,
            output: output.into(),
        })
    }
}

fn options(detect_input: bool) -> Options {
    let second = Duration::from_secs(1);
    Options {
        format: Format::default(),
        suite: Suite::default(),
        detect_input,
        limits: Limits { time: second, wall_time: 3 * second, memory: 64 << 20, output: 1 << 20 },
        jobs: 1,
        sandboxed: true,
        helper: "unused".into(),
    }
}

/// A program that crashes where it returns `None`.
fn graded(options: &Options, program: impl Fn(&str) -> Option<String>) -> Assessment {
    let ended = |input: &str| {
        program(input).map_or((String::new(), Ending::Exited(1)), |text| (text, Ending::Exited(0)))
    };
    examine(&mut Fake(ended), options).unwrap()
}

/// The numbers of each line, if the lines have exactly these many.
fn scan<const N: usize>(input: &str, lines: &[usize]) -> Option<[u32; N]> {
    let counts = input.lines().map(|line| line.split([' ', ',']).count());
    let numbers = input.split([' ', ',', '\n']).filter_map(|word| word.parse().ok());
    numbers.collect_array().filter(|_| counts.eq(lines.iter().copied()))
}

/// The numbered tiling, with the hole from 0 and the format changed as given.
fn show(k: u32, row: u32, column: u32, change: impl FnOnce(&mut Format)) -> Option<String> {
    let (board, mut text) = (Board::new(k as u8, Cell::new(row, column)).filter(|_| k < 8)?, Vec::new());
    let mut format = Format::preset("numbers").unwrap();
    change(&mut format);
    Solver::new(format).unwrap().write_board(board, &mut text).unwrap();
    String::from_utf8(text).ok()
}

/// Reads the default format. `answer` gets each case's index, its k, and its hole from 0.
fn counted_cases(answer: impl Fn(u64, u32, u32, u32) -> Option<String>) -> impl Fn(&str) -> Option<String> {
    move |input| {
        let one = |(index, line)| {
            scan(line, &[3]).and_then(|[k, row, column]| answer(index, k, row - 1, column - 1))
        };
        (0..).zip(input.lines().skip(1)).map(one).collect()
    }
}

#[track_caller]
fn assert_says(assessment: &Assessment, verdict: Grade, words: &[&str]) {
    let json = serde_json::to_string(assessment).unwrap();
    assert!(assessment.verdict == verdict && words.iter().all(|words| json.contains(words)), "{json}");
}

#[test]
fn each_programs_own_convention_is_found() {
    type Reader = fn(&str) -> Option<String>;
    let programs: [(Reader, &str); 4] = [
        (
            |input| {
                scan(input, &[1, 1, 1])
                    .and_then(|[side, column, row]| show(side.ilog2(), row, column, |_| ()))
            },
            "no count; side / column / row, from 0; one case a run",
        ),
        (
            |input| scan(input, &[2, 1]).and_then(|[row, column, k]| show(k, row - 1, column - 1, |_| ())),
            "no count; row column / k, from 1; one case a run",
        ),
        (
            |input| {
                scan(input, &[1, 2])
                    .filter(|_| input.contains(','))
                    .and_then(|[k, r, c]| show(k, r, c, |_| ()))
            },
            "no count; k / row,column, from 0; one case a run",
        ),
        (
            |input| counted_cases(|_, side, column, row| show(side.ilog2(), row, column, |_| ()))(input),
            "a count, then side column row, from 1; many cases a run",
        ),
    ];
    for (program, convention) in programs {
        assert_says(&graded(&options(true), program), Grade::Accepted, &[convention, "96 cases"]);
        assert!(!graded(&options(false), program).is_accepted(), "{convention}");
    }
}

#[test]
fn a_programs_own_labels_are_learned() {
    let habits: [fn(&mut Format); 4] = [
        |format| format.first = 0,
        |format| (format.first, format.hole) = (2, Some("1".into())),
        |format| (format.notation, format.symbols) = (Notation::Shapes, ['4', '3', '2', '1']),
        // One symbol is the default format's mark for the hole.
        |format| {
            (format.notation, format.symbols, format.hole) =
                (Notation::Shapes, ['+', '*', '/', '%'], Some("X".into()))
        },
    ];
    for habit in habits {
        let program = counted_cases(|_, k, row, column| show(k, row, column, habit));
        assert_says(&graded(&options(false), program), Grade::Accepted, &["96 cases"]);
    }
}

#[test]
fn the_smallest_failing_case_is_reported_alone() {
    let wraps = counted_cases(|_, k, row, column| show(k, row, column % 4, |_| ()));
    assert_says(&graded(&options(false), wraps), Grade::WrongAnswer, &[r#""1\n3 1 5\n""#]);
    let small_array = counted_cases(|_, k, row, column| show(k, row, column, |_| ()).filter(|_| k < 5));
    assert_says(&graded(&options(false), small_array), Grade::RuntimeError, &[r#""1\n5 "#, "oops"]);
}

#[test]
fn a_case_that_fails_only_after_another_is_reported_with_it() {
    for prompt in ["", "The tiling:\n"] {
        let goes_on = counted_cases(|index, k, row, column| {
            show(k, row, column, |format| format.first = 1 + index).map(|board| format!("{prompt}{board}"))
        });
        let words = [r#""2\n1 1 1\n1 1 2\n""#, "inconsistent", "counter-not-reset", "Is everything reset"];
        assert_says(&graded(&options(false), goes_on), Grade::WrongAnswer, &words);
    }
}

#[test]
fn a_bug_that_four_cells_cannot_show_is_named_from_a_larger_board() {
    let shared_rows = counted_cases(|_, k, row, column| {
        Some(format!("{}\n", show(k, row, column, |_| ())?.lines().last()?).repeat(1 << k))
    });
    assert_says(
        &graded(&options(false), shared_rows),
        Grade::WrongAnswer,
        &["at k = 3, every row is the same"],
    );
}

#[test]
fn a_program_that_ignores_its_input_hears_whether_its_board_is_valid() {
    for (board, words) in
        [(show(3, 2, 5, |_| ()), "is a valid tiling"), (Some("0 1\n1 2\n".into()), "not a valid")]
    {
        assert_says(
            &graded(&options(true), |_| board.clone()),
            Grade::WrongAnswer,
            &[words, "reads no input"],
        );
    }
}

#[test]
fn each_way_of_ending_has_its_grade_and_a_hang_gets_few_runs() {
    let endings = [
        (Ending::Time, Grade::TimeLimit, "1 s of processor time", 10),
        (Ending::WallTime, Grade::TimeLimit, "after 3 s", 3),
        (Ending::Memory, Grade::MemoryLimit, "64 MiB", 49),
        (Ending::Output, Grade::OutputLimit, "1 MiB", 49),
        (Ending::Killed(Crash::BadAddress), Grade::RuntimeError, "SIGSEGV", 49),
        (Ending::OutOfInput(1), Grade::RuntimeError, "code 1", 49),
        (Ending::Exited(0), Grade::Unreadable, "printed nothing", 51),
    ];
    for (ending, verdict, words, most_runs) in endings {
        let mut runs = 0;
        let program = |_: &str| {
            runs += 1;
            (String::new(), ending.clone())
        };
        assert_says(
            &examine(&mut Fake(program), &options(true)).unwrap(),
            verdict,
            &[words, "no way of giving"],
        );
        assert!(runs <= most_runs, "{ending:?}: {runs} runs");
    }
}

#[test]
fn waiting_for_enter_after_the_last_board_is_no_crash() {
    let right = counted_cases(|_, k, row, column| show(k, row, column, |_| ()));
    let pauses = &mut Fake(|input: &str| (right(input).unwrap(), Ending::OutOfInput(1)));
    assert_says(&examine(pauses, &options(false)).unwrap(), Grade::Accepted, &["waited for more input"]);
}

#[test]
fn the_report_keeps_a_students_text_as_text() {
    let wrong = graded(&options(false), counted_cases(|_, k, row, column| show(k, column, row, |_| ())));
    let junk = graded(&options(false), |_| Some("</pre>\x1b[2J".into()));
    let named = |name: &str, assessment| Assessment { name: name.into(), ..assessment };
    let folder = tempfile::tempdir().unwrap();
    ReportFolder::open(folder.path()).unwrap().write(vec![named("=1+1", wrong), named("<b>", junk)]).unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let page = read("index.html");
    assert!(page.contains("0 of 2 accepted") && page.matches("<figure>").count() == 1);
    assert!(!page.contains("<b>") && !page.contains('\x1b') && page.matches("</pre>").count() == 3);
    assert!(read("results.csv").contains("\r\n\"'=1+1\",\"wrong-answer\""));
    assert!(
        read("feedback/_1_1.txt").contains("Are row and column swapped?")
            && !read("feedback/_b_.txt").contains("=1")
    );
}

/// `cases/graded` has outputs for `four.in` from a program that is right on every other board.
#[test]
fn the_graded_cases_get_their_recorded_feedback() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("cases/graded");
    let options = Options { suite: Suite::read(&folder, &Format::default()).unwrap(), ..options(false) };
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "out")) {
        let replay = counted_cases(|_, k, row, column| match options.suite.boards()[0] {
            board if (k, Cell::new(row, column)) == (board.k().into(), board.hole()) => {
                fs::read_to_string(&path).ok()
            }
            _ => show(k, row, column, |_| ()),
        });
        let (name, assessment) = (path.file_name().unwrap().display().to_string(), graded(&options, replay));
        let kinds = assessment
            .fault
            .iter()
            .map(|fault| fault.kind)
            .chain(assessment.hints.iter().map(|hint| hint.kind))
            .join(" ");
        insta::with_settings!({ snapshot_path => &folder, prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("{name}.graded"), format!("{}\nkinds: {kinds}", Assessment { name, ..assessment }));
        });
    }
}
