//! Checks that the shortcuts, on each engine, find the same fault in any text as the token reader
//! does alone.

use std::io::{self, Read};

use itertools::{Itertools, iproduct};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::boards::BoardStream;
use crate::board::{Board, Cell};
use crate::format::{Axes, Base, Format, Notation, Order, Origin};
use crate::solve::Solver;
use crate::verify::check::Allowances;
use crate::verify::report::{FaultKind, RawFault};
use crate::verify::simd::Engine;

/// Hands over a few bytes at a time, as a pipe may, so that the buffer ends in the middle of
/// things.
struct ChunkedReader<'a> {
    text: &'a [u8],
    most: usize,
}

impl Read for ChunkedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.text).take(self.most as u64).read(buffer)
    }
}

#[derive(Clone, Debug)]
enum Damage {
    /// Replaces a byte with the one that is this many places further on.
    Copy(Index, usize),
    Replace(Index, &'static str),
    Insert(Index, &'static str),
    Delete(Index, usize),
    /// Replaces a line with the one that is this many lines further on.
    RepeatLine(Index, usize),
    /// Adds text to the end of a line if the flag is set, and otherwise to its start.
    Extend(Index, bool, &'static str),
    CutOff(Index),
}

impl Damage {
    fn apply(&self, text: &mut Vec<u8>) {
        let length = text.len();
        let mut lines: Vec<Vec<u8>> = text.split(|&byte| byte == b'\n').map(Vec::from).collect();
        match *self {
            _ if length == 0 => {}
            Self::Copy(at, step) => {
                text[at.index(length)] = text[(at.index(length) + step) % length]
            }
            Self::Replace(at, with) => {
                _ = text.splice(at.index(length)..=at.index(length), with.bytes())
            }
            Self::Insert(at, more) => {
                _ = text.splice(at.index(length)..at.index(length), more.bytes())
            }
            Self::Delete(at, count) => {
                _ = text.drain(at.index(length)..length.min(at.index(length) + count))
            }
            Self::RepeatLine(at, step) => {
                *at.get_mut(&mut lines) =
                    lines[(at.index(lines.len()) + step) % lines.len()].clone();
                *text = lines.join(&b'\n');
            }
            Self::Extend(at, at_the_end, more) => {
                let line = at.get_mut(&mut lines);
                let place = if at_the_end { line.len() } else { 0 };
                line.splice(place..place, more.bytes());
                *text = lines.join(&b'\n');
            }
            Self::CutOff(at) => text.truncate(at.index(length)),
        }
    }
}

fn damage() -> impl Strategy<Value = Damage> {
    let pieces = [
        "0", "1", "2", "9", "00000000", "12345678", "a", "b", "c", "d", "z", "*", "-", ",", "é",
        "\0",
    ];
    let piece = || {
        select(
            [
                &pieces[..],
                &[" ", "\t", "\r", "\n", "\x0b", " 1", " a", "          "],
            ]
            .concat(),
        )
    };
    let at = any::<Index>;
    prop_oneof![
        3 => (at(), 1..9usize).prop_map(|(at, step)| Damage::Copy(at, step)),
        3 => (at(), piece()).prop_map(|(at, with)| Damage::Replace(at, with)),
        3 => (at(), piece()).prop_map(|(at, more)| Damage::Insert(at, more)),
        2 => (at(), 1..3usize).prop_map(|(at, count)| Damage::Delete(at, count)),
        1 => (at(), 1..5usize).prop_map(|(at, step)| Damage::RepeatLine(at, step)),
        2 => (at(), any::<bool>(), piece())
            .prop_map(|(at, end, more)| Damage::Extend(at, end, more)),
        1 => at().prop_map(Damage::CutOff),
    ]
}

fn formats() -> impl Strategy<Value = Format> {
    use Notation::{Cells, Colors, Elbows, Numbers, Shapes};
    let tiles = (
        select(vec![Shapes, Numbers, Numbers, Colors, Elbows, Cells]),
        select(vec![
            ['a', 'b', 'c', 'd'].map(String::from),
            ['4', '3', '2', '1'].map(String::from),
            ['0', '-', '|', '7'].map(String::from),
            ['é', 'b', 'c', 'd'].map(String::from),
        ]),
        select(vec![1, 1, 0, 99_999_900, 9_999_999_999_999_900]),
        select(vec![Order::Z, Order::Reading]),
    );
    let layout = (
        select(vec![
            None,
            None,
            Some(""),
            Some(" "),
            Some("\t"),
            Some(","),
            Some(", "),
            Some("--"),
        ]),
        select(vec![0, 0, 0, 3, 4, 9, -4]),
        select(vec![None, None, Some("-1"), Some("#"), Some("7")]),
    );
    let coordinates = (
        select(vec![Base::One, Base::Zero]),
        select(vec![Axes::RowColumn, Axes::ColumnRow]),
        select(vec![Origin::Top, Origin::Bottom]),
    );
    let formats =
        (tiles, layout, coordinates).prop_map(|(tiles, (separator, width, hole), coordinates)| {
            let mut format = Format::preset("letters").unwrap();
            (format.notation, format.symbols, format.first, format.order) = tiles;
            (format.separator, format.width, format.hole) =
                (separator.map(Into::into), width, hole.map(Into::into));
            (format.base, format.axes, format.origin) = coordinates;
            format
        });
    formats.prop_filter("its fields must work together", |format| {
        Solver::new(format.clone()).is_ok()
    })
}

fn boards() -> impl Strategy<Value = Board> {
    (select(vec![1, 2, 3, 3, 4, 5, 5, 6, 7]), any::<(u32, u32)>()).prop_map(|(k, (row, column))| {
        Board::new(k, Cell::new(row % (1 << k), column % (1 << k))).unwrap()
    })
}

type Findings = (
    Vec<Result<(), Box<RawFault>>>,
    Result<(), FaultKind>,
    Allowances,
);

/// As in a real run, boards after a wrong one are read but not checked.
fn findings(mut stream: BoardStream<'_>, boards: &[Board]) -> Findings {
    let mut results: Vec<Result<(), Box<RawFault>>> = Vec::new();
    for &board in boards {
        results.push(stream.board(board, results.iter().all(Result::is_ok), None));
        if results.iter().any(|result| {
            result
                .as_ref()
                .is_err_and(|fault| fault.cause.is_unreadable())
        }) {
            return (results, Ok(()), Allowances::default());
        }
    }
    (results, stream.finish(), stream.leniencies().1)
}

/// What the token reader finds alone, and then with the shortcuts of each engine.
fn in_each_way(
    text: &[u8],
    most: usize,
    format: &Format,
    boards: &[Board],
    is_strict: bool,
) -> [Findings; 3] {
    [None, Some(Engine::Portable), Some(Engine::best())].map(|engine| {
        let output = &mut ChunkedReader { text, most };
        let mut stream = if is_strict {
            BoardStream::strict(output, format)
        } else {
            BoardStream::lenient(output, format)
        };
        stream.tokens.is_plain = engine.is_none();
        stream.tokens.engine = engine.unwrap_or(Engine::Portable);
        findings(stream, boards)
    })
}

/// Returns lines to put in the place of `line`. They are `line` with one byte added, removed or
/// changed, and the tiles around the right edge of a 4×4 board.
fn lines_near(line: &str, notation: Notation) -> Vec<String> {
    let edits = iproduct!(0..line.len(), [0, 1], ["", "0", "3", "a", " ", "\r", "\n"]);
    let edited = edits.map(|(at, cut, new)| format!("{}{new}{}", &line[..at], &line[at + cut..]));
    let cells = iproduct!(2..=5, 3..=5)
        .map(|(row, column)| format!("{row} {column}"))
        .collect_vec();
    let at_the_edge = match notation {
        Notation::Elbows => iproduct!(&cells, 'a'..='d')
            .map(|(cell, symbol)| format!("{cell} {symbol}\n"))
            .collect_vec(),
        _ => iproduct!(&cells, &cells, &cells)
            .map(|(a, b, c)| format!("{a} {b} {c}\n"))
            .collect(),
    };
    edited.chain(at_the_edge).collect()
}

#[test]
fn the_shortcut_for_lists_passes_no_line_that_is_nearly_a_tile() {
    let board = Board::new(2, Cell::new(0, 0)).unwrap();
    for notation in [Notation::Elbows, Notation::Cells] {
        let format = Format {
            notation,
            ..Format::default()
        };
        let mut text = Vec::new();
        Solver::new(format.clone())
            .unwrap()
            .write_board(board, &mut text)
            .unwrap();
        let lines = str::from_utf8(&text)
            .unwrap()
            .split_inclusive('\n')
            .collect_vec();
        // After a tile that comes twice, lines are only read.
        for (line, second) in iproduct!(lines_near(lines[4], notation), [lines[2], lines[0]]) {
            let text = [lines[0], second, &line, lines[1], lines[3]].concat();
            let found = in_each_way(
                text.as_bytes(),
                usize::MAX,
                &format,
                &[board],
                line.len() % 2 == 0,
            );
            assert!(found.iter().all_equal(), "{text:?}: {found:?}");
        }
    }
}

#[test]
fn the_shortcut_for_rows_of_shapes_reads_every_byte_between_them() {
    let format = Format::default();
    let board = Board::new(3, Cell::new(0, 0)).unwrap();
    let mut text = Vec::new();
    Solver::new(format.clone())
        .unwrap()
        .write_board(board, &mut text)
        .unwrap();
    for spaces in 0..10 {
        let text = str::from_utf8(&text)
            .unwrap()
            .replace('\n', &format!("{:spaces$}\n", ""))
            .into_bytes();
        for (at, is_strict) in iproduct!(
            text.iter().positions(u8::is_ascii_whitespace),
            [true, false]
        ) {
            let text = [&text[..at], b"a", &text[at + 1..]].concat();
            let found = in_each_way(&text, usize::MAX, &format, &[board], is_strict);
            assert!(
                found.iter().all_equal(),
                "{}: {found:?}",
                text.escape_ascii()
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 250 * std::env::var("TEST_EFFORT").map_or(1, |effort| effort.parse().unwrap()),
        max_local_rejects: u32::MAX,
        ..ProptestConfig::default()
    })]

    #[test]
    fn shortcuts_find_what_the_token_reader_finds(
        format in formats(),
        boards in vec(boards(), 1..3),
        line_end in select(vec!["\n", "\n", "\r\n", " \n", "\r", "\n\n", " ", "         \n"]),
        damages in vec(damage(), 0..3),
        most in select(vec![usize::MAX, usize::MAX, 1000, 61]),
        is_strict in any::<bool>(),
    ) {
        let solver = Solver::new(format.clone()).unwrap();
        let mut text = Vec::new();
        prop_assume!(boards.iter().all(|&board| solver.write_board(board, &mut text).is_ok()));
        let mut text = String::from_utf8(text).unwrap().replace('\n', line_end).into_bytes();
        for damage in &damages {
            damage.apply(&mut text);
        }
        let [plain, portable, best] = in_each_way(&text, most, &format, &boards, is_strict);
        prop_assert_eq!(&portable, &plain);
        prop_assert_eq!(&best, &plain);
    }
}
