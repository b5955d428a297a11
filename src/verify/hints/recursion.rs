//! Boards that are no tiling for any hole: where they leave the textbook's recursion, and how.

use itertools::Itertools;

use super::hint;
use crate::format::{Format, Order};
use crate::io::counted;
use crate::model::{Board, Cell, Corner, Grid, Label, Legend};
use crate::solve::tiling::Square;
use crate::verify::labelling::symbols_in_use;
use crate::verify::report::Hint;

const QUADRANTS: [&str; 4] = ["top left", "top right", "bottom left", "bottom right"];

struct Comparison<'a> {
    grid: &'a Grid,
    board: Board,
    symbols: Option<[Label; 4]>,
    legend: Legend,
}

impl<'a> Comparison<'a> {
    fn new(grid: &'a Grid, board: Board, format: &Format) -> Self {
        let (hole, symbols) = (board.hole(), symbols_in_use(grid, board.hole(), format));
        // A number in the hole is more often a tile that covers it than a mark.
        let mark = Some(grid.label(hole)).filter(|label| !label.is_number()).unwrap_or(Label::ABSENT);
        Self { grid, board, symbols, legend: Legend::new(hole).with_hole_mark(mark).with_symbols(symbols) }
    }

    fn is_bare(&self, cell: Cell) -> bool {
        self.legend.is_untiled(self.grid.label(cell))
    }

    /// Whether the square's centre tile lies where the recursion puts it.
    fn is_laid(&self, square: Square) -> bool {
        let tile = square.centre();
        let label = self.symbols.map_or(self.grid.label(tile.elbow()), |symbols| symbols[tile.shape.index()]);
        tile.cells().into_iter().all(|cell| self.grid.label(cell) == label && !self.is_bare(cell))
    }

    fn is_left_out(&self, square: Square) -> bool {
        square.centre().cells().into_iter().all(|cell| self.is_bare(cell))
    }

    fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        Square::from(self.board).descend(Order::Z, 1)
    }
}

fn name(square: Square, board: Board) -> String {
    match square.side() {
        side if side == board.side() => "the whole board".into(),
        side => format!("the {side}×{side} square that starts at {}", square.origin),
    }
}

/// Bugs that show all over the board, wherever its hole is.
pub(super) fn whole_board(grid: &Grid, board: Board, format: &Format) -> Option<Hint> {
    let comparison = Comparison::new(grid, board, format);
    let covered = || grid.cells().filter(|&cell| cell != board.hole() && !comparison.is_bare(cell));
    let labels = covered().map(|cell| grid.label(cell)).unique().take(64).count();
    let like_the_hole = grid.labels.iter().filter(|&&label| label == grid.label(board.hole())).count();
    if labels == 0 && (2..grid.labels.len() / 2).contains(&like_the_hole) {
        let advice = format!(
            "only {like_the_hole} cells are filled in, all with the hole's mark. Print every tile, each with its own label."
        );
        return Some(hint("nothing-covered", advice));
    }
    if labels == 0 {
        return Some(hint(
            "nothing-covered",
            "no cell has a tile. Is the recursion called, with the board's side, on the array that is printed?",
        ));
    }
    if labels > 1 && board.k() > 1 && grid.rows().map(|row| grid.row(row)).all_equal() {
        let advice = "every row is the same. Are they all one list, as with `[[0] * n] * n` or `fill([])`? Make each row on its own.";
        return Some(hint("rows-identical", advice));
    }
    let merged = covered().next().is_some_and(|cell| grid.region(cell, None, 8).len() > 4);
    (comparison.symbols.is_none() && merged && labels <= board.k().into() && board.k() > 1).then(|| {
        let labels = counted(labels as u64, "label");
        let advice = "so tiles that touch cannot be told apart. Give each tile its own number, from one counter that all calls share.";
        hint("tiles-not-told-apart", format!("{} tiles share {labels}, {advice}", board.tiles()))
    })
}

pub(super) fn explain(grid: &Grid, board: Board, format: &Format) -> Option<Hint> {
    if let Some(hint) = whole_board(grid, board, format) {
        return Some(hint);
    }
    let is_blank =
        |cell: &Cell| *cell != board.hole() && grid.label(*cell).is_mark() && grid.text(*cell).is_empty();
    if let Some(blank) = grid.cells().find(is_blank) {
        return Some(hint(
            "short-row",
            format!(
                "row {} has fewer cells than the others. Is one left out, or printed as a space?",
                blank.row + 1
            ),
        ));
    }
    let comparison = Comparison::new(grid, board, format);
    let Some(square) = comparison.squares().find(|&square| !comparison.is_laid(square)) else {
        let advice = "every tile lies right, but the hole has a tile's label too. Leave that cell out when you lay the last tile.";
        return grid.like_neighbours(board.hole()).next().map(|_| hint("hole-painted-over", advice));
    };
    // A program that tiles in some other way gets no advice about this one.
    let laid = comparison.squares().filter(|&square| comparison.is_laid(square)).count();
    let attempted = comparison.squares().filter(|&square| !comparison.is_left_out(square)).count();
    let bare = grid.cells().filter(|&cell| comparison.is_bare(cell)).count();
    let misplaced = misplaced(&comparison, square);
    if comparison.is_left_out(square) && 2 * laid >= attempted {
        Some(left_out(&comparison, square))
    } else if bare > 4 && 4 * bare > grid.labels.len() {
        let advice = format!(
            "{bare} of the {} cells have no tile. Does the recursion go into all four quadrants, down to 2×2?",
            grid.labels.len()
        );
        Some(hint("square-left-out", advice))
    } else {
        misplaced.filter(|_| 3 * laid >= attempted)
    }
}

fn left_out(comparison: &Comparison<'_>, square: Square) -> Hint {
    let (board, place) = (comparison.board, name(square, comparison.board));
    if square.k < board.k()
        && comparison.squares().all(|other| comparison.is_left_out(other) == (other.k <= square.k))
    {
        let side = square.side();
        hint(
            "stops-early",
            format!(
                "no {side}×{side} square got its own tile, but all larger ones did. Does the recursion stop a level too soon?"
            ),
        )
    } else if square.k < board.k() && square.descend(Order::Z, 1).all(|inside| comparison.is_left_out(inside))
    {
        let corner =
            Corner::at(square.origin.row >> square.k & 1 == 1, square.origin.column >> square.k & 1 == 1);
        hint(
            "square-left-out",
            format!(
                "{place} has no tiles. Check the call for the {} quadrant and what it is given.",
                QUADRANTS[corner as usize]
            ),
        )
    } else {
        hint(
            "centre-tile-missing",
            format!("the tile at the centre of {place} is never laid, or something writes over it."),
        )
    }
}

fn misplaced(comparison: &Comparison<'_>, square: Square) -> Option<Hint> {
    let (tile, place) = (square.centre(), name(square, comparison.board));
    let label = |corner: Corner| comparison.grid.label(corner.of_box(tile.origin));
    let lacking = |lacks: Corner| Corner::ALL.into_iter().filter(move |&corner| corner != lacks).map(label);
    let right = QUADRANTS[tile.shape.lacks as usize];
    let gap =
        if square.gap == comparison.board.hole() { "the hole" } else { "the cell that is already covered" };
    let is_turned = |&lacks: &Corner| {
        lacks != tile.shape.lacks
            && lacking(lacks).all_equal()
            && !comparison.is_bare(lacks.opposite().of_box(tile.origin))
    };
    Some(match Corner::ALL.into_iter().find(is_turned) {
        _ if lacking(tile.shape.lacks).all_equal() && comparison.symbols.is_some() => hint(
            "symbols-swapped",
            format!(
                "the tile at the centre of {place} lies right, but has another shape's symbol. Check the branch for {gap} in the {right} quadrant."
            ),
        ),
        Some(lacks) => hint(
            "centre-tile-turned",
            format!(
                "in {place}, {gap} is in the {right} quadrant, but the centre tile leaves out the {} one. Check the test that picks the quadrant.",
                QUADRANTS[lacks as usize]
            ),
        ),
        None if comparison.symbols.is_none()
            && tile.cells().into_iter().all(|cell| !comparison.is_bare(cell))
            && lacking(tile.shape.lacks).all_unique()
            && square.k > 1 =>
        {
            hint(
                "centre-tile-split",
                format!(
                    "the three cells of the centre tile of {place} have different labels. Keep the tile's number in a local variable, since the calls in between change the counter."
                ),
            )
        }
        // The fault itself says as much about a single tile.
        None if square.k == 1 => return None,
        None => hint(
            "centre-tile-broken",
            format!(
                "the board first leaves the usual recursion at the centre of {place}: with {gap} in the {right} quadrant, the other three centre cells are one tile."
            ),
        ),
    })
}
