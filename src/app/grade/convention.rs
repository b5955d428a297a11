//! How one program wants its input.

use itertools::iproduct;

use crate::format::{Count, Format, Size};
use crate::input::case_numbers;
use crate::messages::{CasePart, Reads};
use crate::model::Board;

/// What stands between a case's numbers, for programs that read line by line: beside the size, and
/// between the coordinates.
const GAPS: [[&str; 2]; 5] = [[" ", " "], ["\n", " "], ["\n", "\n"], ["\n", ","], [",", ","]];

/// The numbers that a program expects for a case, their order, and what stands between them.
#[derive(Clone, PartialEq)]
pub(super) struct Convention {
    /// Only its fields about input matter.
    pub format: Format,
    /// How many coordinates come before the size.
    size_at: usize,
    gaps: [&'static str; 2],
}

impl Convention {
    /// As `gen` writes the format.
    pub fn of(format: &Format) -> Self {
        let count = if format.count == Count::None { Count::None } else { Count::Line };
        Self { format: Format { count, ..format.clone() }, size_at: 0, gaps: GAPS[0] }
    }

    /// The same numbers, broken into lines in each way.
    pub fn line_breaks(&self) -> impl Iterator<Item = Self> {
        GAPS[..3].iter().map(|&gaps| Self { gaps, ..self.clone() })
    }

    /// Every way of giving the size and the count, this one first and the rarest last.
    pub fn alternatives(&self) -> Vec<Self> {
        let places = iproduct!(GAPS, [0, 2]).chain([(GAPS[0], 1), (GAPS[2], 1)]);
        let all = iproduct!(places, [Count::None, Count::Line], [Size::K, Size::Side]).map(
            |((gaps, size_at), count, size)| Self {
                format: Format { count, size, ..self.format.clone() },
                size_at,
                gaps,
            },
        );
        std::iter::once(self.clone()).chain(all.filter(|other| other != self)).collect()
    }

    /// A case's size and its two coordinates in the order in which they are written, and the gaps between.
    fn arrange<T>(&self, [size, first, second]: [T; 3]) -> ([T; 3], [&'static str; 2]) {
        let [beside_size, between] = self.gaps;
        match self.size_at {
            0 => ([size, first, second], [beside_size, between]),
            1 => ([first, size, second], [beside_size, beside_size]),
            _ => ([first, second, size], [between, beside_size]),
        }
    }

    pub fn input(&self, boards: &[Board]) -> String {
        let count = (self.format.count == Count::Line).then(|| format!("{}\n", boards.len()));
        let case = |&board| {
            let ([first, second, third], [gap, last_gap]) = self.arrange(case_numbers(board, &self.format));
            format!("{first}{gap}{second}{last_gap}{third}\n")
        };
        count.into_iter().chain(boards.iter().map(case)).collect()
    }

    /// `several` says that the program takes more than one case in a run.
    pub fn described(&self, several: bool) -> Reads {
        let Format { count, size, base, .. } = self.format;
        let [first, second] = self.format.arrange([CasePart::Row, CasePart::Column]);
        let (parts, gaps) =
            self.arrange([if size == Size::K { CasePart::K } else { CasePart::Side }, first, second]);
        Reads::Cases { counted: count == Count::Line, parts, gaps, base: base as u8, several }
    }
}
