//! Cuts a group of lines that all fit one form into blocks, and those into boards.
//!
//! A block is a run of rows that are written alike. It holds one board, or several whole ones. From k = 2 it
//! is never cut down to fit: five rows of four cells are a wrong size, and no board.

use std::ops::Range;

use itertools::Itertools;

use super::located::{Arrangement, Finds, Located};
use super::page::Page;
use super::row_form::{Doubts, RowForm};
use super::split::Match;
use crate::messages::Leniency;

/// More lines than this of a row's length are no trailer.
const MOST_TRAILERS: usize = 1000;
/// A block is followed through this many boards before the last ones, so that endless rows cost no time.
const MOST_EARLIER_BOARDS: usize = 1000;

pub(super) struct Cutter<'p> {
    pub page: &'p Page,
    pub form: RowForm,
    pub allowed: Doubts,
    /// It stops once this many boards are found.
    pub limit: usize,
}

impl Cutter<'_> {
    /// Works from the last line up, since the last boards count.
    pub fn cut(&self, group: Range<usize>, finds: &mut Finds) {
        let side = self.form.side;
        let Range { start: top, mut end } = self.with_its_ends(group.clone(), &finds.taken);
        while end - top >= side && finds.boards.len() < self.limit {
            // Only a line that the board can do without may be a trailer.
            let spare = (top + side..end).rev().take(if side > 1 { MOST_TRAILERS } else { 0 });
            end -= spare.take_while(|&line| self.form.is_outside(self.page, line, (top..line).rev())).count();
            end = match self.board_ending_at(top, end) {
                Ok(()) => self.take_block(top, end, &group, finds),
                Err(earlier_end) => earlier_end,
            };
        }
    }

    /// Adds a first row that follows a prompt, and if it is needed, a last row that text follows.
    fn with_its_ends(&self, group: Range<usize>, taken: &[bool]) -> Range<usize> {
        let has = |index: usize, rule: Leniency| {
            let row = || {
                self.form.row(self.page, index).filter(|row| !row.doubtful || self.allowed != Doubts::None)
            };
            taken.get(index) == Some(&false) && row().is_some_and(|row| row.rule == Some(rule))
        };
        // Most prompts end in two things that could be cells, so a 2×2 board must need them or share one.
        let is_likely = || self.form.side != 2 || group.len() % 2 == 1 || self.shares_a_label(group.start);
        let start = group.start
            - usize::from(has(group.start.wrapping_sub(1), Leniency::PromptOnFirstRow) && is_likely());
        let lacks_one = group.end - start + 1 == self.form.side;
        start..group.end + usize::from(lacks_one && has(group.end, Leniency::RemarkOnLastRow))
    }

    /// Whether that row has a label of the row above it.
    fn shares_a_label(&self, index: usize) -> bool {
        let [above, own] = [index - 1, index].map(|index| {
            self.form.row(self.page, index).map_or(vec![], |row| self.form.cells(self.page, &row))
        });
        own.iter().any(|cell| above.contains(cell))
    }

    fn is_doubtful(&self, index: usize) -> bool {
        self.allowed != Doubts::None && self.form.row(self.page, index).is_none_or(|row| row.doubtful)
    }

    /// Whether the rows before `end` can be one board. If not, where the next one that can might end.
    fn board_ending_at(&self, top: usize, end: usize) -> Result<(), usize> {
        let rows = end - self.form.side..end;
        let doubtful = |rows: Range<usize>| rows.rev().filter(|&index| self.is_doubtful(index));
        match doubtful(rows.clone()).take(2).collect_vec()[..] {
            [last, _] => Err(last),
            [] if self.allowed == Doubts::One => {
                Err(doubtful(top..rows.start).next().map_or(top, |index| index + self.form.side))
            }
            _ if self.form.agrees(self.page, rows.clone()) => Ok(()),
            _ => Err(rows.start),
        }
    }

    /// Whether that line would be one more row above a board that starts below it.
    fn continues_upward(&self, line: usize) -> bool {
        let (page, below) = (self.page, line + 1..);
        let is_prompted = self.form.matches(page, line) != Match::Full;
        !(self.is_doubtful(line)
            || self.form.is_outside(page, line, below.clone())
            || is_prompted && self.form.is_only_text(page, line, below))
    }

    /// Takes the block whose last board ends at `end`, and returns where the block starts.
    fn take_block(&self, top: usize, end: usize, group: &Range<usize>, finds: &mut Finds) -> usize {
        let (page, form, side) = (self.page, self.form, self.form.side);
        let arrangement = Arrangement::Rows { split: form.split, margin: form.margin };
        let located = |lines, arrangement| Located { side: side as u32, lines, arrangement };
        let mut start = end - side;
        if self.ends_in_text(start..end) {
            finds.put_off |= side > 2;
            return start;
        }
        // Two lines of two cells are so common in text that what stands around them says little.
        if side <= 2 && !finds.alone {
            finds.take(located(start..end, arrangement));
            return start;
        }
        let wanted = self.limit - finds.boards.len();
        let is_an_earlier_board = |end: usize| {
            end - top >= side
                && self.board_ending_at(top, end).is_ok()
                && !form.is_outside(page, end - side, end - side + 1..)
                && (!finds.alone || self.has_no_tiles(end - side..end))
        };
        let mut goes_on = start > top && self.continues_upward(start - 1);
        while goes_on && is_an_earlier_board(start) {
            start -= side;
            goes_on = start > top
                && (end - start) / side < wanted + MOST_EARLIER_BOARDS
                && self.continues_upward(start - 1);
        }
        let below = (end..group.end).take_while(|&line| {
            !finds.taken[line] && !self.is_doubtful(line) && !form.is_outside(page, line, (top..line).rev())
        });
        let above = (top..start).rev().take_while(|&line| goes_on && self.continues_upward(line));
        let block = start - above.take(MOST_TRAILERS).count()..end + below.take(MOST_TRAILERS).count();
        if block == (start..end) {
            let boards = (start..end).step_by(side).rev().take(wanted);
            boards.for_each(|first| finds.take(located(first..first + side, arrangement)));
            finds.taken[block.clone()].fill(true);
        } else if self.may_have_a_blank_row(&block) {
            finds.put_off = true;
        } else {
            finds.take(located(block.clone(), Arrangement::WrongSize));
        }
        block.start
    }

    /// Whether these lines make a board only with a line of text, which takes the place of a row with a blank
    /// or, in a 2×2 board, follows a prompt.
    fn ends_in_text(&self, rows: Range<usize>) -> bool {
        let (page, form, last) = (self.page, self.form, rows.end - 1);
        let starts_in_text = || form.is_outside(page, rows.start, rows.start + 1..rows.end);
        match form.side {
            1 => false,
            2 => {
                // A row of a 2×2 board has the hole, or two cells of its tile.
                let is_no_row = |row| {
                    let cells = form.cells(page, &row);
                    cells[0] != cells[1] && !cells.iter().any(|cell| page.syntax.is_bare(cell))
                };
                form.matches(page, rows.start) == Match::No
                    && form.row(page, rows.start).is_some_and(is_no_row)
                    && starts_in_text()
            }
            _ => {
                self.may_have_a_blank_row(&rows)
                    && (starts_in_text() || form.is_outside(page, last, (rows.start..last).rev()))
            }
        }
    }

    /// Whether a row with a blank lies at one end, with which a later try may find whole boards here.
    fn may_have_a_blank_row(&self, block: &Range<usize>) -> bool {
        let is_spaced = self.page.lines[block.clone()].get(1).is_some_and(|second| second.after_a_gap);
        let touches = |line: usize, lower: usize| {
            self.page.lines.get(lower).is_some_and(|lower| is_spaced || !lower.after_a_gap)
                && self.form.matches(self.page, line) == Match::Doubtful
        };
        self.allowed == Doubts::None
            && (block.start > 0 && touches(block.start - 1, block.start) || touches(block.end, block.end))
    }

    /// Whether all these cells but one are the same, as in a board that is printed before it is covered.
    fn has_no_tiles(&self, rows: Range<usize>) -> bool {
        let rows = rows.filter_map(|index| self.form.row(self.page, index));
        let counts = rows.flat_map(|row| self.form.cells(self.page, &row)).counts();
        // Three equal cells of a 2×2 board are a tile, unless they are bare.
        let fills_it = |(cell, &count): (&&str, &usize)| {
            count + 1 >= self.form.side.pow(2) && (self.form.side > 2 || self.page.syntax.is_bare(cell))
        };
        counts.iter().any(fills_it)
    }
}
