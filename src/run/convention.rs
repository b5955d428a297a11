//! How one program wants its input, as fields that combine freely.

use itertools::Itertools;

use super::process::Delivery;
use super::runner::Call;
use crate::format::{Count, Format, Origin, Size};
use crate::input::case_numbers;
use crate::messages::{CasePart, Farewell, Reads};
use crate::model::Board;

/// One of the numbers that the format writes for a case.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Number {
    Size,
    FirstCoordinate,
    SecondCoordinate,
}

pub(crate) const SIZE_FIRST: &[Number] = &[Number::Size, Number::FirstCoordinate, Number::SecondCoordinate];

#[derive(Clone, PartialEq)]
pub(crate) struct Convention {
    /// Only its fields about input matter.
    pub format: Format,
    /// What it is given of a case, in order.
    pub numbers: &'static [Number],
    /// What stands between a size and a coordinate, and what between two of a kind.
    pub gaps: [&'static str; 2],
    /// How many of the numbers, from the first, are arguments.
    pub arguments: usize,
    pub farewell: Option<Farewell>,
    pub delivery: Delivery,
}

impl Convention {
    /// As `gen` writes the format.
    pub fn of(format: &Format) -> Self {
        let count = if format.is_counted() { Count::Line } else { Count::None };
        Self {
            format: Format { count, ..format.clone() },
            numbers: SIZE_FIRST,
            gaps: [format.after_the_size(), " "],
            arguments: 0,
            farewell: (format.count == Count::UntilZero).then_some(Farewell::Word("0")),
            delivery: Delivery::AtOnce,
        }
    }

    /// With that format's base, axes and origin.
    pub fn oriented(&self, &Format { base, axes, origin, .. }: &Format) -> Self {
        Self { format: Format { base, axes, origin, ..self.format.clone() }, ..self.clone() }
    }

    pub fn is_counted(&self) -> bool {
        self.format.count == Count::Line
    }

    pub fn gives(&self, number: Number) -> bool {
        self.numbers.contains(&number)
    }

    /// What stands between each number and the next.
    fn gaps(&self) -> impl Iterator<Item = &'static str> {
        let gap =
            |(&before, &after)| self.gaps[usize::from((before == Number::Size) == (after == Number::Size))];
        self.numbers.iter().tuple_windows().map(gap)
    }

    pub fn call(&self, boards: &[Board]) -> Call {
        let words =
            |case: [u64; 3]| self.numbers.iter().map(move |&number| case[number as usize].to_string());
        let lines = |case| {
            let gaps = self.gaps().map(String::from).chain(["\n".into()]);
            words(case).interleave(gaps).skip(2 * self.arguments).join("")
        };
        let cases = boards.iter().map(|&board| case_numbers(board, &self.format));
        let count = self.is_counted().then(|| format!("{}\n", boards.len()));
        let farewell = self.farewell.map(|farewell| match farewell {
            Farewell::ZeroCase => lines([0; 3]),
            Farewell::Word(word) => format!("{word}\n"),
        });
        Call {
            boards: boards.into(),
            arguments: cases.clone().flat_map(words).take(self.arguments).collect(),
            input: count.into_iter().chain(cases.map(lines)).chain(farewell).collect(),
            delivery: self.delivery.clone(),
        }
    }

    /// `several` says that the program takes more than one case in a run.
    pub fn described(&self, several: bool) -> Reads {
        let size = if self.format.size == Size::K { CasePart::K } else { CasePart::Side };
        let [first, second] = self.format.arrange([CasePart::Row, CasePart::Column]);
        Reads::Cases {
            counted: self.is_counted(),
            parts: self.numbers.iter().map(|&number| [size, first, second][number as usize]).collect(),
            gaps: self.gaps().collect(),
            arguments: self.arguments,
            base: self.gives(Number::FirstCoordinate).then_some(self.format.base as u8),
            from_the_bottom: self.format.origin == Origin::Bottom,
            farewell: self.farewell,
            several,
        }
    }
}
