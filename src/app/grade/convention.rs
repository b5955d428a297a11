//! How one program wants its input.

use std::fmt;

use itertools::{Itertools, iproduct};

use crate::format::{Count, Format, Size};
use crate::input::case_numbers;
use crate::model::Board;

/// What stands between a case's numbers, for programs that read line by line: beside the size, and
/// between the coordinates.
const LAYOUTS: [[&str; 2]; 5] = [[" ", " "], ["\n", " "], ["\n", "\n"], ["\n", ","], [",", ","]];

#[derive(Clone, PartialEq)]
pub(super) struct Convention {
    /// Only its fields about input matter.
    pub format: Format,
    /// How many coordinates come before the size.
    size_at: usize,
    layout: [&'static str; 2],
}

impl Convention {
    /// As `gen` writes the format.
    pub fn of(format: &Format) -> Self {
        let count = if format.count == Count::None { Count::None } else { Count::Line };
        Self { format: Format { count, ..format.clone() }, size_at: 0, layout: LAYOUTS[0] }
    }

    /// The same numbers, broken into lines in each way.
    pub fn layouts(&self) -> impl Iterator<Item = Self> {
        LAYOUTS[..3].iter().map(|&layout| Self { layout, ..self.clone() })
    }

    /// Every way of giving the size and the count, this one first and the rarest last.
    pub fn alternatives(&self) -> Vec<Self> {
        let places = iproduct!(LAYOUTS, [0, 2]).chain([(LAYOUTS[0], 1), (LAYOUTS[2], 1)]);
        let all = iproduct!(places, [Count::None, Count::Line], [Size::K, Size::Side]).map(
            |((layout, size_at), count, size)| Self {
                format: Format { count, size, ..self.format.clone() },
                size_at,
                layout,
            },
        );
        std::iter::once(self.clone()).chain(all.filter(|other| other != self)).collect()
    }

    fn arrange<T: fmt::Display>(
        &self,
        [size, first, second]: [T; 3],
        [beside_size, between]: [&str; 2],
    ) -> String {
        match self.size_at {
            0 => format!("{size}{beside_size}{first}{between}{second}"),
            1 => format!("{first}{beside_size}{size}{beside_size}{second}"),
            _ => format!("{first}{between}{second}{beside_size}{size}"),
        }
    }

    pub fn input(&self, boards: &[Board]) -> String {
        let count = (self.format.count == Count::Line).then(|| boards.len().to_string());
        let cases = boards.iter().map(|&board| self.arrange(case_numbers(board, &self.format), self.layout));
        count.into_iter().chain(cases).map(|line| line + "\n").join("")
    }
}

impl fmt::Display for Convention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.format.arrange(["row", "column"]);
        let case = self
            .arrange([if self.format.size == Size::K { "k" } else { "side" }, first, second], self.layout);
        let count = if self.format.count == Count::Line { "a count, then" } else { "no count;" };
        write!(f, "{count} {}, from {}", case.replace('\n', " / "), self.format.base as u8)
    }
}
