//! Where is the board? Locates grids among prompts, boxes and array syntax, without looking at
//! whether they are valid.
//!
//! ```text
//! bytes → decode → strip → arrays → page of lines → split into cells → runs of rows → grid
//! ```
//!
//! Each step takes time linear in the output.

mod arrays;
mod blank;
mod decode;
mod flat;
mod grid;
mod list;
mod margin;
mod page;
mod prompt;
mod runs;
mod split;
mod strip;
mod survey;
mod token;

use std::ops::Range;

use itertools::iproduct;

use margin::Margin;
pub(crate) use page::Page;
use split::Split;
pub(crate) use survey::Survey;

/// What was skipped, reshaped or assumed, each said once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes(Vec<String>);

impl Notes {
    pub fn add(&mut self, note: &str) {
        if !self.0.iter().any(|known| known == note) {
            self.0.push(note.to_owned());
        }
    }

    pub fn into_vec(self) -> Vec<String> {
        self.0
    }
}

/// One way to take a line as a row of a board.
#[derive(Clone, Copy, Debug)]
struct Reading {
    side: usize,
    split: Split,
    margin: Margin,
}

/// How many of a board's rows may have a blank or a word in them.
#[derive(Clone, Copy, PartialEq)]
enum Doubts {
    None,
    OneAtMost,
    One,
}

/// The lines of a page that hold one board.
#[derive(Clone, Debug)]
pub(crate) struct Located {
    pub side: u32,
    lines: Range<usize>,
    layout: Layout,
}

#[derive(Clone, Copy, Debug)]
enum Layout {
    Rows { split: Split, margin: Margin },
    OneLine(Split),
    CellPerLine,
}

/// The boards found so far, and the lines that they took.
struct Finds {
    boards: Vec<Located>,
    taken: Vec<bool>,
    /// No reading looks for more boards than this, counting from the end.
    most: usize,
}

impl Finds {
    fn take(&mut self, board: Located) {
        self.taken[board.lines.clone()].fill(true);
        self.boards.push(board);
    }
}

impl Page {
    /// The boards with any of these sides, in the order printed. Where there are more than `wanted`,
    /// only the last of them are sure to be there.
    pub fn boards(&self, sides: &[u32], wanted: usize) -> Vec<Located> {
        let boards = self.search(sides, wanted, &[Doubts::None, Doubts::OneAtMost]);
        if wanted == 1 {
            return boards;
        }
        // The whole rows between the blank holes of two boards can pass for a board of their own.
        Some(self.search(sides, wanted, &[Doubts::One]))
            .filter(|blank| blank.len() > boards.len())
            .unwrap_or(boards)
    }

    /// Larger boards pick their lines first, since a few of their rows could pass for a smaller one.
    fn search(&self, sides: &[u32], wanted: usize, doubts: &[Doubts]) -> Vec<Located> {
        let mut finds = Finds { boards: vec![], taken: vec![false; self.lines.len()], most: wanted + 1 };
        let mut sides: Vec<usize> = sides.iter().map(|&side| side as usize).collect();
        sides.sort_by(|a, b| b.cmp(a));
        let splits = if self.prefers_fixed_widths { Split::FIXED_FIRST } else { Split::IN_ORDER };
        for &side in sides.iter().filter(|&&side| side <= self.lines.len()) {
            for (rank, (&doubts, split, margin)) in iproduct!(doubts, splits, Margin::IN_ORDER).enumerate() {
                // Almost any two short lines can be read as a tiny board, so that is a last resort.
                if rank > 0 && side <= 2 && (side == 1 || finds.boards.len() >= wanted) {
                    break;
                }
                runs::collect(
                    self,
                    Reading { side, split: if side == 1 { Split::Separated } else { split }, margin },
                    doubts,
                    &mut finds,
                );
            }
        }
        for &side in sides.iter().filter(|&&side| side > 1) {
            if finds.boards.len() < wanted && doubts.contains(&Doubts::None) {
                flat::collect(self, side, &mut finds);
            }
        }
        finds.boards.sort_by_key(|board| board.lines.start);
        finds.boards
    }

    /// Says how many lines lay outside these boards.
    pub fn note_skipped(&self, boards: &[Located], notes: &mut Notes) {
        note_skipped_lines(
            self.lines.len() - boards.iter().map(|board| board.lines.len()).sum::<usize>(),
            notes,
        );
    }
}

fn note_skipped_lines(count: usize, notes: &mut Notes) {
    if count > 0 {
        notes.add(&format!("skipped {} of other text", crate::text::counted(count as u64, "line")));
    }
}
