//! Each hint appears for its bug, and none for a fault that fits no pattern.

use tromino::{Board, Format, Mode};

use crate::support::{board, changed, preset, solved, verified};

fn kinds(
    boards: &[Board],
    output: impl AsRef<[u8]>,
    format: &Format,
    mode: Mode,
) -> Vec<&'static str> {
    verified(boards, output, format, mode)
        .hints
        .iter()
        .map(|hint| hint.kind)
        .collect()
}

#[test]
fn a_board_that_is_right_for_another_hole_says_which_slip_fits() {
    let slips: [(_, &[&str]); 7] = [
        ((6, 3), &["row-column-swapped"]),
        ((4, 7), &["off-by-one"]),
        ((2, 5), &["off-by-one"]),
        ((3, 5), &["off-by-one"]),
        ((7, 4), &["row-column-swapped", "off-by-one"]),
        ((6, 6), &["rows-flipped"]),
        ((1, 1), &["other-hole"]),
    ];
    for ((row, column), expected) in slips {
        for (name, mode) in [
            ("letters", Mode::Lenient),
            ("numbers", Mode::Strict),
            ("hackerrank-puzzle-and-pc", Mode::Lenient),
        ] {
            let output = solved(&[board(3, row, column)], &preset(name));
            assert_eq!(
                kinds(&[board(3, 3, 6)], output, &preset(name), mode),
                expected,
                "{name} {row} {column}"
            );
        }
    }
}

#[test]
fn a_board_in_other_symbols_names_the_flags_that_read_it() {
    let boards = [board(3, 3, 6)];
    let others = [
        (
            "letters",
            Mode::Lenient,
            changed("letters", |format| {
                format.symbols = ['a', 'c', 'b', 'd'].map(String::from)
            }),
            "symbols-swapped",
            "--symbols acbd",
        ),
        (
            "letters",
            Mode::Lenient,
            changed("letters", |format| {
                format.symbols = ['4', '3', '2', '1'].map(String::from)
            }),
            "other-symbols",
            "--symbols 4321",
        ),
        (
            "numbers",
            Mode::Lenient,
            preset("letters"),
            "other-symbols",
            "--notation shapes",
        ),
        (
            "letters",
            Mode::Lenient,
            preset("luogu-p1228"),
            "other-symbols",
            "--notation elbows --symbols 4321",
        ),
        (
            "letters",
            Mode::Strict,
            preset("numbers"),
            "other-symbols",
            "--notation numbers",
        ),
        (
            "numbers",
            Mode::Strict,
            changed("numbers", |format| {
                (format.first, format.hole) = (0, Some("-1".into()))
            }),
            "other-symbols",
            "--first 0 --hole -1",
        ),
        (
            "numbers",
            Mode::Strict,
            changed("numbers", |format| format.header = Some("Result:".into())),
            "extra-text",
            "prompts",
        ),
        (
            "luogu-p1228",
            Mode::Strict,
            changed("luogu-p1228", |format| {
                format.symbols = ['1', '2', '3', '4'].map(String::from)
            }),
            "symbols-swapped",
            "--symbols 1234",
        ),
        (
            "luogu-p1228",
            Mode::Strict,
            changed("luogu-p1228", |format| format.base = tromino::Base::Zero),
            "off-by-one",
            "--base 0",
        ),
    ];
    for (name, mode, printed, kind, words) in others {
        let hints = verified(&boards, solved(&boards, &printed), &preset(name), mode).hints;
        assert!(
            hints.len() == 1 && hints[0].kind == kind && hints[0].message.contains(words),
            "{name} {words}: {hints:?}"
        );
    }
    let colors = verified(
        &[board(2, 1, 1)],
        "*abb\naacb\nbccd\nbbdd\n",
        &Format::default(),
        Mode::Lenient,
    )
    .hints;
    assert!(colors[0].message.contains("--notation colors"));
}

#[test]
fn common_bugs_are_named() {
    let bugs = [
        ("", "no-output"),
        ("[[2 0 ... 3]\n ...\n [4 4 ... 5]]", "cells-left-out"),
        ("1 0\n1 1\n", "wrong-size"),
        ("2 0 3 3\n2 2 1 3\n4 1 1\n4 4 5 5\n", "short-row"),
        ("0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", "nothing-covered"),
        ("4 4 5 5\n4 4 5 5\n4 4 5 5\n4 4 5 5\n", "rows-identical"),
        (
            "1 0 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n",
            "tiles-not-told-apart",
        ),
        ("2 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n", "hole-painted-over"),
        ("0 0 0 0\n0 0 1 0\n0 1 1 0\n0 0 0 0\n", "stops-early"),
        ("2 0 0 0\n2 2 1 0\n4 1 1 5\n4 4 5 5\n", "square-left-out"),
        (
            "2 0 3 3\n2 2 0 3\n4 0 0 5\n4 4 5 5\n",
            "centre-tile-missing",
        ),
        ("2 0 3 3\n2 2 2 3\n4 3 4 5\n4 4 5 5\n", "centre-tile-split"),
        ("2 0 3 3\n2 1 1 3\n4 4 1 5\n4 4 5 5\n", "centre-tile-turned"),
    ];
    for (output, kind) in bugs {
        assert_eq!(
            kinds(&[board(2, 1, 2)], output, &Format::default(), Mode::Lenient),
            [kind],
            "{output}"
        );
    }
    let unseparated = solved(
        &[board(3, 1, 2)],
        &changed("numbers", |format| format.separator = Some(String::new())),
    );
    assert_eq!(
        kinds(
            &[board(3, 1, 2)],
            unseparated,
            &Format::default(),
            Mode::Lenient
        ),
        ["numbers-run-together"]
    );
    assert_eq!(
        kinds(
            &[board(1, 1, 1); 2],
            "0 1\n1 1\n0 2\n2 2\n",
            &preset("numbers"),
            Mode::Strict
        ),
        ["counter-not-reset"]
    );
}

#[test]
fn a_board_that_fits_no_pattern_gets_no_hint() {
    assert!(
        kinds(
            &[board(2, 1, 2)],
            "5 0 1 2\n3 4 5 1\n2 3 4 5\n1 2 3 4\n",
            &Format::default(),
            Mode::Lenient
        )
        .is_empty()
    );
}
