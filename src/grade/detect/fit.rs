//! How well a program's outputs for two probes fit them, and under which base, axes, origin and notation.
//!
//! Given `3 6`, a program that counts from 0 and reads the column first puts the hole in row 7, column 4. So
//! one run shows all three, and they need no runs of their own.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::{learn, lists};
use crate::board::{Board, Grid};
use crate::format::{Axes, Base, Format, Notation, Origin};
use crate::grade::options::Options;
use crate::run::outcome_for;
use crate::verify::hints::{as_shapes, likeness_to_the_recursion};
use crate::verify::labelling::likeliest_hole;
use crate::verify::report::HintKind;
use crate::verify::{Outcome, Settings, Survey, Verdict};

/// A case as the numbers that are written. Its hole is on the board under either base.
#[derive(Clone, Copy)]
pub(crate) struct Probe {
    pub k: u8,
    coordinates: [u64; 2],
}

/// No two orientations put either hole in one place.
pub(crate) const PROBES: [Probe; 2] =
    [Probe { k: 3, coordinates: [3, 6] }, Probe { k: 2, coordinates: [3, 2] }];

/// For a program whose bug hides where the first two holes landed.
pub(crate) const FURTHER_PROBES: [[Probe; 2]; 4] = [
    [Probe { k: 1, coordinates: [1, 1] }, Probe { k: 2, coordinates: [1, 1] }],
    [Probe { k: 2, coordinates: [1, 2] }, Probe { k: 2, coordinates: [3, 1] }],
    [Probe { k: 2, coordinates: [2, 3] }, Probe { k: 2, coordinates: [3, 3] }],
    [Probe { k: 2, coordinates: [2, 1] }, Probe { k: 2, coordinates: [1, 3] }],
];

impl Probe {
    /// Two probes of one size, from k = 2.
    pub fn both_of(k: u8) -> [Self; 2] {
        [if k > 2 { [3, 6] } else { [1, 3] }, [3, 2]].map(|coordinates| Self { k, coordinates })
    }

    /// The board that its numbers mean in this format.
    pub fn board(self, format: &Format) -> Board {
        let hole = format.cell_at(self.coordinates, 1 << self.k);
        hole.and_then(|hole| Board::new(self.k, hole)).expect("it is on the board under either base")
    }
}

/// What one output shows. The values are weights: one valid board says more than two of the right size.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Level {
    Nothing = 0,
    NearlyABoard = 2,
    Board = 3,
    HoleInPlace = 5,
    Valid = 7,
}

#[derive(Clone)]
pub(crate) struct Fit {
    /// The input's base, axes and origin.
    pub orientation: Format,
    /// What its outputs are read with.
    pub settings: Settings,
    pub levels: [Level; 2],
    /// Tells orientations apart where no hole can be seen.
    agreement: usize,
}

impl Fit {
    pub fn nothing(format: &Format) -> Self {
        let (orientation, settings) = (format.clone(), Settings::lenient(format.clone()));
        Self { orientation, settings, levels: [Level::Nothing; 2], agreement: 0 }
    }

    pub fn weight(&self) -> (u8, usize) {
        (self.levels.iter().map(|&level| level as u8).sum(), self.agreement)
    }

    /// How many of the two outputs reach that level.
    pub fn reaching(&self, level: Level) -> usize {
        self.levels.iter().filter(|&&own| own >= level).count()
    }
}

/// Each probe, and what the program printed for it.
pub(crate) type Printed<'o> = [(Probe, &'o [u8]); 2];

/// This format's own orientation first, and with `all` the seven others.
fn orientations(format: &Format, all: bool) -> Vec<Format> {
    let others =
        iproduct!([Origin::Top, Origin::Bottom], [Axes::RowColumn, Axes::ColumnRow], [Base::One, Base::Zero])
            .map(|(origin, axes, base)| Format { origin, axes, base, ..format.clone() });
    std::iter::once(format.clone()).chain(others.filter(|other| all && other != format)).collect()
}

fn best(fits: impl IntoIterator<Item = Fit>) -> Option<Fit> {
    fits.into_iter().min_by_key(|fit| Reverse(fit.weight()))
}

/// With `any_orientation`, in whichever fits best. Other notations are tried only where input is detected.
pub(crate) fn best_fit(printed: Printed<'_>, options: &Options, any_orientation: bool) -> Fit {
    let format = &options.format;
    let orientations = orientations(format, any_orientation);
    let own = if format.notation.is_list() {
        let lists = orientations.iter().flat_map(|input| [(input, format), (input, input)]);
        best(lists.dedup().map(|(input, list)| as_a_list(printed, input, list)))
    } else {
        best(as_grids(printed, &orientations, format))
    };
    let own = own.expect("there is an orientation");
    if own.reaching(Level::Valid) == 2 || !options.detect_input || options.strict {
        return own;
    }
    let numbers = Format { notation: Notation::Numbers, ..format.clone() };
    let grids = format.notation.is_list().then(|| as_grids(printed, &orientations, &numbers));
    // A list is in the program's own axes, whichever those are. Debug lines can pass for a wrong one.
    let bases = [Base::One, Base::Zero].map(|base| Format { base, ..format.clone() });
    let guessed = lists::formats_that_may_fit(printed.map(|(probe, output)| (probe.k, output)), format);
    let lists = iproduct!(&bases, &guessed).map(|(input, list)| as_a_list(printed, input, list));
    let lists = lists.filter(|fit| fit.reaching(Level::Valid) > 0);
    best([own].into_iter().chain(grids.into_iter().flatten()).chain(lists)).expect("there is its own")
}

/// The orientation under which all these grids together fit best.
pub(crate) fn likeliest_orientation(printed: &[Printed<'_>], format: &Format) -> Format {
    let orientations = orientations(format, true);
    let fits = printed.iter().map(|&printed| as_grids(printed, &orientations, format)).collect_vec();
    let total = |index: usize| -> usize {
        fits.iter()
            .map(|fits| fits[index].weight())
            .map(|(levels, agreement)| usize::from(levels) + agreement)
            .sum()
    };
    // Few count rows from the bottom, so that must win by as much as one valid board.
    let start =
        |orientation: &Format| if orientation.origin == format.origin { Level::Valid as usize } else { 0 };
    let totals = orientations.iter().enumerate().map(|(index, own)| (start(own) + total(index), own));
    totals.min_by_key(|&(total, _)| Reverse(total)).map_or(format, |(_, orientation)| orientation).clone()
}

fn as_a_list(printed: Printed<'_>, input: &Format, list: &Format) -> Fit {
    let settings = Settings::lenient(list.clone());
    let levels = printed.map(|(probe, output)| {
        match outcome_for(&settings, &[probe.board(input)], output).verdict() {
            Verdict::Accepted => Level::Valid,
            Verdict::WrongAnswer => Level::Board,
            Verdict::Unreadable => Level::Nothing,
        }
    });
    Fit { orientation: input.clone(), settings, levels, agreement: 0 }
}

/// The fit under each orientation.
fn as_grids(printed: Printed<'_>, orientations: &[Format], format: &Format) -> Vec<Fit> {
    let read = |format: &Format| {
        let settings = Settings { keeps_valid_board: true, ..Settings::lenient(format.clone()) };
        printed.map(|(probe, output)| outcome_for(&settings, &[probe.board(format)], output))
    };
    let (mut format, mut outcomes) = (format.clone(), read(format));
    // Words such as `top-left` pass for labels only once the format has them, in whichever order.
    if let Some(Survey::Words(words)) = &outcomes[0].survey
        && let Some(words) = words.iter().cloned().chain(format.symbol_texts()).unique().next_array()
    {
        format = as_shapes(&format, words);
        outcomes = read(&format);
    }
    let fit = |orientation: &Format| {
        let boards = printed.map(|(probe, _)| probe.board(orientation));
        let mut grids = (0..2).filter_map(|index| Some((grid(&outcomes[index])?, boards[index])));
        Fit {
            orientation: orientation.clone(),
            levels: [0, 1].map(|index| level(&outcomes[index], boards[index], &format)),
            agreement: grids
                .clone()
                .map(|(grid, board)| likeness_to_the_recursion(grid, board, &format))
                .sum(),
            settings: grids.next().map_or(Settings::lenient(format.clone()), |(grid, board)| {
                learn::settings(grid, board, &format)
            }),
        }
    };
    orientations.iter().map(fit).collect()
}

fn grid(outcome: &Outcome) -> Option<&Grid> {
    outcome.shown.as_ref().filter(|_| outcome.verdict() != Verdict::Unreadable).map(|(_, grid)| grid)
}

fn level(outcome: &Outcome, board: Board, format: &Format) -> Level {
    let is_near = |hint: &HintKind| match *hint {
        HintKind::WrongSize { rows, columns, .. } => rows.max(columns).abs_diff(board.side() as usize) <= 1,
        HintKind::NumbersRunTogether => true,
        _ => false,
    };
    match grid(outcome) {
        Some(grid) if learn::from_valid(grid, board, format).is_some() => Level::Valid,
        Some(grid) if likeliest_hole(grid) == Some(board.hole()) => Level::HoleInPlace,
        Some(_) => Level::Board,
        None if outcome.hints.iter().any(is_near) => Level::NearlyABoard,
        None => Level::Nothing,
    }
}
