//! Tests of what an output file cannot show: that a terminal is not read too far, and that plain
//! lines take the fast path.

use std::io::{self, Read};

use super::cases::Cases;
use super::reader::CaseReader;
use crate::board::{Board, Cell};
use crate::format::Format;
use crate::io::ReadBuffer;

/// A fake terminal that gives one line for each read. It panics where a real one would wait for
/// ever.
struct Terminal<'a>(std::str::SplitInclusive<'a, char>);

impl Read for Terminal<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0
            .next()
            .expect("nothing more is typed")
            .as_bytes()
            .read(buffer)
    }
}

#[test]
fn typed_input_ends_with_its_last_counted_case() {
    let format = Format::default();
    let count = |typed: &str| {
        let mut cases =
            Cases::maybe_typed(Terminal(typed.split_inclusive('\n')), true, &format, 15);
        let read = std::iter::from_fn(|| cases.next_case().transpose())
            .collect::<Result<Vec<_>, _>>()
            .ok()?;
        assert_eq!(cases.announced(), Some(read.len() as u64));
        Some(read.len())
    };
    assert_eq!(
        ["0\n", "2\n1 1 1\n2 1 1 \n", "1\n1 1 1 7\n"].map(count),
        [Some(0), Some(2), None]
    );
}

#[test]
fn a_plain_line_takes_the_fast_path() {
    for end in ["\n", "\r\n"] {
        let format = Format::default();
        let input = format!("12 305 4096{end}").repeat(20);
        let mut reader = CaseReader::new(ReadBuffer::new(input.as_bytes()), &format, 15);
        for _ in 0..2 {
            reader.advance().unwrap();
        }
        assert_eq!(
            reader
                .lexer
                .plain_line()
                .unwrap()
                .0
                .map(|number| number.line),
            [3; 3]
        );
        assert_eq!(reader.plain_case(), Board::new(12, Cell::new(304, 4095)));
    }
}
