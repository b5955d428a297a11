//! Labels for whatever text a program put in its cells.

use std::collections::HashMap;

use crate::board::{Grid, Label};
use crate::format::digit_count;

/// What languages print for a cell that was never set.
const UNSET: [&str; 8] = [
    "none",
    "null",
    "nil",
    "nan",
    "undefined",
    "nullptr",
    "empty",
    "<na>",
];

pub(crate) fn is_unset(text: &str) -> bool {
    UNSET.iter().any(|unset| text.eq_ignore_ascii_case(unset))
}

/// Whether a text stands for no tile in every grid, as a negative number, a blank, `.` and `None`
/// do.
pub(crate) fn is_mark_text(text: &str) -> bool {
    matches!(text, "" | ".") || is_unset(text) || whole_number(text).is_some_and(i64::is_negative)
}

/// The whole number that a text spells in any way: `7`, `007`, `+7`, `7.` and `7.0e+00` all give 7.
#[inline]
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    text.parse().ok().or_else(|| {
        let float: f64 = text.parse().ok()?;
        // Rust also parses `1e3`, which does not count as a number here.
        if !text.contains(['.', '+']) {
            return None;
        }
        (float.fract() == 0.0 && float.abs() < 1e15).then_some(float as i64)
    })
}

/// Builds a grid cell by cell, and gives each different text its label.
pub(crate) struct Lexicon<'t> {
    pub grid: Grid,
    /// Whether some number was not written plainly, such as `07`.
    pub saw_padding: bool,
    known: HashMap<&'t str, Label>,
    /// The previous cell's text and label. A third of all cells repeat it, and so need no lookup.
    last: Option<(&'t str, Label)>,
}

impl<'t> Lexicon<'t> {
    pub fn new(side: u32) -> Self {
        let labels = Vec::with_capacity((side as usize).pow(2));
        let grid = Grid {
            top: 0,
            columns: side,
            labels,
            names: vec![],
        };
        Self {
            grid,
            saw_padding: false,
            known: HashMap::new(),
            last: None,
        }
    }

    pub fn push(&mut self, text: &'t str) {
        let label = match self.last {
            Some((last, label)) if last == text => label,
            _ => self.label(text),
        };
        self.last = Some((text, label));
        self.grid.labels.push(label);
    }

    fn label(&mut self, text: &'t str) -> Label {
        let value = whole_number(text);
        if let Some(Ok(value)) = value.map(u64::try_from) {
            self.saw_padding |= text.len() != digit_count(value);
            return Label::number(value);
        }
        *self.known.entry(text).or_insert_with(|| {
            let index = self.grid.names.len();
            self.grid
                .names
                .push(value.map_or_else(|| text.to_owned(), |negative| negative.to_string()));
            if is_mark_text(text) {
                Label::mark(index)
            } else {
                Label::name(index)
            }
        })
    }
}

/// Returns the label that `text` has in this grid. A non-negative number has a label even if no
/// cell shows it. Any other text that the grid lacks gives [`Label::ABSENT`].
pub(crate) fn label_in(grid: &Grid, text: impl ToString) -> Label {
    let text = text.to_string();
    match grid.names.iter().position(|name| *name == text) {
        Some(index) if grid.labels.contains(&Label::mark(index)) => Label::mark(index),
        Some(index) => Label::name(index),
        None => text
            .parse::<i64>()
            .ok()
            .and_then(|number| number.try_into().ok())
            .map_or(Label::ABSENT, Label::number),
    }
}
