//! The finder's last step: the rows of one reading, turned into labels.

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
            cells
                .by_ref()
                .take(blank.column as usize)
                .for_each(|cell| lexicon.push(cell));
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
    let rules = [
        (!reading.prompt.is_empty()).then_some(Leniency::PromptOnFirstRow),
        (!reading.remark.is_empty()).then_some(Leniency::RemarkOnLastRow),
        reading.margin.note(),
        reading.layout.note(),
        matches!(reading.split, Split::FixedWidth { .. }).then_some(Leniency::FixedWidth),
        lexicon.saw_padding.then_some(Leniency::PaddedNumbers),
        (reading.split == Split::Characters && has_numbers()).then_some(Leniency::DigitsAsCells),
    ];
    rules
        .into_iter()
        .flatten()
        .for_each(|rule| notes.allow(rule));
    lexicon.grid
}
