//! Large outputs with text around their boards, which only the streaming reader can handle.

use std::io::Read;

use tromino::{Format, Report, Source, Verdict, Verifier};

use crate::support::{board, changed, input_of, preset, solved};

/// Verifies `parts` as if they came through a pipe, of which only the first 8 MiB are kept for the
/// finder. No read spans two parts.
fn piped<const N: usize>(format: &Format, input: &str, parts: [&str; N]) -> Report {
    let nothing: Box<dyn Read> = Box::new(std::io::empty());
    let output = parts.iter().fold(nothing, |before, part| {
        Box::new(before.chain(part.as_bytes()))
    });
    Verifier::new(format.clone())
        .unwrap()
        .verify(input, Source::stream(output))
        .unwrap()
}

#[test]
fn a_large_board_streams_between_a_prompt_and_a_trailer_and_its_fault_is_located() {
    let (format, input) = (Format::default(), "11 700 3");
    let rows = solved(&[board(11, 700, 3)], &preset("numbers"));
    let (prompt, trailer) = (
        "log line\n".repeat(7000) + "Enter k: ",
        "Time: 0.42 s\n".repeat(5000),
    );
    assert_eq!(
        piped(&format, input, [&prompt, &rows, &trailer]).verdict,
        Verdict::Accepted
    );

    let fault = |parts: [&str; 3]| piped(&format, input, parts).fault.unwrap();
    let last_cell_changed = fault([&prompt, rows.trim_end(), "7\nDone\n"]);
    assert_eq!(
        (last_cell_changed.kind, last_cell_changed.row),
        ("not-an-l", Some(2047))
    );
    let first_rows = rows.split_inclusive('\n').take(3).collect::<String>();
    let first_row_too_long = fault(["Result:\n7 ", &first_rows, "Done\n"]);
    assert_eq!(
        (first_row_too_long.kind, first_row_too_long.row),
        ("row-length", Some(1))
    );
    assert_eq!(
        fault([&prompt, &rows, &"0 ".repeat(2048)]).kind,
        "extra-output"
    );
}

#[test]
fn a_first_row_after_a_prompt_may_be_longer_than_any_prompt() {
    let fault = piped(
        &preset("numbers"),
        "15 1 1",
        ["k: ", &"1000000 ".repeat(1 << 15), "\n7"],
    )
    .fault
    .unwrap();
    assert_eq!((fault.kind, fault.row), ("ends-early", Some(2)));
}

#[test]
fn what_an_earlier_read_left_in_the_buffer_is_no_part_of_a_board() {
    let names = [
        "letters",
        "numbers",
        "uva-10230",
        "hackerrank-puzzle-and-pc",
    ];
    for (name, k) in itertools::iproduct!(names, [5, 6]).chain([("uva-10230", 7)]) {
        let (boards, format) = ([board(k, 1, 1); 3], preset(name));
        let whole = solved(&boards[..1], &format).trim_end().to_owned() + "\n";
        for (lost, cut) in [(2, 0), (3, 0), (4, 0), (2, 4 * ((1 << k) + 1))] {
            let (start, rest) = whole.split_at(cut);
            let parts = [&whole[..], start, rest, start, &rest[..rest.len() - lost]];
            let report = piped(&format, &input_of(&boards, &format), parts);
            assert_ne!(
                report.verdict,
                Verdict::Accepted,
                "{name}, k = {k}, without {lost} bytes"
            );
        }
    }
}

#[test]
fn text_between_boards_streams_in_every_notation() {
    for name in [
        "letters",
        "numbers",
        "uva-10230",
        "luogu-p1228",
        "hackerrank-puzzle-and-pc",
    ] {
        let format = changed(name, |format| format.count = tromino::Count::Line);
        let case = format!(
            "Enter the hole: {}Solved in 1 ms\n",
            solved(&[board(8, 9, 200)], &format)
        );
        let cases = (9 << 20) / case.len();
        let input = input_of(&vec![board(8, 9, 200); cases], &format);
        let report = piped(&format, &input, ["Welcome\n", &case.repeat(cases), "Bye"]);
        assert_eq!(report.verdict, Verdict::Accepted, "{name}: {report}");
    }
}

#[test]
fn the_solvers_own_symbols_stream_whatever_the_hole_shows() {
    let format = changed("letters", |format| {
        (format.symbols, format.hole) = (['A', 'B', 'C', 'D'].map(String::from), Some("0".into()))
    });
    let rows = solved(&[board(12, 1, 1)], &format);
    assert_eq!(
        piped(&format, "12 1 1", ["", &rows, ""]).verdict,
        Verdict::Accepted
    );
}

#[test]
fn a_pipe_that_needs_the_finder_too_late_says_so() {
    let rows = solved(&[board(12, 1, 1)], &Format::default());
    let report = piped(
        &Format::default(),
        "12 1 1",
        ["", rows.trim_end(), "\x1b[0m\n"],
    );
    assert!(
        report.verdict == Verdict::Unreadable && report.notes[0].contains("8 MiB"),
        "{report}"
    );
}

#[test]
fn rows_in_brackets_and_headers_between_boards_stream() {
    let (format, case) = (Format::default(), board(5, 9, 20));
    let rows = solved(
        &[case],
        &changed("numbers", |format| format.separator = Some(", ".into())),
    );
    let right = format!("Case #1:\n[{}]\n\n", rows.trim_end().replace('\n', "]\n["));
    let cases = (9 << 20) / right.len();
    let (input, earlier) = (
        input_of(&vec![case; cases + 1], &format),
        right.repeat(cases),
    );
    let verdict = |last: &str| piped(&format, &input, [&earlier, last]).verdict;
    assert_eq!(verdict(&right), Verdict::Accepted);
    assert_eq!(
        verdict(&right.replacen("[5,", "[6,", 1)),
        Verdict::WrongAnswer
    );
    assert_eq!(
        verdict(&format!("{right}[{}]\n", ["0"; 16].join(", "))),
        Verdict::Unreadable
    );
}

#[test]
fn a_line_that_only_starts_like_the_headers_before_it_is_read_in_full() {
    let (format, case) = (Format::default(), board(2, 1, 2));
    let rows = solved(&[case], &preset("numbers"));
    let earlier: String = (1..=5000)
        .map(|number| format!("{number}\n{rows}"))
        .collect();
    let input = input_of(&[case; 5001], &format);
    let report = |header: &str| piped(&format, &input, [&format!("{earlier}{header}\n{rows}")]);
    assert_eq!(report("5001").notes, ["skipped 5001 lines of other text"]);
    assert_eq!(report("5001 1 1").verdict, Verdict::Unreadable);
}
