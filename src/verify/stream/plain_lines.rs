//! A shortcut for tile lists: many lines at once, while each is plainly one sound tile.
//!
//! It finds no flaw itself. It stops before any other line, which the token reader then takes.

use super::tokens::Tokens;
use super::word_scan::sign;
use crate::board::{Board, Shape};
use crate::format::{Format, Notation, Origin};
use crate::verify::check::BitSet;
use crate::verify::labelling::plain_number;
use crate::verify::simd::{ByteSet, Lanes, Row};

const MOST_LINES: usize = 256;
const LINE_FEED: u64 = sign(b'\n');

/// A symbol of `elbows`: its value as a word, and the steps from its bend to its two arms.
#[derive(Clone, Copy)]
struct Arms {
    word: u64,
    down: i8,
    right: i8,
}

/// Where a symbol is looked up: by its byte, or by its number's lowest.
#[inline(always)]
fn slot(word: u64) -> usize {
    usize::from((word >> 56 | word) as u8)
}

pub(super) struct PlainLines<'a> {
    format: &'a Format,
    /// The symbols that are one byte and no digit.
    signs: ByteSet,
    arms: Box<[Arms; 256]>,
    words: Row<u64>,
    /// How many to scan next. It stays low where few lines are plain, so that little is scanned in vain.
    lines: usize,
}

impl<'a> PlainLines<'a> {
    /// `None` if the format has a symbol that the scan does not take, such as `UL`.
    pub fn new(format: &'a Format) -> Option<Self> {
        let (mut signs, mut arms) = (
            ByteSet::default(),
            Box::new(
                [Arms {
                    word: u64::MAX,
                    down: 0,
                    right: 0,
                }; 256],
            ),
        );
        for (index, symbol) in format
            .symbols
            .iter()
            .enumerate()
            .filter(|_| format.notation == Notation::Elbows)
        {
            let word = match *symbol.as_bytes() {
                [byte] if !byte.is_ascii_digit() => {
                    signs.insert(byte);
                    sign(byte)
                }
                _ => plain_number(symbol.as_bytes()).filter(|&number| number < sign(1))?,
            };
            let [down, right] = Shape::from_index(index).arms().map(|step| step as i8);
            arms[slot(word)] = Arms { word, down, right };
        }
        Some(Self {
            format,
            signs,
            arms,
            words: Row::default(),
            lines: 1,
        })
    }

    /// Passes up to `most` lines after the current one, and returns how many. Their cells go into `covered`,
    /// which must have the hole. Without that, the lines need only be readable.
    #[inline(always)]
    pub fn pass(
        &mut self,
        lanes: impl Lanes,
        tokens: &mut Tokens<'_>,
        board: Board,
        most: u64,
        mut covered: Option<&mut BitSet>,
    ) -> u64 {
        let length = if self.format.notation == Notation::Elbows {
            4
        } else {
            7
        };
        let mut passed = 0;
        while passed < most {
            let wanted = (most - passed).min(self.lines as u64) as usize;
            self.words.clear();
            let end = tokens.scan.lines(
                lanes,
                &tokens.buffer,
                &self.signs,
                1 + wanted * length,
                &mut self.words,
            );
            let Some((&LINE_FEED, words)) = self.words.split_first() else {
                break;
            };
            let sound = match (self.format.notation, covered.as_deref_mut()) {
                (Notation::Elbows, Some(covered)) => self.sound_elbows(words, board, covered),
                (_, Some(covered)) => self.sound_cells(words, board, covered),
                (_, None) => words
                    .chunks_exact(length)
                    .take_while(|line| self.is_readable(line))
                    .count(),
            };
            (passed, self.lines) = (passed + sound as u64, (2 * sound).clamp(1, MOST_LINES));
            // The last line's feed is left unread, as the token reader leaves it.
            if sound < wanted {
                let feed = memchr::memchr_iter(b'\n', tokens.buffer.unread()).nth(sound);
                tokens.buffer.take(feed.expect("the scan has seen it"));
                break;
            }
            tokens.buffer.take(end - 1);
        }
        passed
    }

    fn is_readable(&self, line: &[u64]) -> bool {
        match *line {
            [first, second, symbol, LINE_FEED] => {
                first.max(second) < sign(1) && self.arms[slot(symbol)].word == symbol
            }
            [ref numbers @ .., LINE_FEED] => numbers.iter().all(|&number| number < sign(1)),
            _ => false,
        }
    }

    /// Turns two words into a row and a column. Any but a number on the board gives one that is past its side.
    #[inline(always)]
    fn locator(&self, board: Board) -> impl Fn(u64, u64) -> [u64; 2] + use<> {
        let (base, is_swapped) = (
            self.format.base as u64,
            self.format.arrange([false, true])[0],
        );
        let flip = if self.format.origin == Origin::Bottom {
            u64::from(board.side() - 1)
        } else {
            0
        };
        move |first, second| {
            let (row, column) = if is_swapped {
                (second, first)
            } else {
                (first, second)
            };
            [row.wrapping_sub(base) ^ flip, column.wrapping_sub(base)]
        }
    }

    #[inline(always)]
    fn sound_elbows(&self, words: &[u64], board: Board, covered: &mut BitSet) -> usize {
        let (locate, mut cover, k) = (self.locator(board), covered.by_threes(), board.k());
        let lines = words.as_chunks().0;
        for (index, &[first, second, symbol, ending]) in lines.iter().enumerate() {
            let ([row, column], arms) = (locate(first, second), self.arms[slot(symbol)]);
            let (arm_row, arm_column) = (
                row.wrapping_add_signed(arms.down.into()),
                column.wrapping_add_signed(arms.right.into()),
            );
            if (row | column | arm_row | arm_column) >> k != 0
                || (symbol, ending) != (arms.word, LINE_FEED)
                || !cover([
                    row << k | column,
                    arm_row << k | column,
                    row << k | arm_column,
                ])
            {
                return index;
            }
        }
        lines.len()
    }

    #[inline(always)]
    fn sound_cells(&self, words: &[u64], board: Board, covered: &mut BitSet) -> usize {
        let (locate, mut cover, k) = (self.locator(board), covered.by_threes(), board.k());
        let lines = words.as_chunks::<7>().0;
        for (index, line) in lines.iter().enumerate() {
            let ([a, x], [b, y], [c, z]) = (
                locate(line[0], line[1]),
                locate(line[2], line[3]),
                locate(line[4], line[5]),
            );
            let span = |a: u64, b: u64, c: u64| a.max(b).max(c) - a.min(b).min(c);
            let [first, second, third] = [a << k | x, b << k | y, c << k | z];
            // Three different cells of one 2×2 box.
            if (a | b | c | x | y | z) >> k != 0
                || line[6] != LINE_FEED
                || span(a, b, c) | span(x, y, z) != 1
                || first == second
                || second == third
                || first == third
                || !cover([first, second, third])
            {
                return index;
            }
        }
        lines.len()
    }
}
