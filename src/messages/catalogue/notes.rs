//! Notes on how an output was read.

use std::fmt;

use super::phrases::{counted, label_text};
use crate::messages::note::{Leniency, Note, Surplus};

impl fmt::Display for Note {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Lenient(leniency) => return f.write_str(&sentence(leniency)),
            Self::Surplus(surplus) => return write!(f, "in the input, {surplus}"),
            Self::EarlierFlaw(flaw, format) => return write!(f, "before that, {}", flaw.worded(format)),
            Self::TooLargeToSearch => "the output is over 64 MiB, so it was not searched for boards among other text",
            Self::TooShortToSearch =>
                "the output has fewer bytes than the input has cases, so it was not searched for boards",
            Self::PipeNotKept => "only the first 8 MiB of a pipe are kept, so the output was not searched for boards \
                among other text; pass it as a file",
            Self::NoPicture => "no picture was drawn: that takes a board that was read whole, of k = 10 at most",
        })
    }
}

impl fmt::Display for Surplus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, count, unused } = *self;
        write!(
            f,
            "line {line}: the count is {count}, so {} from here on went unused",
            counted(unused, "case")
        )
    }
}

#[rustfmt::skip]
fn sentence(leniency: &Leniency) -> String {
    use Leniency::*;
    match leniency {
        NotUtf8 => "some of the output is not UTF-8".into(),
        ColourCodes => "colour codes were left out".into(),
        ArraySyntax => "the rows were read from array syntax".into(),
        Borders => "rules and borders were left out".into(),
        RowIndices => "row indices were left out".into(),
        OtherText(lines) => format!("skipped {} of other text", counted(*lines, "line")),
        PromptOnFirstRow => "a prompt before the first row was left out".into(),
        RemarkOnLastRow => "text after the last row was left out".into(),
        TextBeforeTile => "text before a tile, on its line, was left out".into(),
        OneLine => "the board is on one line, and was cut into rows".into(),
        CellPerLine => "each cell is on a line of its own; they were put into rows".into(),
        FixedWidth => "numbers that run together were parted at a fixed width".into(),
        DigitsAsCells => "each digit was read as one cell".into(),
        PaddedNumbers => "numbers written like `07` or `7.0` were read as whole numbers".into(),
        PunctuationAsLabels => "punctuation was read as labels".into(),
        LastBoard => "the output has several boards of this size; the last one counts".into(),
        BoardAlone(side, hole) => format!(
            "found a board of side {side} (k = {}) with {}",
            side.ilog2(), hole.map_or("no hole".into(), |hole| format!("its hole at {hole}")),
        ),
        OtherHoleMark(mark) => format!("the hole is marked with {}", label_text(mark)),
        ZeroIsATile =>
            "the tiles are numbered from 0, so 0 outside the hole was read as a tile and not as uncovered".into(),
        HoleMarkIsATile(mark) =>
            format!("{mark} marks the hole and also labels a tile that does not touch it; that was read as a tile"),
        LabelReused(label) => format!(
            "{} labels more than one tile; they share no edge, so they were read as different tiles", label_text(label),
        ),
    }
}
