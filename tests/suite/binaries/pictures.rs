//! Pictures are true to the board, well formed, and never too large to open.

use std::io::BufReader;

use itertools::Itertools;
use predicates::str::contains;

use crate::support::{Folder, board, preset, printed, solved};

#[test]
fn terminal_drawings_are_as_recorded() {
    let drawings = [
        ("", "2 1 2"),
        ("--steps -f numbers", "2 3 4"),
        ("--max-k 30 --rows 3-5 --columns 6-9", "30 4 7"),
    ];
    let draw = |(flags, case)| {
        printed(
            Folder::new()
                .tromino(&format!("draw {flags}"))
                .write_stdin(case),
        )
    };
    insta::assert_snapshot!(drawings.map(draw).join("\n"));
}

#[test]
fn colour_is_only_for_those_who_ask_in_a_pipe() {
    let draw = |flags: &str| printed(Folder::new().tromino(flags).write_stdin("2 1 2"));
    assert!(!draw("draw").contains('\x1b') && draw("draw --color always").contains("\x1b[48;5;"));
}

#[test]
fn the_readmes_picture_is_what_the_product_draws() {
    let folder = Folder::new();
    folder
        .tromino("draw --steps -o steps.svg")
        .write_stdin("4 3 11")
        .assert()
        .success();
    assert!(folder.read("steps.svg") == include_str!("../../../docs/steps.svg").replace('\r', ""));
}

#[test]
fn a_png_gives_each_shape_its_own_colour() {
    let folder = Folder::new();
    folder
        .tromino("draw -o board.png")
        .write_stdin("4 3 11")
        .assert()
        .success();
    let mut reader = png::Decoder::new(BufReader::new(
        std::fs::File::open(folder.path("board.png")).unwrap(),
    ))
    .read_info()
    .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    let centres = (0..16).cartesian_product(0..16).map(|(row, column)| {
        pixels[(2 * row + 1) * width / 32 * width + (2 * column + 1) * width / 32]
    });
    let pairs = solved(&[board(4, 3, 11)], &preset("letters"))
        .replace('\n', "")
        .chars()
        .zip(centres)
        .unique()
        .collect_vec();
    assert!(
        pairs.len() == 5 && pairs.iter().map(|(_, color)| color).all_unique(),
        "{pairs:?}"
    );
}

#[test]
fn several_cases_give_several_files_or_none() {
    let folder = Folder::new();
    folder
        .tromino("draw -o bad.svg")
        .write_stdin("1 1 1\n14 1 1\n")
        .assert()
        .code(1)
        .stderr(contains("case 2"))
        .stderr(contains("--rows"));
    folder
        .tromino("draw -o bad.gif")
        .write_stdin("1 1 1\n")
        .assert()
        .code(2);
    folder
        .tromino("draw -o good.svg")
        .write_stdin("1 1 1\n0 1 1\n")
        .assert()
        .success();
    assert_eq!(folder.list(""), ["good-1.svg", "good-2.svg"]);
}

#[test]
fn a_board_is_drawn_however_it_was_read() {
    let outputs = [
        ("", "*dd\nd\n", 0),
        ("--notation elbows", "\x1b[0m2 2 d\n", 0),
        ("", "*d\nd.\n", 1),
    ];
    for (flags, output, faults) in outputs {
        let folder = Folder::new().with("in", "1 1 1");
        folder
            .verify(&format!("{flags} in --picture board.svg"))
            .write_stdin(output)
            .assert()
            .code(faults);
        assert_eq!(
            folder.read("board.svg").matches("<rect x=").count(),
            faults as usize,
            "{output:?}"
        );
    }
}

#[test]
fn a_students_board_is_drawn_with_its_text_as_text() {
    let folder = Folder::new().with("in", "2 1 2");
    folder
        .verify("in --picture fault.svg")
        .write_stdin("2 0 3 3\n2 2 1 3\n4 1 <& 5\n4 4 5 5\n")
        .assert()
        .code(1);
    let svg = folder.read("fault.svg");
    assert!(svg.contains("&lt;&amp;") && !svg.contains("<&"));
    // One cell of tile 1 is framed as the first fault. Both of its cells are crossed, and so is the
    // stray cell.
    assert_eq!(
        (
            svg.matches("<rect x=").count(),
            svg.matches("l6 6m0").count()
        ),
        (1, 3)
    );
    folder
        .verify("in --picture none.svg")
        .write_stdin("no board")
        .assert()
        .code(2)
        .stdout(contains("no picture"));
    folder
        .verify("in --picture right.png")
        .write_stdin("c*bb\nccdb\ncddd\nccdd\n")
        .assert()
        .code(0);
    assert_eq!(folder.list(""), ["fault.svg", "in", "right.png"]);
}
