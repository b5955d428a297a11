//! The finder's last step turns the rows of one reading into a grid of labels.

use super::clean::Page;
use super::pick::Reading;
use crate::board::Grid;
use crate::verify::labelling::Lexicon;
use crate::verify::report::{Leniency, Notes};
use crate::verify::row::Split;

/// Splits the rows into cells, and notes the rules that this reading of them needs.
pub(crate) fn split(page: &Page, reading: &Reading<'_>, notes: &mut Notes) -> Grid {
    let mut lexicon = Lexicon::new(reading.side as u32);
    for (row, text) in reading.rows.iter().enumerate() {
        let mut cells = reading.split.cells(text, &page.syntax);
        if let Some(blank) = reading.blank.filter(|blank| blank.row as usize == row) {
            for cell in cells.by_ref().take(blank.column as usize) {
                lexicon.push(cell);
            }
            lexicon.push("");
        }
        cells.for_each(|cell| lexicon.push(cell));
    }
    let has_numbers = || {
        lexicon
            .grid
            .labels
            .iter()
            .filter(|label| label.is_number())
            .nth(1)
            .is_some()
    };
    if !reading.prompt.is_empty() {
        notes.allow(Leniency::PromptOnFirstRow);
    }
    if !reading.remark.is_empty() {
        notes.allow(Leniency::RemarkOnLastRow);
    }
    if let Some(leniency) = reading.margin.note() {
        notes.allow(leniency);
    }
    if let Some(leniency) = reading.layout.note() {
        notes.allow(leniency);
    }
    if matches!(reading.split, Split::FixedWidth { .. }) {
        notes.allow(Leniency::FixedWidth);
    }
    if lexicon.saw_padding {
        notes.allow(Leniency::PaddedNumbers);
    }
    if reading.split == Split::Characters && has_numbers() {
        notes.allow(Leniency::DigitsAsCells);
    }
    lexicon.grid
}
