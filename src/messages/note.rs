//! What was skipped, reshaped or assumed in reading an output.

use super::flaw::Flaw;
use crate::format::Format;
use crate::model::Cell;

/// A rule of the lenient mode that an output needed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Leniency {
    NotUtf8,
    ColourCodes,
    ArraySyntax,
    Borders,
    RowIndices,
    /// With the number of lines.
    OtherText(usize),
    PromptOnFirstRow,
    RemarkOnLastRow,
    TextBeforeTile,
    OneLine,
    CellPerLine,
    FixedWidth,
    DigitsAsCells,
    PaddedNumbers,
    PunctuationAsLabels,
    LastBoard,
    /// With no input: the side and the hole that the board itself gave.
    BoardAlone(u32, Option<Cell>),
    OtherHoleMark(String),
    ZeroIsATile,
    HoleMarkIsATile(u64),
    LabelReused(String),
}

/// Whole cases that an input has after its counted ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Surplus {
    /// Where they start.
    pub line: u64,
    pub count: u64,
    pub unused: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Note {
    Lenient(Leniency),
    Surplus(Surplus),
    /// A wrong board that came before the output turned unreadable.
    EarlierFlaw(Box<Flaw>, Box<Format>),
    // Why the finder was not tried.
    TooLargeToSearch,
    TooShortToSearch,
    PipeNotKept,
    NoPicture,
}

/// Notes in the order of their first mention, each kept once.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notes(pub Vec<Note>);

impl Notes {
    pub fn add(&mut self, note: Note) {
        if !self.0.contains(&note) {
            self.0.push(note);
        }
    }

    pub fn allow(&mut self, leniency: Leniency) {
        self.add(Note::Lenient(leniency));
    }

    /// Says nothing of no lines.
    pub fn skipped(&mut self, lines: usize) {
        if lines > 0 {
            self.allow(Leniency::OtherText(lines));
        }
    }
}
