//! Input is read in all the ways that people save it, and anything else gets an error.

use std::io::Read;

use proptest::prelude::*;
use tromino::{Count, Format, Mode, SolveError, Solver, Verifier};

use crate::support::{ANSWER, SAMPLE, Trickle, changed, preset, seeded, utf16};

/// Returns the solver's answer, or the error's line and message.
fn solve_with(format: Format, input: impl Read) -> Result<String, (u64, String)> {
    let mut answer = Vec::new();
    match Solver::new(format)
        .unwrap()
        .max_k(6)
        .solve(input, &mut answer)
    {
        Ok(_) => Ok(String::from_utf8(answer).unwrap()),
        Err(SolveError::Input(error)) => Err((error.line(), error.to_string())),
        Err(error) => panic!("{error}"),
    }
}

fn solve(input: impl AsRef<[u8]>) -> Result<String, (u64, String)> {
    solve_with(Format::default(), input.as_ref())
}

#[test]
fn every_way_of_saving_gives_the_same_answer() {
    let mut files = ["\r\n", "\r", "\r\r\n", "\n\n", " ", ";\n"]
        .map(|end| SAMPLE.replace('\n', end).into_bytes())
        .to_vec();
    files.extend(
        [
            "\t", ",", "\",\"", "\u{a0}", "，", "\u{3000}", " +", " 0", ".0 ",
        ]
        .map(|gap| SAMPLE.replace(' ', gap).into_bytes()),
    );
    let openings = [
        "\u{feff}",
        "k,row,column\n",
        "Column1;Column2;Column3\n",
        "样例 1\n",
        "sep=;\n",
        "k\tr\tc\n",
        "c comes after the row\n",
        "col comes after the r\n",
        "row-col size\n",
        "# 9 9 9\n",
        "Saved 2026-01-05\n\n",
    ];
    files.extend(openings.map(|opening| format!("{opening}{SAMPLE}").into_bytes()));
    files.extend(
        [
            SAMPLE.trim_end(),
            &SAMPLE[2..],
            "２\n２ １ ２\n１ １ １#\n\x1a\r\n",
        ]
        .map(Vec::from),
    );
    files.extend([
        [b"\xd1\xf9\xc0\xfd\n", SAMPLE.as_bytes()].concat(),
        b"2\xa01\xa02\n1 1 1".to_vec(),
    ]);
    files.extend(
        [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| utf16(&format!("\u{feff}{SAMPLE}"), order)),
    );
    for file in files {
        assert_eq!(
            solve(&file).as_deref(),
            Ok(ANSWER),
            "{}",
            file.escape_ascii()
        );
        assert_eq!(
            solve_with(Format::default(), Trickle(&file)).as_deref(),
            Ok(ANSWER),
            "{}",
            file.escape_ascii()
        );
    }
}

#[test]
fn an_error_names_its_line_whatever_ends_the_lines() {
    for end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let input = format!(
            "61\n\n{}2 1 9\n{}",
            "1 1 1\n".repeat(30),
            "1 1 1\n".repeat(30)
        )
        .replace('\n', end);
        assert_eq!(solve(input).unwrap_err().0, 33, "{end:?}");
    }
}

#[test]
fn nothing_is_guessed() {
    let refused = [
        ("1\n2 1.5 1\n", "`1.5` is not a whole number"),
        ("1\n2 1e0 1\n", "`1e0`"),
        ("k=2 x=1 y=2\n1 1 1\n", "`k=2`"),
        ("1\n1 1 1\nthe end\n", "`the`"),
        ("1\n1 1\x1a 1\n", "not a whole number"),
        ("1\n2 18446744073709551617 1\n", "too large"),
        ("1\n2 4294967297 1\n", "from 1 to 4"),
        ("1\n2 1 1 1\n", "left over"),
        ("1\n2 1 1\n2 1\n", "left over"),
        ("#DIV/0!,1,2\n1,1,1\n", "`#DIV/0!`"),
        ("-1\n", "0 or more"),
        ("18446744073709551617\n", "too large"),
        ("k,column,row\n2,1,2\n", "--axes"),
        ("row,col,k\n2,1,2\n", "does not match"),
        ("x,y,k\n2,1,2\n", "whose cases are k, row, column"),
        ("k,c,r\n2,1,2\n", "--axes"),
        ("k\x01\n2,1,2\n", "not a whole number"),
        ("1\n2 −1 1\n", "row is -1"),
        ("1\n2 1x 1\n", "`1x` is not a whole number"),
        ("1\n2 1 1 1 1 1\n", "left over"),
        ("side,row,column\n4,1,2\n", "--size side"),
        ("Side length;Row;Column\n4;1;2\n", "--size side"),
        (
            "k,row,column\n1,,2\n1,,1\n1,1,\n",
            "line 2: a cell between two numbers is empty",
        ),
        ("1;\"\";2\n", "empty"),
        (
            "1\t\t2\n1\t\t1\n1\t\t1\n",
            "line 1: a cell between two numbers is empty",
        ),
        (
            "6;1.000;2\n",
            "`1.000` may have a decimal point or a thousands separator",
        ),
    ];
    for (input, words) in refused {
        let message = solve(input).unwrap_err().1;
        assert!(message.contains(words), "{input:?}: {message}");
    }
}

#[test]
fn a_header_that_says_k_is_refused_where_the_format_reads_the_side() {
    let message = solve_with(preset("textbook"), &b"k,row,column\n2,0,0\n"[..])
        .unwrap_err()
        .1;
    assert!(message.contains("--size k"), "{message}");
}

#[test]
fn tabs_that_line_up_whole_cases_and_empty_outer_cells_shift_nothing() {
    for input in ["2\t\t1\t\t2\n1\t\t1\t\t1\n", "2,,\n,2,1,2,,\n,1,1,1,,\n"] {
        assert_eq!(solve(input).as_deref(), Ok(ANSWER), "{input:?}");
    }
}

#[test]
fn a_side_is_a_power_of_two() {
    for side in [0, 6, -4, i64::MIN] {
        let message = solve_with(preset("textbook"), format!("{side} 0 0").as_bytes())
            .unwrap_err()
            .1;
        assert!(message.contains("a power of two"), "{message}");
    }
}

#[test]
fn a_closing_zero_may_be_a_whole_case_of_zeros_and_no_more() {
    let format = changed("letters", |format| format.count = Count::UntilZero);
    let solve = |end: &str| solve_with(format.clone(), format!("1 1 1\n{end}").as_bytes());
    assert_eq!(
        [solve("0"), solve("0 0 0")],
        [Ok("*d\ndd\n".into()), Ok("*d\ndd\n".into())]
    );
    assert!(
        solve("0 0 0 0")
            .unwrap_err()
            .1
            .contains("follows the size of 0")
    );
}

#[test]
fn cases_past_the_count_are_said_however_the_output_is_read() {
    let (verifier, input) = (
        Verifier::new(preset("numbers")).unwrap(),
        "1\n1 1 1\n1 1 2\n1 2 2\n",
    );
    for (mode, output) in [
        (Mode::Strict, "0 1 1 1"),
        (Mode::Lenient, "0 1 1\n1"),
        (Mode::Lenient, "[[0, 1], [1, 1]]"),
    ] {
        let report = verifier.clone().mode(mode).verify(input, output).unwrap();
        assert!(
            report
                .notes
                .iter()
                .any(|note| note.contains("2 cases from here on went unused")),
            "{report}"
        );
    }
}

#[test]
fn long_numbers_read_alike_whole_and_a_byte_at_a_time() {
    for end in ["\n", "\r\n"] {
        let input = (1..40)
            .map(|row| format!("6 {row} {:0row$}{end}", 65 - row))
            .collect::<String>();
        assert!(
            solve(&input).unwrap()
                == solve_with(Format::default(), Trickle(input.as_bytes())).unwrap()
        );
    }
}

#[test]
fn an_interrupted_read_is_tried_again() {
    struct Interrupted(bool);
    impl Read for Interrupted {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            if std::mem::take(&mut self.0) {
                Err(std::io::ErrorKind::Interrupted.into())
            } else {
                Ok(0)
            }
        }
    }
    let (start, rest) = SAMPLE.as_bytes().split_at(8);
    assert_eq!(
        solve_with(
            Format::default(),
            start.chain(Interrupted(true)).chain(rest)
        )
        .as_deref(),
        Ok(ANSWER)
    );
}

#[test]
fn another_judges_input_gets_the_flag_and_the_preset_that_read_it() {
    let advised = [
        ("letters", "3\n2 5\n", "--count none", "luogu-p1228"),
        ("letters", "8 0 7\n", "--size side --base 0", "textbook"),
        ("letters", "16\n1 16\n", "--size side", "clockwise"),
        (
            "textbook",
            "2\n2\n0 0\n8\n2 2\n",
            "--count line",
            "hunnu-10432",
        ),
        ("timus-1401", SAMPLE, "--count line", "letters"),
    ];
    for (name, input, flags, fitting) in advised {
        let message = solve_with(preset(name), input.as_bytes()).unwrap_err().1;
        assert!(
            message.contains(flags) && message.contains(fitting),
            "{input:?}: {message}"
        );
    }
}

#[test]
fn a_whole_file_on_one_long_line_is_read_with_or_without_a_count() {
    let cases = "1 2 2 ".repeat(20_000);
    for input in [format!("20000 {cases}"), cases] {
        assert!(solve(input).unwrap() == "aa\na*\n".repeat(20_000));
    }
}

#[test]
fn on_one_long_line_the_first_number_is_a_count_only_if_it_could_be() {
    let message = solve(format!("1 2 2 1 3 1 {}", "1 2 2 ".repeat(5000)))
        .unwrap_err()
        .1;
    assert!(message.contains("the hole's row is 3"), "{message}");
}

#[test]
fn a_title_and_a_number_may_be_exactly_as_long_as_their_limits() {
    let titled = |length: usize| solve(format!("{}\n{SAMPLE}", "t".repeat(length))).is_ok();
    let padded = |length: usize| solve(format!("1 1 {:0length$}\n1 1", 1)).unwrap_err().1;
    assert_eq!([16 << 10, (16 << 10) + 1].map(titled), [true, false]);
    assert!(padded(64).contains("middle of a case") && padded(65).contains("too large"));
}

#[test]
fn an_endless_token_is_refused_at_once() {
    let (line, message) =
        solve_with(Format::default(), b"1\n".chain(std::io::repeat(b'9'))).unwrap_err();
    assert!(line == 2 && message.len() < 200, "{message}");
}

#[test]
fn a_suggestion_after_a_question_starts_a_new_sentence() {
    let (_, message) = solve_with(
        changed("letters", |format| format.count = Count::Line),
        &b"1 2 2\n1 2 2\n"[..],
    )
    .unwrap_err();
    assert!(
        message.contains("before it? The input does read with"),
        "{message}"
    );
}

#[test]
fn an_odd_line_among_many_plain_ones_is_read_as_it_is_byte_by_byte() {
    let long = format!("1 1 {}\n", "9".repeat(30));
    let odd_lines = [
        "",
        "\r",
        "\r\r",
        "1 1 1\r\n",
        "1 1 1\r\r\n",
        "1 1 1 1 1 2\n\n",
        &long,
    ];
    // A hole off the board shows which line the reader thinks it is on.
    let last_lines = ["", "1 3 3\n"];
    for (opening, before, odd, last, count) in itertools::iproduct!(
        ["", "\n", "3\n", "1\n"],
        [0, 2],
        odd_lines,
        last_lines,
        [Count::Auto, Count::Line]
    ) {
        let input = [
            opening,
            &"1 1 1\n".repeat(before),
            odd,
            &"1 2 2\n".repeat(20),
            last,
        ]
        .concat();
        let format = || changed("letters", |format| format.count = count);
        let (whole, slow) = (input.as_bytes(), Trickle(input.as_bytes()));
        let line = |(line, _)| line;
        assert_eq!(
            solve_with(format(), whole).map_err(line),
            solve_with(format(), slow).map_err(line),
            "{input:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn arbitrary_bytes_read_alike_however_they_arrive(
        pieces in prop::collection::vec(prop_oneof![
            20 => "[12] [12] [12]\r?\n".prop_map(String::into_bytes),
            2 => "[0-3 ,#.+\r\nk２\u{feff}\x1a-]".prop_map(String::into_bytes),
            1 => prop::collection::vec(any::<u8>(), 1..3),
        ], 0..40),
    ) {
        let input = pieces.concat();
        let line = |result: Result<String, (u64, String)>| result.map_err(|(line, _)| line);
        prop_assert_eq!(line(solve(&input)), line(solve_with(Format::default(), Trickle(&input))));
    }
}
