//! However a board is dressed, its verdict stays.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use tromino::{Board, Format, Mode, Order, Verdict, Verifier};

use crate::oracle::{self, Dice, Rows};
use crate::support::{board, boards, preset, seeded, solved, utf16, verified};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Joined(&'static str),
    Padded(usize),
    LeftAligned(usize),
    ZeroPadded,
    RunTogether,
    Boxed(&'static str, &'static str),
    Bracketed,
    Indexed(&'static str),
    Java,
    Python,
    Numpy(&'static str),
    Node,
    OneLine,
    CellPerLine,
}

#[derive(Clone, Debug)]
struct Dress {
    layout: Layout,
    hole: &'static str,
    colored: bool,
    spaced_rows: bool,
    prompt: &'static str,
    trailer: &'static str,
    line_end: &'static str,
    utf16: bool,
}

fn dresses() -> impl Strategy<Value = Dress> {
    use Layout::*;
    let layouts = vec![
        Joined(" "),
        Joined("\t"),
        Joined(","),
        Joined(", "),
        Joined(" | "),
        Padded(5),
        LeftAligned(5),
        ZeroPadded,
        RunTogether,
        Boxed("|", "+-----"),
        Boxed("│", "┼─────"),
        Bracketed,
        Indexed(""),
        Indexed(":"),
        Indexed(" |"),
        Java,
        Python,
        Numpy(""),
        Numpy("."),
        Node,
        OneLine,
        CellPerLine,
    ];
    let prompts = vec![
        "",
        "",
        "Enter k, then the hole (row, column): ",
        "请输入k：请输入行列",
        "Size?\n1 2 3\nResult:\n",
        "Case #1:\n=========\n",
    ];
    let trailers = vec![
        "",
        "",
        "Press any key to continue . . .",
        "\ntiles used: 21\n",
        "Done\n",
        "Time taken: 5 ms\n",
        "共 21 个 L\n",
    ];
    let holes = vec!["0", "0", "-1", "X", "*", "None", " "];
    (
        select(layouts),
        select(holes),
        any::<[bool; 3]>(),
        select(prompts),
        select(trailers),
        select(vec!["\n", "\r\n", "\r\r\n"]),
    )
        .prop_map(|(layout, hole, [colored, spaced_rows, utf16], prompt, trailer, line_end)| {
            let flat = matches!(layout, OneLine | CellPerLine);
            // A blank needs columns around it, and a prompt on the same line takes the first one away.
            let has_no_place = hole == " "
                && (flat
                    || matches!(layout, Node | Numpy(_) | Joined("\t") | Indexed(_))
                    || !prompt.is_empty() && !prompt.ends_with('\n'));
            let hole = if has_no_place || layout == RunTogether && hole.len() > 1 { "0" } else { hole };
            Dress { layout, hole, colored, spaced_rows, prompt, trailer, line_end, utf16 }
        })
}

impl Dress {
    fn board(&self, rows: &Rows) -> String {
        let widest = rows.iter().flatten().map(String::len).max().unwrap().max(2);
        let cell = |cell: &String| {
            let (text, plain) = if cell == "0" { (self.hole, false) } else { (cell.as_str(), true) };
            let text = match self.layout {
                Layout::Padded(width) => format!("{text:>width$}"),
                Layout::LeftAligned(width) => format!("{text:<width$}"),
                Layout::ZeroPadded if plain => format!("{text:0>4} "),
                Layout::ZeroPadded | Layout::Boxed(..) | Layout::Indexed(_) => format!("{text:>4} "),
                Layout::RunTogether => format!("{text:>widest$}"),
                Layout::Bracketed => format!("[{text:>4}]"),
                Layout::Numpy(point) if plain => format!("{text:>4}{point}"),
                _ => text.to_owned(),
            };
            if self.colored { format!("\x1b[1;3{}m{text}\x1b[0m", cell.len()) } else { text }
        };
        let joined = |row: &[String], gap: &str| row.iter().map(cell).join(gap);
        let line = |(index, row): (usize, &Vec<String>)| match self.layout {
            Layout::Joined(gap) => joined(row, gap),
            Layout::Boxed(bar, rule) => format!("{}\n{bar}{}{bar}", rule.repeat(row.len()), joined(row, bar)),
            Layout::Indexed(mark) => format!("{index:>2}{mark} {}", joined(row, "")),
            Layout::Java | Layout::Python => format!("[{}]", joined(row, ", ")),
            Layout::Numpy(_) => format!("[{}]", row.chunks(12).map(|part| joined(part, " ")).join("\n  ")),
            Layout::Node => format!(
                "  [\n{}\n  ],",
                row.chunks(4).map(|part| format!("    {}", joined(part, ", "))).join(",\n")
            ),
            Layout::OneLine => joined(row, " "),
            Layout::CellPerLine => joined(row, "\n"),
            _ => joined(row, ""),
        };
        let (mut lines, end) =
            (rows.iter().enumerate().map(line), if self.spaced_rows { "\n\n" } else { "\n" });
        match self.layout {
            Layout::Python => format!("[{}]\n", lines.join(", ")),
            Layout::Numpy(_) => format!("[{}]\n", lines.join("\n ")),
            Layout::Node => format!("[\n{}\n]\n", lines.join("\n")),
            Layout::OneLine => lines.join(" ") + "\n",
            Layout::Indexed(_) => format!(
                "    {}\n{}\n",
                (0..rows.len()).map(|index| format!("{index:>4} ")).join(""),
                lines.join(end)
            ),
            _ => lines.join(end) + "\n",
        }
    }

    fn output(&self, boards: &[Rows]) -> Vec<u8> {
        let text: String = boards.iter().map(|rows| format!("{}{}", self.prompt, self.board(rows))).collect();
        let text = (text + self.trailer).replace('\n', self.line_end);
        if self.utf16 { utf16(&format!("\u{feff}{text}"), u16::to_le_bytes) } else { text.into_bytes() }
    }
}

fn numbered(board: Board, dice: &mut Dice) -> Rows {
    oracle::rows(board, &oracle::scrambled(board, dice), &preset("numbers"))
}

fn verdict(boards: &[Board], output: impl AsRef<[u8]>) -> Verdict {
    verified(boards, output, &Format::default(), Mode::Lenient).verdict
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn dressing_never_changes_a_verdict(board in boards(2..=4), dress in dresses(), seed: u64) {
        let dice = &mut Dice::new(seed);
        let mut rows = numbered(board, dice);
        let output = dress.output(std::slice::from_ref(&rows));
        prop_assert_eq!(verdict(&[board], &output), Verdict::Accepted, "{}", String::from_utf8_lossy(&output));

        // One cell takes its label from a tile far away, which leaves its own tile a cell short.
        let cells = (0..rows.len()).cartesian_product(0..rows.len()).filter(|&(row, column)| rows[row][column] != "0").collect_vec();
        let (row, column) = cells[dice.below(cells.len())];
        rows[row][column] = (rows[row][column].parse::<u64>().unwrap() % board.tiles() + 1).to_string();
        let output = dress.output(&[rows]);
        prop_assert_eq!(verdict(&[board], &output), Verdict::WrongAnswer, "{}", String::from_utf8_lossy(&output));
    }

    #[test]
    fn several_dressed_boards_must_be_one_for_each_case(boards in prop::collection::vec(boards(2..=3), 2..4), dress in dresses(), seed: u64) {
        prop_assume!(!matches!(dress.layout, Layout::OneLine | Layout::CellPerLine));
        let dice = &mut Dice::new(seed);
        let mut all = boards.iter().map(|&board| numbered(board, dice)).collect_vec();
        let output = dress.output(&all);
        prop_assert_eq!(verdict(&boards, &output), Verdict::Accepted, "{}", String::from_utf8_lossy(&output));
        prop_assert_eq!(verdict(&boards, dress.output(&all[1..])), Verdict::Unreadable);
        all.push(all[0].clone());
        prop_assert_eq!(verdict(&boards, dress.output(&all)), Verdict::Unreadable);
    }
}

#[test]
fn the_last_board_counts_even_if_an_earlier_one_is_right() {
    let (right, wrong) = ("2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n", "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 5 5 5\n");
    for between in ["", "\n", "Step 2:\n"] {
        assert_eq!(verdict(&[board(2, 1, 2)], format!("{wrong}{between}{right}")), Verdict::Accepted);
        assert_eq!(verdict(&[board(2, 1, 2)], format!("{right}{between}{wrong}")), Verdict::WrongAnswer);
    }
    assert_eq!(
        verdict(&[board(2, 1, 2)], format!("{right}\n{}", wrong.replace(' ', ""))),
        Verdict::WrongAnswer
    );
    assert_eq!(verdict(&[board(2, 1, 2)], format!("{right}0 0 0 0\n")), Verdict::Unreadable);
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
        assert_ne!(verdict(&[board(2, 1, 2)], output), Verdict::Accepted, "{output}");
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
        assert_eq!(verdict(&[board(2, 1, 2)], output), Verdict::Accepted, "{output}");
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
    let fault = verified(&[board(2, 1, 1)], output, &Format::default(), Mode::Lenient).fault.unwrap();
    assert_eq!((fault.kind, fault.row, fault.column), ("uncovered", Some(1), Some(2)));
}

#[test]
fn a_prompt_in_gbk_may_end_in_a_byte_that_looks_like_a_cell() {
    assert_eq!(verdict(&[board(1, 1, 1)], b"\xff\n\xd0\x64*d\ndd\n"), Verdict::Accepted);
}

#[test]
fn a_line_in_another_encoding_leaves_the_others_as_they_are() {
    assert_eq!(verdict(&[board(1, 1, 1)], [b"\xff\n", "■d\ndd\n".as_bytes()].concat()), Verdict::Accepted);
}

#[test]
fn plain_rows_are_found_above_any_amount_of_text() {
    assert_eq!(
        verdict(&[board(2, 1, 2)], format!("\x1b[0mc*bb\nccdb\ncddd\nccdd\n{}", "x\n".repeat(100_100))),
        Verdict::Accepted
    );
}

#[test]
fn an_output_is_too_short_to_search_only_for_very_many_cases() {
    let notes = |cases| verified(&vec![board(1, 1, 1); cases], "x", &Format::default(), Mode::Lenient).notes;
    let is_too_short = |cases| notes(cases).concat().contains("fewer bytes");
    assert_eq!([(1 << 16) + 1, (1 << 16) + 2].map(is_too_short), [false, true]);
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
        assert_eq!(verdict(&[board], format!("{}: {output}", "Result".repeat(100))), Verdict::Accepted);
    }
}

#[test]
fn a_tile_list_skips_prompts_but_no_tile() {
    let (board, format) = (board(2, 3, 2), preset("luogu-p1228"));
    let list = oracle::text(&oracle::rows(board, &oracle::recursion(board, Order::Z), &format), &format, 1);
    let verdict = |output: String| verified(&[board], output, &format, Mode::Lenient).verdict;
    assert_eq!(verdict(format!("You entered: 2 3 2\nTiles: {list}bye\n")), Verdict::Accepted);
    assert_ne!(verdict(format!("Tiles:\n1 1 4\n{list}")), Verdict::Accepted);
}

#[test]
fn without_input_the_last_of_the_largest_boards_counts() {
    let verdict = |output: String| {
        Verifier::new(Format::default()).unwrap().verify_without_input(output.as_str()).unwrap().verdict
    };
    let [small, large] = [board(1, 1, 1), board(3, 6, 2)].map(|board| solved(&[board], &preset("numbers")));
    assert_eq!(verdict(format!("{large}\n1 2\n3 4\n")), Verdict::Accepted);
    assert_eq!(verdict(format!("{large}\n{}\n{small}", large.replace(" 0 ", " 12 "))), Verdict::WrongAnswer);
    assert_eq!(verdict(large.replacen("3 3", "3 99", 1)), Verdict::WrongAnswer);
    assert_eq!(verdict("hello".into()), Verdict::Unreadable);
}

#[test]
fn a_long_prompt_over_a_long_indent_is_still_a_prompt() {
    let (prompt, indent) = ("x".repeat(200_000), " ".repeat(200_000));
    let output = format!("{prompt}: 2 0 3 3\n{indent}2 2 1 3\n4 1 1 5\n4 4 5 5\n");
    assert_eq!(verdict(&[board(2, 1, 2)], &output), Verdict::Accepted);
    assert_eq!(verdict(&[board(2, 1, 2)], output.replace("5 5", "5 4")), Verdict::WrongAnswer);
}

#[test]
fn hostile_output_gets_a_short_message_that_stays_text() {
    let mut dice = Dice::new(1);
    let noise = (0..1 << 18).map(|_| dice.below(256) as u8).collect();
    let floods =
        ["[", "[1,", "(", "1\n", "1 1 1 1 1 1 1 1\n", "\x1b[", "<99 empty items>", "1: 1 1\n", "\n", "a"]
            .map(|piece| piece.repeat(20_000).into_bytes());
    for output in floods.into_iter().chain([noise, b"0 \x1b]0;x\x07\xe2\x80\xae\n1 1\n".to_vec()]) {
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
