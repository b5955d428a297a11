//! Hints: what was seen, and what to look at.

use super::phrases::{corner_name, counted, label_text};
use crate::io::quote;
use crate::messages::advice::{Advice, Line, SizeClue, Slip, Visit};
use crate::messages::worded::Hint;

impl Advice {
    pub fn worded(&self) -> Hint {
        Hint { kind: self.kind(), message: sentence(self) }
    }
}

#[rustfmt::skip]
fn sentence(advice: &Advice) -> String {
    use Advice::*;
    match advice {
        OtherHole { hole, slip } => format!("this board would be right for the hole at {hole}. {}", question(*slip)),
        OtherList { flags, .. } => format!("the output is a valid tile list if it is read with {flags}"),
        SymbolsSwapped { swaps, flags } => format!(
            "the tiles lie right, but the program prints {}; the board is valid with {flags}",
            itertools::join(swaps.iter().map(swap), ", "),
        ),
        LabelsAreShapes { flags } =>
            format!("the labels name the four shapes and not the tiles; the board is valid with {flags}"),
        LettersAreColors => "the letters do not name shapes, but the board is valid with --notation colors".into(),
        OtherLabels { flags, hole, first } => format!(
            "the tiling is valid with {flags}, but the format wants {} in the hole{}",
            label_text(hole), first.map(|first| format!(" and tiles from {first}")).unwrap_or_default(),
        ),
        CounterNotReset =>
            "the tiling is valid, but its numbers go on from the case before. Reset the counter for each case.".into(),
        ExtraText => "the tiling is valid, but a judge reads only the format's own tokens, in plain form, with no \
            prompts or other text".into(),
        NothingCovered =>
            "no cell has a tile. Is the recursion called, with the board's side, on the array that is printed?".into(),
        OnlyHoleMarks { cells } => format!(
            "only {cells} cells are filled in, all with the hole's mark. Print every tile, each with its own label."
        ),
        RowsIdentical => "every row is the same. Are they all one list, as with `[[0] * n] * n` or `fill([])`? \
            Make each row on its own.".into(),
        TilesNotToldApart { tiles, labels } => format!(
            "{tiles} tiles share {}, so tiles that touch cannot be told apart. Give each tile its own number, from \
             one counter that all calls share.", counted(*labels, "label"),
        ),
        ShortRow { row } =>
            format!("row {} has fewer cells than the others. Is one left out, or printed as a space?", row + 1),
        HolePaintedOver => "every tile lies right, but the hole has a tile's label too. Leave that cell out when \
            you lay the last tile.".into(),
        StopsEarly { side } => format!(
            "no {side}×{side} square got its own tile, but all larger ones did. Does the recursion stop a level too soon?"
        ),
        MostlyUncovered { uncovered, cells } => format!(
            "{uncovered} of the {cells} cells have no tile. Does the recursion go into all four quadrants, down to 2×2?"
        ),
        SquareLeftOut { square, quadrant } => format!(
            "{} has no tiles. Check the call for the {} quadrant and what it is given.",
            place(square), corner_name(*quadrant),
        ),
        CentreTileMissing(square) =>
            format!("the tile at the centre of {} is never laid, or something writes over it.", place(square)),
        CentreTileMisnamed(square) => format!(
            "the tile at the centre of {} lies right, but has another shape's symbol. Check the branch for {} in \
             the {} quadrant.", place(square), gap(square), corner_name(square.gap_in),
        ),
        CentreTileTurned(square, lacks) => format!(
            "in {}, {} is in the {} quadrant, but the centre tile leaves out the {} one. Check the test that picks \
             the quadrant.", place(square), gap(square), corner_name(square.gap_in), corner_name(*lacks),
        ),
        CentreTileSplit(square) => format!(
            "the three cells of the centre tile of {} have different labels. Keep the tile's number in a local \
             variable, since the calls in between change the counter.", place(square),
        ),
        CentreCellWrong { square, quadrant, is_bare: true } => format!(
            "the centre tile of {} lacks its cell in the {} quadrant. Check the row and the column that are written \
             for that quadrant.", place(square), corner_name(*quadrant),
        ),
        CentreCellWrong { square, quadrant, .. } => format!(
            "another tile lies on the centre tile of {}, in the {} quadrant. Is the call for that quadrant told that \
             this cell is already covered, and does it heed that?", place(square), corner_name(*quadrant),
        ),
        CentreTileBroken(square) => format!(
            "the board first leaves the usual recursion at the centre of {}: with {} in the {} quadrant, the other \
             three centre cells are one tile.", place(square), gap(square), corner_name(square.gap_in),
        ),
        NoOutput => "the program printed nothing. Did it crash, wait for more input, or never print the board?".into(),
        CellsLeftOut => "cells were left out and replaced by `...`, as numpy, pandas and Node do with large arrays. \
            Print every row yourself, in a loop.".into(),
        NumbersRunTogether => "the numbers run together, so nothing shows where each one ends. Print a space \
            between them, or name their --width.".into(),
        WrongSize { rows, columns, clue } =>
            format!("the nearest thing to a board has {rows} rows of {columns} cells.{}", clue.map_or("", size_question)),
        FailsInOneQuadrant { k, quadrant } => format!(
            "at k = {k}, it fails only when the hole is in the {} quadrant. Check the branch for a hole there: its \
             test, its centre tile, and what its calls are given.", corner_name(*quadrant),
        ),
        PassesInOneQuadrant { k, quadrant } => format!(
            "at k = {k}, it is right only when the hole is in the {0} quadrant. Check what the {0} quadrant gets \
             when the hole is elsewhere, and the test that picks it.", corner_name(*quadrant),
        ),
        FailsAlongALine { k, line: Line::Row(row) } => format!(
            "at k = {k}, it fails only when the hole is in row {}. Check the comparison between the hole's row and \
             the middle: `<` or `<=`?", row + 1,
        ),
        FailsAlongALine { k, line: Line::Column(column) } => format!(
            "at k = {k}, it fails only when the hole is in column {}. Check the comparison between the hole's \
             column and the middle: `<` or `<=`?", column + 1,
        ),
        AtSize(k, advice) => format!("at k = {k}, {}", sentence(advice)),
    }
}

#[rustfmt::skip]
fn question(slip: Slip) -> &'static str {
    match slip {
        Slip::Swapped => "Are row and column swapped?",
        Slip::OneTooFar =>
            "That is one too far in both directions: does the program count from 0 where the input counts from 1?",
        Slip::OneTooEarly => "That is one too early in both directions: does the program subtract 1 once too often?",
        Slip::OneCoordinateOff => "That is one cell off: is one coordinate counted from 0 and the other from 1?",
        Slip::AlsoOneOff => "It is also one off in both directions: do the coordinates count from 0 or from 1?",
        Slip::RowsFlipped => "Are the rows counted, or printed, from the other end?",
        Slip::Unknown => "Does the program use the hole that it reads?",
    }
}

fn size_question(clue: SizeClue) -> &'static str {
    match clue {
        SizeClue::SideIsK => " Is k used as the side? The side is 2 to the power k.",
        SizeClue::RowLoop => " Check the bounds of the loop over rows.",
        SizeClue::BothLoops => " Check the bounds of the loops that print it.",
        SizeClue::Unrelated => " Does the program use the size that it reads, and in the right way?",
    }
}

fn swap((printed, right): &(String, String)) -> String {
    format!("{} where {} belongs", quote(printed), quote(right))
}

fn place(square: &Visit) -> String {
    match square.part {
        Some((side, origin)) => format!("the {side}×{side} square that starts at {origin}"),
        None => "the whole board".into(),
    }
}

fn gap(square: &Visit) -> &'static str {
    if square.gap_is_the_hole { "the hole" } else { "the cell that is already covered" }
}
