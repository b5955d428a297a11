//! Finds the board that ends at a given line, in every way that its lines can be read.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::margin::Margin;
use super::reading::{Attempt, Layout, NoBoardAfter, Reading};
use crate::board::{Board, Cell};
use crate::verify::find::clean::Page;
use crate::verify::row::{Labels, Split, Syntax};

/// The zeros are placeholders. Each attempt measures the fields on its own lines.
const FIXED_WIDTH: Split = Split::FixedWidth {
    indent: 0,
    width: 0,
};
const SPLITS: usize = 3;
/// A way to read some lines is a split together with a margin.
const WAYS: usize = SPLITS * Margin::ALL.len();
const SIZES: usize = Board::MAX_K as usize + 1;
/// Nobody prints a board above k = 10 on one line, or with a line for each cell.
const LARGEST_FLAT_SIDE: usize = 1 << 10;
/// A line that holds a whole board may have this many bytes for each cell.
const MOST_BYTES_A_CELL: usize = 32;
/// It may have this many more for other text.
const MOST_BYTES_OF_TEXT: usize = 64 << 10;
/// After this many lines with no board, only plain rows are looked for, so that a flood gets a
/// quick verdict.
const LINES_SEARCHED_IN_FULL: usize = 100_000;

/// The lines of one board.
pub(crate) struct Found<'p> {
    /// Indices of the page's lines.
    pub lines: Range<usize>,
    /// Every way in which they can be read, the plainest first. There is at least one.
    pub readings: Vec<Reading<'p>>,
    /// Whether one of its lines also makes a board with a line of the text beside it.
    pub has_rival: bool,
}

impl Found<'_> {
    pub fn side(&self) -> u32 {
        self.readings[0].side as u32
    }
}

/// A search up a page, for boards of one layout.
pub(super) struct Search<'p> {
    page: &'p Page,
    layout: Layout,
    /// For each k and each way of reading, this holds the latest `end` that earlier attempts have
    /// not ruled out. It keeps the time of a search linear.
    last_ends: [[usize; WAYS]; SIZES],
    /// The first line of the board that was found last, or the page's end before any is found. It
    /// is `None` unless the whole page is searched.
    last_start: Option<usize>,
}

impl<'p> Search<'p> {
    pub fn new(page: &'p Page, layout: Layout) -> Self {
        Self {
            page,
            layout,
            last_ends: [[page.lines.len(); WAYS]; SIZES],
            last_start: None,
        }
    }

    /// Starts a search that may go up the whole page. It looks less closely after
    /// [`LINES_SEARCHED_IN_FULL`] lines with no board.
    pub fn of_the_whole(page: &'p Page, layout: Layout) -> Self {
        Self {
            last_start: Some(page.lines.len()),
            ..Self::new(page, layout)
        }
    }

    /// Finds the board of that side whose last line comes just before the index `end`. From one
    /// call to the next, `end` must not grow.
    ///
    /// A 2×2 board may have a blank only in its `hole`, since any line of one cell would pass for
    /// such a row.
    pub fn board_ending_at(
        &mut self,
        end: usize,
        side: usize,
        hole: Option<Cell>,
    ) -> Option<Found<'p>> {
        let Self { page, layout, .. } = *self;
        let (height, cells) = layout.lines_and_cells(side);
        let fits_the_layout = layout.has_rows() || (2..=LARGEST_FLAT_SIDE).contains(&side);
        if height > end || page.lines[end - 1].length() + 1 < cells || !fits_the_layout {
            return None;
        }
        let last_line = page.lines[end - 1];
        if layout == Layout::OneLine
            && last_line.length() > cells * MOST_BYTES_A_CELL + MOST_BYTES_OF_TEXT
        {
            return None;
        }
        let is_far_up = self
            .last_start
            .is_some_and(|start| end + LINES_SEARCHED_IN_FULL < start);
        if is_far_up && !(layout == Layout::Rows && is_a_plain_row(page, end - 1, side)) {
            return None;
        }
        // A format's width settles how digits that run together are parted.
        let splits: [Split; SPLITS] = if page.syntax.width.unsigned_abs() > 1 {
            [Split::Separated, FIXED_WIDTH, Split::Characters]
        } else {
            [Split::Separated, Split::Characters, FIXED_WIDTH]
        };
        let is_possible = |margin: Margin, split: Split| match layout {
            _ if margin == Margin::None && split == Split::Separated => true,
            Layout::Rows | Layout::RowsWithBlank => side > 1,
            Layout::OneLine => margin == Margin::None && split == Split::Characters,
            Layout::CellPerLine => false,
        };
        let read = |(margin, split): (Margin, Split), last_end: &mut usize| {
            if !is_possible(margin, split) {
                return None;
            }
            let attempt = Attempt {
                page,
                side,
                layout,
                split,
                margin,
            };
            let reading = match attempt.read(end) {
                Ok(reading) => reading,
                Err(NoBoardAfter(index)) => {
                    *last_end = index;
                    return None;
                }
            };
            let is_a_board = if layout.has_rows() {
                side != 2 || is_in_the_hole(&reading, hole, &page.syntax)
            } else {
                !has_text_at_an_end(&reading, hole, &page.syntax)
            };
            is_a_board.then_some(reading)
        };
        let ways = iproduct!(Margin::ALL, splits);
        let last_ends = &mut self.last_ends[side.ilog2() as usize];
        let mut open = ways
            .clone()
            .zip(last_ends)
            .filter(|(_, last_end)| end <= **last_end);
        let (first_way, first) =
            open.find_map(|(way, last_end)| Some((way, read(way, last_end)?)))?;
        // Now that these lines are known to be a board, every other way is worth trying on them.
        let mut readings = vec![first];
        readings.extend(
            ways.filter(|&way| way != first_way)
                .filter_map(|way| read(way, &mut 0)),
        );
        readings.sort_by_key(|reading| (reading.blank.is_some(), !reading.is_plain(hole)));
        if self.last_start.is_some() {
            self.last_start = Some(end - height);
        }
        Some(Found {
            lines: end - height..end,
            readings,
            has_rival: false,
        })
    }
}

/// Whether the line with this index is only a row of that side: separate labels, or one character a
/// cell.
fn is_a_plain_row(page: &Page, index: usize, side: usize) -> bool {
    let line = page.lines[index];
    if line.tokens == 1 {
        return line.length() <= 8 * side && page.line(index).trim().chars().count() == side;
    }
    line.tokens as usize == side && line.words == 0
}

/// Whether a 2×2 board has no blank, or one that takes up room and is where the input has the hole.
///
/// Under `1 1`, the line `1  ` is a row with a blank. The line `1` may as well be the number of
/// tiles.
fn is_in_the_hole(reading: &Reading<'_>, hole: Option<Cell>, syntax: &Syntax) -> bool {
    let Some(blank) = reading.blank else {
        return true;
    };
    let separators = |row: u32| {
        reading.rows[row as usize]
            .matches(|own| syntax.is_separator(own))
            .count()
    };
    let are_equally_long = || {
        reading
            .rows
            .iter()
            .map(|row| row.chars().count())
            .all_equal()
    };
    match (hole, reading.split) {
        (Some(hole), Split::FixedWidth { .. }) => blank == hole && are_equally_long(),
        (Some(hole), _) => {
            blank == hole && separators(blank.row) >= separators(1 - blank.row).max(1)
        }
        (None, _) => are_equally_long(),
    }
}

/// Whether a board without rows starts or ends with a cell that is unlike the others and is not the
/// hole.
///
/// Only the count of its cells shows where such a board ends, so it would take in the `OK` that
/// follows it.
fn has_text_at_an_end(reading: &Reading<'_>, hole: Option<Cell>, syntax: &Syntax) -> bool {
    let Some(hole) = hole else { return false };
    let cells = reading
        .rows
        .iter()
        .flat_map(|row| reading.split.cells(row, syntax))
        .collect_vec();
    let [first, inner @ .., last] = &cells[..] else {
        return false;
    };
    let labels = Labels::of(inner.iter().copied(), syntax);
    let far = reading.side as u32 - 1;
    [(first, Cell::new(0, 0)), (last, Cell::new(far, far))]
        .into_iter()
        .any(|(text, cell)| cell != hole && !labels.contains(text, syntax))
}
