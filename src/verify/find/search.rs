//! Tries the forms that a row can take, plainest first, until each case has its board.

use itertools::{Itertools, iproduct};

use super::located::{Arrangement, Finds, Located, TAIL_LINES};
use super::margin::Margin;
use super::page::Page;
use super::row_form::{Doubts, RowForm};
use super::split::Split;
use super::{flat, runs};
use crate::messages::Notes;

const USUAL_DOUBTS: &[Doubts] = &[Doubts::None, Doubts::OneAtMost];

impl Page {
    /// The boards with any of these sides, in the order printed. Where there are more than `wanted`,
    /// only the last of them are sure to be there.
    pub fn boards(&self, sides: &[u32], wanted: usize) -> Vec<Located> {
        let boards = self.search(sides, wanted, USUAL_DOUBTS, false);
        let whole = |boards: &[Located]| boards.iter().filter(|board| board.wrong_size().is_none()).count();
        if wanted == 1 {
            return boards;
        }
        // The whole rows between the blank holes of two boards can pass for a board of their own.
        let wins_a_tie = sides.iter().all(|&side| side > 2) && whole(&boards) == wanted;
        Some(self.search(sides, wanted, &[Doubts::One], false))
            .filter(|blank| whole(blank) + usize::from(wins_a_tie && blank.len() == wanted) > whole(&boards))
            .unwrap_or(boards)
    }

    /// With no input: the last block of the largest size that there is one of. It may be of the wrong size.
    pub fn largest_board(&self, max_k: u8) -> Option<Located> {
        let last_of = |k: u8| self.search(&[1 << k], 1, USUAL_DOUBTS, true).pop();
        let mut flat = None;
        for board in (1..=max_k).rev().filter_map(last_of).filter(|board| !self.is_part_of_a_table(board)) {
            if let Arrangement::Rows { .. } | Arrangement::WrongSize = board.arrangement {
                return Some(board);
            }
            // A long line of numbers is a board only where nothing else is.
            flat.get_or_insert(board);
        }
        flat
    }

    /// Larger boards pick their lines first, since a few of their rows could pass for a smaller one.
    fn search(&self, sides: &[u32], wanted: usize, doubts: &[Doubts], alone: bool) -> Vec<Located> {
        let mut finds = Finds {
            boards: vec![],
            taken: vec![false; self.lines.len()],
            most: wanted + 1,
            floor: 0,
            alone,
            put_off: false,
        };
        let sides = sides.iter().map(|&side| side as usize).sorted().rev().collect_vec();
        let needed = sides.first().map_or(0, |&side| wanted.saturating_mul(side + 2).saturating_mul(2));
        let tail = self.lines.len().saturating_sub(needed.max(TAIL_LINES));
        let splits = if self.prefers_fixed_widths { Split::FIXED_FIRST } else { Split::IN_ORDER };
        for &side in sides.iter().filter(|&&side| side <= self.lines.len()) {
            for (rank, (&doubts, split, margin)) in iproduct!(doubts, splits, Margin::IN_ORDER).enumerate() {
                // Almost any two short lines can be read as a tiny board, so that is a last resort.
                if rank > 0 && side <= 2 && (side == 1 || finds.boards.len() >= wanted) {
                    break;
                }
                // With an index and a blank, `1 3` over `2 3 3` would be one too.
                if alone && side == 2 && doubts != Doubts::None && margin != Margin::None {
                    continue;
                }
                let is_plain = doubts == Doubts::None && margin == Margin::None && split != Split::FixedWidth;
                finds.floor = if is_plain { 0 } else { tail };
                if wanted == 1 {
                    // Only a later board could take the place of one already found.
                    finds.floor =
                        finds.boards.iter().map(|board| board.lines.end).fold(finds.floor, usize::max);
                }
                let form = RowForm { side, split, margin };
                runs::collect(self, form, doubts, &mut finds);
                // At once, or another form might find a board inside that block.
                if std::mem::take(&mut finds.put_off) {
                    runs::collect(self, form, Doubts::OneAtMost, &mut finds);
                }
            }
        }
        for &side in sides.iter().filter(|&&side| side > 1) {
            if finds.boards.len() < wanted && doubts.contains(&Doubts::None) {
                finds.floor = tail;
                flat::collect(self, side, &mut finds);
            }
        }
        finds.boards.sort_by_key(|board| board.lines.start);
        finds.boards
    }

    /// Says how many lines lay outside these boards.
    pub fn note_skipped(&self, boards: &[Located], notes: &mut Notes) {
        notes.skipped(self.line_count() - boards.iter().map(|board| board.lines.len()).sum::<usize>());
    }
}
