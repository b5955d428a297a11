//! What the caller asks of a verification.

use super::check::LabelScheme;
use crate::format::Format;
use crate::i18n::Lang;
use crate::input::DEFAULT_MAX_K;

/// How an output is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// As a teacher reads: prompts, padding, brackets and any labelling of the tiles are fine.
    #[default]
    Lenient,
    /// As a judge reads: tokens in the format's notation and nothing else. Whitespace is free.
    Strict,
    /// Strict, and the tiling and its numbering must be the [`Solver`](crate::Solver)'s own.
    Exact,
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub format: Format,
    pub mode: Mode,
    pub max_k: u8,
    pub label_scheme: LabelScheme,
    /// Whether an accepted output keeps its first board too, at the cost of reading that twice.
    pub keeps_valid_board: bool,
    /// That of the report.
    pub lang: Lang,
}

impl Settings {
    pub fn lenient(format: Format) -> Self {
        Self {
            format,
            mode: Mode::Lenient,
            max_k: DEFAULT_MAX_K,
            label_scheme: LabelScheme::default(),
            keeps_valid_board: false,
            lang: Lang::En,
        }
    }

    pub fn is_exact(&self) -> bool {
        self.mode == Mode::Exact || self.mode == Mode::Strict && self.format.compares_text
    }
}
