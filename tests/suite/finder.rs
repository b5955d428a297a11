//! Each of the finder's rules is tried on outputs that show it. The `untidy` module tries the rules
//! on generated outputs.

use tromino::{Board, Format, Mode, Notation, Order, Verdict, Verifier};

use crate::oracle::{self, Dice};
use crate::support::{board, changed, preset, solved, verified};

const FOUR: &str = "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5";

fn verdict(boards: &[Board], output: impl AsRef<[u8]>) -> Verdict {
    verified(boards, output, &Format::default(), Mode::Lenient).verdict
}

#[test]
fn no_board_is_made_of_a_sentence() {
    for output in [
        "Case 1 1 1\n",
        "Case #1\n1\n@\n1 tiles\n",
        "1 1\n1\n",
        "[1, 1]\n1 12\n",
    ] {
        for row in 1..=2 {
            let strict = verified(
                &[board(1, row, row)],
                output,
                &Format::default(),
                Mode::Strict,
            )
            .verdict;
            assert_eq!(
                (strict, verdict(&[board(1, row, row)], output)),
                (Verdict::Unreadable, Verdict::Unreadable),
                "{output}"
            );
        }
    }
}

#[test]
fn a_line_that_looks_like_a_row_and_is_left_over_is_named() {
    let outputs = [
        (format!("{FOUR}\nMine:\n2 0 3\n2 2 1\n4 1 1\n4 4 5\n"), 6),
        (format!("{FOUR}\n\nBye\n7 8 9 10\n"), 7),
        (format!("{FOUR}\n0 0 0 0 done\n"), 5),
        (format!("{FOUR}\n. .\n"), 5),
        (format!("Result\n4 4 5\n{FOUR}\n"), 2),
        (
            " 2-1 3 3\n 2 2 1 3\n 4 1 1 5\n 4 4 5 5\n-1-1-1-1 Time: 3 ms\n".into(),
            5,
        ),
        (
            " B-1 C C\n B B A C\n D A A E\n D D E E\nMine:\nBBAC\nDAAE\nDDEE\n".into(),
            7,
        ),
    ];
    for (output, line) in outputs {
        let fault = verified(
            &[board(2, 1, 2)],
            &output,
            &Format::default(),
            Mode::Lenient,
        )
        .fault
        .unwrap();
        assert!(
            fault.kind == "ambiguous" && fault.message.contains(&format!("line {line}")),
            "{output}\n{fault:?}"
        );
    }
}

#[test]
fn the_row_with_a_blank_hole_may_not_be_printed_twice() {
    let rest = "2 2 1 3\n4 1 1 5\n4 4 5 5\n";
    let outputs = [
        (
            board(2, 1, 4),
            "Row (1..4): 2 2 3  \n2 2 3  \n2 1 3 3\n4 1 1 5\n4 4 5 5\n".to_owned(),
        ),
        (
            board(2, 1, 1),
            format!("Size (k):   2 3 3\n  2 3 3\n{rest}"),
        ),
        (
            board(2, 4, 1),
            "2233\n2113\n4415\n 455\n 455\n5 12\n".to_owned(),
        ),
        (
            board(2, 1, 3),
            "Size? GG B\nGG B\nGRBB\nBRRG\nBBGG\n".to_owned(),
        ),
        (
            board(2, 1, 3),
            "Size:GG B\nGG B\nGRBB\nBRRG\nBBGG\n".to_owned(),
        ),
    ];
    for (case, output) in outputs {
        assert_eq!(verdict(&[case], &output), Verdict::Unreadable, "{output}");
    }
}

#[test]
fn an_echo_a_border_and_indices_are_not_left_over() {
    for line in [
        "2 1 2",
        "Hole: 1 2",
        "-- -- -- --",
        "* * * * * *",
        "0 1 2 3",
        "3 s",
    ] {
        for output in [format!("{line}\n{FOUR}\n"), format!("{FOUR}\n{line}\n")] {
            assert_eq!(
                verdict(&[board(2, 1, 2)], &output),
                Verdict::Accepted,
                "{output}"
            );
        }
    }
}

#[test]
fn a_word_in_small_letters_is_no_row_of_colours() {
    let format = changed("letters", |format| format.notation = Notation::Colors);
    let verdict =
        |output: String| verified(&[board(2, 1, 1)], output, &format, Mode::Lenient).verdict;
    for text in ["done", "0 ms", "ok bye", "time 3 ms", "press any key"] {
        assert_eq!(
            verdict(format!("{text}\n*abb\naacb\nbccd\nbbdd\n{text}\n")),
            Verdict::Accepted,
            "{text}"
        );
    }
    assert_eq!(
        verdict("*abb\naacb\nbccd\nbbdd\needd\n".into()),
        Verdict::Unreadable
    );
}

#[test]
fn a_heading_and_a_remark_are_no_cells() {
    assert_eq!(
        verdict(&[board(2, 1, 2)], format!("Board 4 x 4\n{FOUR} done\n")),
        Verdict::Accepted
    );
}

#[test]
fn a_hole_of_minus_one_may_fill_its_field() {
    let rows = " 2-1 3 3\n 2 2 1 3\n 4 1 1 5\n 4 4 5 5\n";
    assert_eq!(
        verdict(&[board(2, 1, 2); 2], format!("{rows}\n{rows}")),
        Verdict::Accepted
    );
}

#[test]
fn a_blank_among_wide_numbers_is_no_field_of_a_fixed_width() {
    let output = "104 104   101\n104 103 101 101\n102 103 103 100\n102 102 100 100\n";
    assert_eq!(verdict(&[board(2, 1, 3)], output), Verdict::Accepted);
}

#[test]
fn zero_is_a_tile_only_if_a_program_would_place_it_first() {
    let verdict = |output| verdict(&[board(2, 1, 2)], output);
    assert_eq!(
        verdict("1 0 2 2\n1 1 0 2\n3 0 0 4\n3 3 4 4\n"),
        Verdict::Accepted,
        "the centre tile"
    );
    assert_eq!(
        verdict("0 X 1 1\n0 0 2 1\n3 2 2 4\n3 3 4 4\n"),
        Verdict::Accepted,
        "the first in reading order"
    );
    assert_eq!(
        verdict("2 0 3 3\n2 2 1 3\n4 1 1 0\n4 4 0 0\n"),
        Verdict::WrongAnswer,
        "the last tile is missing"
    );
}

#[test]
fn a_tile_counts_wherever_it_stands_on_its_line() {
    let verdict = |output| {
        verified(
            &[board(1, 1, 1)],
            output,
            &preset("luogu-p1228"),
            Mode::Lenient,
        )
        .verdict
    };
    assert_eq!(verdict("tile: 2 2 1 done\n"), Verdict::Accepted);
    assert_ne!(verdict("2 2 1\n2 2 1 done\n"), Verdict::Accepted);
    assert_ne!(verdict("k: 9 9 9\n2 2 1\n"), Verdict::Accepted);
}

#[test]
fn the_last_board_counts_even_if_an_earlier_one_is_right() {
    let (right, wrong) = (
        "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n",
        "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 5 5 5\n",
    );
    for between in ["", "\n", "Step 2:\n"] {
        assert_eq!(
            verdict(&[board(2, 1, 2)], format!("{wrong}{between}{right}")),
            Verdict::Accepted
        );
        assert_eq!(
            verdict(&[board(2, 1, 2)], format!("{right}{between}{wrong}")),
            Verdict::WrongAnswer
        );
    }
    assert_eq!(
        verdict(
            &[board(2, 1, 2)],
            format!("{right}\n{}", wrong.replace(' ', ""))
        ),
        Verdict::WrongAnswer
    );
    assert_eq!(
        verdict(&[board(2, 1, 2)], format!("{right}0 0 0 0\n")),
        Verdict::Unreadable
    );
}

#[test]
fn extra_cells_do_not_pass_for_a_prompt_or_an_index() {
    let outputs = [
        "9 2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n",
        "k = 2 2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n",
        "[9, 2, 0, 3, 3]\n[2, 2, 1, 3]\n[4, 1, 1, 5]\n[4, 4, 5, 5]\n",
        "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5 5\n",
        "0 2 0 3 3\n0 2 2 1 3\n0 4 1 1 5\n0 4 4 5 5\n",
        "2 0 3 3\n2 2 1 3\n4 1 1 5\n",
        "cc*bb\nccdb\ncddd\nccdd\n",
        "ac*bb\nccdb\ncddd\nccdd\n",
        "Board: cc*bb\nccdb\ncddd\nccdd\n",
        "c c * b b\nc c d b\nc d d d\nc c d d\n",
        // The blank is in the wrong place.
        "   2 3 3\n 2 2 1 3\n 4 1 1 5\n 4 4 5 5\n",
        "2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n",
    ];
    for output in outputs {
        assert_ne!(
            verdict(&[board(2, 1, 2)], output),
            Verdict::Accepted,
            "{output}"
        );
    }
}

#[test]
fn letters_are_found_among_words_of_their_own_length() {
    for output in [
        "k? c*bb\nccdb\ncddd\nccdd\nDone\n",
        "Grid\nc bb\nccdb\ncddd\nccdd\n",
        "|c*bb|\n|ccdb|\n|cddd|\n|ccdd|\n",
        "1: c*bb\n2: ccdb\n3: cddd\n4: ccdd\n",
        "c*bbccdbcdddccdd",
    ] {
        assert_eq!(
            verdict(&[board(2, 1, 2)], output),
            Verdict::Accepted,
            "{output}"
        );
    }
}

#[test]
fn what_a_terminal_does_not_show_is_dropped() {
    for unseen in ["\x1a", "\x07", "\u{feff}", "\u{200b}", "\u{fe0f}"] {
        assert_eq!(
            verdict(&[board(1, 1, 1)], format!("0 1{unseen}\n1 1\n")),
            Verdict::Accepted,
            "{unseen:?}"
        );
    }
}

#[test]
fn nodes_empty_items_are_that_many_uncovered_cells() {
    let output = "[\n  [ <2 empty items>, 3, 3 ],\n  [ <1 empty item>, 2, 1, 3 ],\n  [ 4, 1, 1, 5 ],\n  [ 4, 4, 5, 5 ]\n]";
    let fault = verified(&[board(2, 1, 1)], output, &Format::default(), Mode::Lenient)
        .fault
        .unwrap();
    assert_eq!(
        (fault.kind, fault.row, fault.column),
        ("uncovered", Some(1), Some(2))
    );
}

#[test]
fn a_prompt_may_be_in_gbk() {
    assert_eq!(
        verdict(
            &[board(1, 1, 1)],
            b"\xc7\xeb\xca\xe4\xc8\xeb\xa3\xba*d\ndd\n"
        ),
        Verdict::Accepted
    );
}

#[test]
fn a_line_in_another_encoding_leaves_the_others_as_they_are() {
    assert_eq!(
        verdict(
            &[board(1, 1, 1)],
            [b"\xff\n", "■d\ndd\n".as_bytes()].concat()
        ),
        Verdict::Accepted
    );
}

#[test]
fn plain_rows_are_found_above_any_amount_of_text() {
    assert_eq!(
        verdict(
            &[board(2, 1, 2)],
            format!("\x1b[0mc*bb\nccdb\ncddd\nccdd\n{}", "x\n".repeat(100_100))
        ),
        Verdict::Accepted
    );
}

#[test]
fn an_output_is_too_short_to_search_only_for_very_many_cases() {
    let notes = |cases| {
        verified(
            &vec![board(1, 1, 1); cases],
            "x",
            &Format::default(),
            Mode::Lenient,
        )
        .notes
    };
    let is_too_short = |cases| notes(cases).concat().contains("fewer bytes");
    assert_eq!(
        [(1 << 16) + 1, (1 << 16) + 2].map(is_too_short),
        [false, true]
    );
}

#[test]
fn a_hole_printed_as_nul_is_no_sign_of_utf16() {
    assert_eq!(verdict(&[board(1, 1, 2)], "c\0\ncc\n"), Verdict::Accepted);
}

#[test]
fn a_last_field_may_be_blank() {
    let output = "1010 9  \n1011 9 9\n12111113\n12121313\n";
    assert_eq!(verdict(&[board(2, 1, 4)], output), Verdict::Accepted);
}

#[test]
fn a_board_of_any_size_may_be_on_one_line_after_a_long_prompt() {
    for board in [board(1, 1, 1), board(8, 3, 200)] {
        let output = solved(&[board], &preset("numbers")).replace('\n', " ");
        assert_eq!(
            verdict(&[board], format!("{}: {output}", "Result".repeat(100))),
            Verdict::Accepted
        );
    }
}

#[test]
fn a_tile_list_skips_prompts_but_no_tile() {
    let (board, format) = (board(2, 3, 2), preset("luogu-p1228"));
    let list = oracle::text(
        &oracle::rows(board, &oracle::recursion(board, Order::Z), &format),
        &format,
        1,
    );
    let verdict = |output: String| verified(&[board], output, &format, Mode::Lenient).verdict;
    assert_eq!(
        verdict(format!("You entered: 2 3 2\nTiles: {list}bye\n")),
        Verdict::Accepted
    );
    assert_ne!(verdict(format!("Tiles:\n1 1 4\n{list}")), Verdict::Accepted);
}

#[test]
fn without_input_the_last_of_the_largest_boards_counts() {
    let verdict = |output: String| {
        Verifier::new(Format::default())
            .unwrap()
            .verify_without_input(output.as_str())
            .unwrap()
            .verdict
    };
    let [small, large] =
        [board(1, 1, 1), board(3, 6, 2)].map(|board| solved(&[board], &preset("numbers")));
    assert_eq!(verdict(format!("{large}\n1 2\n3 4\n")), Verdict::Accepted);
    assert_eq!(
        verdict(format!(
            "{large}\n{}\n{small}",
            large.replace(" 0 ", " 12 ")
        )),
        Verdict::WrongAnswer
    );
    assert_eq!(
        verdict(large.replacen("3 3", "3 99", 1)),
        Verdict::WrongAnswer
    );
    assert_eq!(verdict("hello".into()), Verdict::Unreadable);
}

#[test]
fn a_long_prompt_over_a_long_indent_is_still_a_prompt() {
    let (prompt, indent) = ("x".repeat(200_000), " ".repeat(200_000));
    let output = format!("{prompt}: 2 0 3 3\n{indent}2 2 1 3\n4 1 1 5\n4 4 5 5\n");
    assert_eq!(verdict(&[board(2, 1, 2)], &output), Verdict::Accepted);
    assert_eq!(
        verdict(&[board(2, 1, 2)], output.replace("5 5", "5 4")),
        Verdict::WrongAnswer
    );
}

#[test]
fn hostile_output_gets_a_short_message_that_stays_text() {
    let mut dice = Dice::new(1);
    let noise = (0..1 << 15).map(|_| dice.below(256) as u8).collect();
    let floods = [
        "[",
        "[1,",
        "(",
        "1\n",
        "1 1 1 1 1 1 1 1\n",
        "\x1b[",
        "<99 empty items>",
        "1: 1 1\n",
        "\n",
        "a",
    ]
    .map(|piece| piece.repeat(2_000).into_bytes());
    for output in floods
        .into_iter()
        .chain([noise, b"0 \x1b]0;x\x07\xe2\x80\xae\n1 1\n".to_vec()])
    {
        for boards in [&[board(3, 1, 1)][..], &[board(1, 1, 1), board(3, 1, 1)]] {
            let report = verified(boards, &output, &Format::default(), Mode::Lenient);
            let said = report.to_string();
            assert!(
                report.verdict != Verdict::Accepted
                    && said.len() < 1500
                    && !said.contains(['\x1b', '\x07', '\u{202e}']),
                "{said}"
            );
        }
    }
}
