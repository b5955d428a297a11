//! Properties of the lenient mode that hold for every notation and flag.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use tromino::{Board, Format, Mode, Notation, Solver, Verdict, Verifier};

use crate::oracle::{self, Dice, Rows};
use crate::support::{boards, formats, input_of, preset, seeded, verified};

const PROMPTS: [&str; 9] = [
    "",
    "Enter k: ",
    "Enter k, then the hole (row, column): ",
    "size? hole? ",
    "请输入棋盘的大小：",
    ">>> input >",
    "Chessboard cover\n\nResult:\n",
    "k = 3, hole at (2, 5)\n",
    "Welcome!\r\nThe board is as follows\r\n",
];
const TRAILERS: [&str; 10] = [
    "",
    "0 ms\n",
    "15ms",
    "0.000123\n",
    "Done\n",
    "1 tile\n",
    "Time: 0.003 s\n",
    "\n--------------------------------\nProcess exited after 1.5 seconds with return value 0\n",
    "Press any key to continue . . . ",
    "共用了 21 个骨牌\n",
];

/// Returns what the solver prints, or `None` if it warns.
fn solved_quietly(boards: &[Board], format: &Format) -> Option<String> {
    let (solver, mut answer) = (Solver::new(format.clone()).unwrap(), Vec::new());
    let warnings = solver
        .solve(input_of(boards, format).as_bytes(), &mut answer)
        .unwrap();
    warnings
        .is_empty()
        .then(|| String::from_utf8(answer).unwrap())
}

fn any_tiling(board: Board, format: &Format, dice: &mut Dice) -> Rows {
    oracle::rows(board, &oracle::scrambled(board, dice), format)
}

fn lenient(boards: &[Board], output: &str, format: &Format) -> Verdict {
    verified(boards, output, format, Mode::Lenient).verdict
}

fn is_a_grid(format: &Format) -> bool {
    !matches!(format.notation, Notation::Elbows | Notation::Cells)
}

/// Returns the board with its outline wrong in several ways. Each leaves a valid board somewhere
/// inside, or most of one.
fn misshapen(rows: &Rows, filler: &str, dice: &mut Dice) -> Vec<(&'static str, Rows)> {
    let (side, any) = (rows.len(), dice.below(rows.len()));
    let changed = |change: &dyn Fn(&mut Rows)| {
        let mut rows = rows.clone();
        change(&mut rows);
        rows
    };
    let each_row = |change: &dyn Fn(usize, &mut Vec<String>)| {
        changed(&|rows| {
            rows.iter_mut()
                .enumerate()
                .for_each(|(index, row)| change(index, row))
        })
    };
    let unfilled = vec![filler.to_owned(); side];
    let wider = each_row(&|_, row| row.insert(0, filler.into()));
    vec![
        (
            "an unfilled row above",
            changed(&|rows| rows.insert(0, unfilled.clone())),
        ),
        (
            "an unfilled row below",
            changed(&|rows| rows.push(unfilled.clone())),
        ),
        (
            "a row twice",
            changed(&|rows| rows.insert(any, rows[any].clone())),
        ),
        (
            "the first row again at the end",
            changed(&|rows| rows.push(rows[0].clone())),
        ),
        (
            "the last row first too",
            changed(&|rows| rows.insert(0, rows[side - 1].clone())),
        ),
        ("a row left out", changed(&|rows| drop(rows.remove(any)))),
        (
            "one row too long",
            changed(&|longer| longer[any].insert(0, rows[any][0].clone())),
        ),
        (
            "an unfilled column on the right",
            each_row(&|_, row| row.push(filler.into())),
        ),
        (
            "an unfilled row and column",
            [vec![vec![filler.to_owned(); side + 1]], wider.clone()].concat(),
        ),
        ("an unfilled column on the left", wider),
        (
            "a column left out",
            each_row(&|_, row| row.truncate(side - 1)),
        ),
        ("the left half", each_row(&|_, row| row.truncate(side / 2))),
        ("the top half", changed(&|rows| rows.truncate(side / 2))),
        (
            "a triangle",
            each_row(&|index, row| row.truncate(index + 1)),
        ),
        (
            "a triangle on its tip",
            each_row(&|index, row| row.truncate(side - index)),
        ),
    ]
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn what_strict_mode_accepts_the_default_accepts(
        format in formats(),
        boards in prop::collection::vec(boards(0..=3), 1..3),
        gaps in prop::collection::vec(select(vec![" ", " ", "\n", "\t", "\r\n", "\n\n", "  ", "\x0c"]), 1..6),
        seed: u64,
    ) {
        let dice = &mut Dice::new(seed);
        let mut case = |(index, &board)| oracle::text(&any_tiling(board, &format, dice), &format, index + 1);
        let tidy: String = boards.iter().enumerate().map(&mut case).collect();
        let output: String = tidy.split_whitespace().interleave_shortest(gaps.into_iter().cycle()).collect();
        let strict = Verifier::new(format.clone()).unwrap().mode(Mode::Strict);
        let strict = strict.verify(input_of(&boards, &format).as_str(), output.as_str());
        prop_assume!(strict.is_ok_and(|report| report.verdict == Verdict::Accepted));
        prop_assert_eq!(lenient(&boards, &output, &format), Verdict::Accepted, "{}", output);
    }

    #[test]
    fn what_the_solver_prints_without_a_warning_is_accepted(
        format in formats(),
        boards in prop::collection::vec(boards(0..=5), 1..4),
    ) {
        let Some(output) = solved_quietly(&boards, &format) else { return Err(TestCaseError::reject("a warning")) };
        prop_assert_eq!(lenient(&boards, &output, &format), Verdict::Accepted, "{}", output);
    }

    #[test]
    fn padding_prompts_and_trailers_change_no_verdict(
        format in formats(),
        boards in prop::collection::vec(boards(1..=4), 1..3),
        (prompt, trailer) in (select(&PROMPTS[..]), select(&TRAILERS[..])),
        (indent, line_end) in (select(vec!["", "", "  ", "\t"]), select(vec!["\n", " \n", "\r\n", "\n\n"])),
        damaged: bool,
        seed: u64,
    ) {
        prop_assume!(solved_quietly(&boards, &format).is_some());
        let dice = &mut Dice::new(seed);
        let mut tilings = boards.iter().map(|&board| any_tiling(board, &format, dice)).collect_vec();
        if damaged {
            oracle::mutate(tilings.last_mut().unwrap(), dice);
        }
        let cases = (1..).zip(&tilings).map(|(case, rows)| oracle::text(rows, &format, case)).collect_vec();
        let clean = lenient(&boards, &cases.concat(), &format);
        prop_assume!(clean != Verdict::Unreadable);
        // Such a header could be a row of a wrong 2×2 board, which is then too doubtful to blame.
        prop_assume!(!(damaged && format.header.as_deref() == Some("1 2")));
        let padded = |case: &String| case.lines().map(|line| format!("{indent}{line}{line_end}")).join("");
        let output = cases.iter().map(|case| format!("{prompt}{}", padded(case))).join("") + trailer;
        prop_assert_eq!(lenient(&boards, &output, &format), clean, "{}", output);

        // The stream cannot read a colour code, so this output goes to the finder, which knows
        // nothing of headers.
        if format.header.as_deref() != Some("1 2") {
            let colored = output.replace('\n', "\x1b[0m\n");
            prop_assert_eq!(lenient(&boards, &colored, &format), clean, "by the finder:\n{}", output);
        }
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_board_of_the_wrong_size_or_outline_is_refused(
        format in prop_oneof![formats().prop_filter("a grid", is_a_grid), select(vec!["letters", "numbers", "textbook"]).prop_map(preset)],
        board in boards(2..=4),
        (prompt, trailer) in (select(&PROMPTS[..]), select(&TRAILERS[..])),
        seed: u64,
    ) {
        prop_assume!(solved_quietly(&[board], &format).is_some());
        let dice = &mut Dice::new(seed);
        let (rows, verifier) = (any_tiling(board, &format, dice), Verifier::new(format.clone()).unwrap());
        let hole = &rows[board.hole().row as usize][board.hole().column as usize];
        let filler = match format.notation {
            Notation::Numbers => "0",
            _ if !oracle::has_words(&format) && dice.below(2) == 0 => ".",
            _ => hole,
        };
        for (what, rows) in misshapen(&rows, filler, dice) {
            let output = format!("{prompt}{}{trailer}", oracle::text(&rows, &format, 1));
            prop_assert_ne!(lenient(&[board], &output, &format), Verdict::Accepted, "{}:\n{}", what, output);
            let alone = verifier.verify_without_input(output.as_str()).unwrap().verdict;
            prop_assert_ne!(alone, Verdict::Accepted, "{}, with no input:\n{}", what, output);
        }
    }
}
