//! How a teacher reads a grid: as shapes if it is made of the format's symbols, and otherwise as
//! labelled regions.

use super::lenient::{Allowances, check_regions};
use super::shape_flaw::shape_flaw;
use super::shapes::{Claims, OneRow, RowState};
use super::simd::Engine;
use crate::format::{Format, Notation};
use crate::messages::Flaw;
use crate::model::{Board, Cell, Grid, Label};

fn symbol_labels(grid: &Grid, format: &Format) -> Option<[u64; 4]> {
    (format.notation == Notation::Shapes)
        .then(|| format.symbols.map(|symbol| grid.label_of(&symbol.to_string())))
}

/// The labels of the format's symbols, if the grid's author meant them as shapes.
pub(crate) fn symbols_in_use(grid: &Grid, board: Board, format: &Format) -> Option<[u64; 4]> {
    let symbols = symbol_labels(grid, format)?;
    let hole = grid.label(board.hole());
    let shapes = grid.labels.iter().filter(|label| symbols.contains(label)).count();
    let others = grid
        .labels
        .iter()
        .filter(|&&label| !symbols.contains(&label) && !Label::is_mark(label) && label != 0 && label != hole);
    // A stray letter is a slip among shapes, but one more number shows that the digits are numbers.
    let slips = if symbols.into_iter().any(Label::is_number) { 0 } else { shapes / 8 };
    (shapes > 0 && others.count() <= slips).then_some(symbols)
}

pub(crate) fn check_grid(grid: &Grid, board: Board, format: &Format) -> Result<Allowances, Box<Flaw>> {
    let hole = board.hole();
    if let Some(symbols) = symbol_labels(grid, format)
        && grid.cells().all(|cell| cell == hole || symbols.contains(&grid.label(cell)))
    {
        let hole_mark = Some(grid.text(hole)).filter(|mark| mark != format.hole_mark().trim());
        return check_shapes(grid, board, symbols)
            .map(|()| Allowances { hole_mark, ..Allowances::default() });
    }
    let faulty = with_marks(grid, board, format);
    let grid = faulty.as_ref().unwrap_or(grid);
    check_regions(grid, board, format).map_err(|flaw| {
        // Either reading refuses it, so the one that its author meant gets to say why.
        symbols_in_use(grid, board, format)
            .and_then(|symbols| check_shapes(grid, board, symbols).err())
            .unwrap_or(flaw)
    })
}

/// The grid with the hole's mark, and the format's, meaning uncovered wherever else they stand.
fn with_marks(grid: &Grid, board: Board, format: &Format) -> Option<Grid> {
    let hole = board.hole();
    let in_a_tile = grid.text(hole).chars().all(char::is_alphanumeric)
        && (3..=4).contains(&grid.region(hole, None, 5).len());
    let is_a_symbol = symbol_labels(grid, format).is_some_and(|symbols| symbols.contains(&grid.label(hole)));
    let marks =
        [grid.label_of(format.hole_mark()), if in_a_tile || is_a_symbol { 0 } else { grid.label(hole) }];
    let needs_marking =
        |label: u64| marks.contains(&label) && !Label::is_number(label) && !Label::is_mark(label);
    grid.cells().any(|cell: Cell| cell != hole && needs_marking(grid.label(cell))).then(|| {
        let labels = grid
            .labels
            .iter()
            .map(|&label| if needs_marking(label) { label | Label::mark(0) } else { label });
        Grid { labels: labels.collect(), names: grid.names.clone(), ..*grid }
    })
}

/// The cells that share their label with no neighbour, the likeliest hole first.
pub(crate) fn lone_cells(grid: &Grid) -> Vec<Cell> {
    let mut cells: Vec<Cell> =
        grid.cells().filter(|&cell| grid.like_neighbours(cell).next().is_none()).take(1 << 12).collect();
    cells.sort_by_key(|&cell| match grid.label(cell) {
        label if label == 0 || Label::is_mark(label) => 0,
        _ if !grid.text(cell).chars().all(char::is_alphanumeric) => 1,
        _ => 2,
    });
    cells
}

/// Judges a whole grid in which these labels are the four symbols. The hole may bear any other.
pub(crate) fn check_shapes(grid: &Grid, board: Board, symbols: [u64; 4]) -> Result<(), Box<Flaw>> {
    let (engine, mut claims, mut cells) = (Engine::best(), Claims::default(), Vec::new());
    claims.start(board);
    for row in grid.rows() {
        cells.clear();
        cells.extend(
            grid.row(row)
                .iter()
                .map(|label| symbols.iter().position(|symbol| symbol == label).unwrap_or(4) as u8),
        );
        if engine.run(OneRow { claims: &mut claims, board, row, cells: &mut cells, symbols: [0, 1, 2, 3] })
            != RowState::Sound
        {
            return Err(shape_flaw(grid, board.hole(), row, claims.above(), symbols));
        }
        claims.advance();
    }
    Ok(())
}
