//! Compares the solver with the textbook's recursion.

use itertools::Itertools;
use proptest::prelude::*;
use tromino::internal::every_hole;
use tromino::{Board, Format, Notation, Order, Solver};

use crate::oracle;
use crate::support::{board, boards, changed, formats, preset, seeded, solved};

fn by_the_book(boards: &[Board], format: &Format) -> String {
    let one = |(index, &board)| {
        oracle::text(
            &oracle::rows(board, &oracle::recursion(board, format.order), format),
            format,
            index + 1,
        )
    };
    boards.iter().enumerate().map(one).collect()
}

fn window(
    board: Board,
    format: &Format,
    rows: std::ops::Range<u32>,
    columns: std::ops::Range<u32>,
) -> String {
    let mut text = Vec::new();
    Solver::new(format.clone())
        .unwrap()
        .window(rows, columns)
        .unwrap()
        .write_board(board, &mut text)
        .unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn every_hole_up_to_k_5_is_the_recursions() {
    let boards = every_hole(0..=5).collect_vec();
    for name in ["letters", "numbers", "clockwise", "luogu-p1911"] {
        assert!(
            solved(&boards, &preset(name)) == by_the_book(&boards, &preset(name)),
            "{name}"
        );
    }
}

#[test]
fn boards_of_many_leaves_are_the_recursions() {
    let boards = [
        board(9, 300, 77),
        board(8, 1, 1),
        board(9, 256, 257),
        board(8, 256, 128),
        board(6, 33, 9),
    ];
    for name in [
        "letters",
        "numbers",
        "clockwise",
        "luogu-p1911",
        "luogu-p1228",
        "hackerrank-puzzle-and-pc",
        "jungol-2543",
    ] {
        assert!(
            solved(&boards, &preset(name)) == by_the_book(&boards, &preset(name)),
            "{name}"
        );
    }
}

#[test]
fn colours_differ_wherever_tiles_touch() {
    for board in every_hole(1..=3).chain([board(7, 100, 29), board(8, 128, 129)]) {
        let text = solved(&[board], &preset("uva-10230"));
        let rows = text
            .trim_end()
            .lines()
            .map(|line| line.chars().map(String::from).collect())
            .collect();
        assert!(oracle::colors_are_valid(board, &rows), "{board:?}");
    }
}

#[test]
fn tile_numbers_of_k_30_need_64_bits() {
    let (board, last) = (board(30, 1, 1), (1 << 30) - 2..1 << 30);
    let tiles = board.tiles();
    assert!(
        window(board, &preset("numbers"), last.clone(), last.clone())
            .ends_with(&format!("{tiles} {tiles}\n"))
    );
    assert!(
        window(board, &preset("luogu-p1911"), last.clone(), last)
            .ends_with(&format!("{tiles} {tiles}\n"))
    );
}

#[test]
fn a_row_longer_than_one_span_is_the_sum_of_its_parts() {
    let board = board(18, 70_001, 65_537);
    for name in ["letters", "numbers", "luogu-p1911"] {
        let format = changed(name, |format| {
            format.separator = Some(" ".into()).filter(|_| name != "letters")
        });
        let [whole, left, right] = [5..140_000, 5..50_000, 50_000..140_000]
            .map(|columns| window(board, &format, 69_999..70_002, columns));
        let joined = left.lines().zip(right.lines()).map(|(left, right)| {
            format!(
                "{left}{}{right}\n",
                format.separator.as_deref().unwrap_or("")
            )
        });
        assert!(whole == joined.collect::<String>(), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_format_prints_what_its_fields_say(format in formats(), boards in prop::collection::vec(boards(0..=6), 1..3)) {
        prop_assume!(format.notation != Notation::Colors);
        prop_assert_eq!(solved(&boards, &format), by_the_book(&boards, &format));
    }

    #[test]
    fn a_window_is_that_part_of_the_whole(
        board in boards(0..=8),
        notation in prop::sample::select(vec![Notation::Shapes, Notation::Numbers, Notation::Colors]),
        order in prop::sample::select(vec![Order::Z, Order::Clockwise, Order::Reading]),
        (top, height, left, width) in (0..256u32, 1..70u32, 0..256u32, 1..200u32),
    ) {
        let format = changed("letters", |format| (format.notation, format.order, format.separator) = (notation, order, Some(" ".into())));
        let (top, left) = (top % board.side(), left % board.side());
        let whole = solved(&[board], &format);
        let cut = |line: &str| line.split(' ').skip(left as usize).take(width as usize).join(" ") + "\n";
        let part: String = whole.lines().skip(top as usize).take(height as usize).map(cut).collect();
        prop_assert_eq!(window(board, &format, top..top + height, left..left + width), part);
    }
}
