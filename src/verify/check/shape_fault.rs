//! Goes over a broken row of shapes one cell at a time, to say what is wrong with it.

use std::collections::HashMap;

use super::shapes::Stems;
use crate::board::{Board, Cell, Grid, Label, Legend, Meaning, Shape};
use crate::verify::report::{FaultKind, Obstacle, RawFault};

/// Finds the first fault in `row`, which must have failed the shapes check. `grid` holds that row
/// and the one above, and `above` has the tiles that start in the row above.
pub(crate) fn shape_fault(
    grid: &Grid,
    board: Board,
    row: u32,
    above: &[Stems],
    symbols: [Label; 4],
) -> Box<RawFault> {
    let legend = Legend::new(board.hole());
    // A tile's first cell in reading order and its shape fix its other two cells.
    let rest = |first: Cell, shape: usize| {
        Shape::from_index(shape)
            .cells_from(first, board.side())
            .into_iter()
            .skip(1)
    };
    let incomplete = |first: Cell, shape: usize, obstacle| {
        let cells = rest(first, shape).flatten().chain([first]);
        FaultKind::Incomplete {
            symbol: grid.text(first),
            shape: Shape::from_index(shape),
            obstacle,
        }
        .at(first)
        .spanning(cells)
        .shown_in(grid)
    };
    // This maps each claimed cell to the first cell and the shape of the tile that claims it.
    let mut owners = HashMap::new();
    for (column, shape) in itertools::iproduct!(0..board.side(), 0..4) {
        if above[column as usize / 64][shape] >> (column % 64) & 1 == 1 {
            // The stem of a `b` is its second cell. For the other shapes it is the first.
            let first = Cell::new(row - 1, column - u32::from(shape == 1));
            for cell in rest(first, shape).flatten() {
                // Two shapes may claim one cell. It shows at most one of them, and the other is at
                // fault.
                if grid.label(cell) != symbols[shape] || !owners.contains_key(&cell) {
                    owners.insert(cell, (first, shape));
                }
            }
        }
    }
    for cell in (0..board.side()).map(|column| Cell::new(row, column)) {
        let label = grid.label(cell);
        let text = || grid.text(cell);
        let shown = symbols.iter().position(|&symbol| symbol == label);
        let meaning = legend.meaning(cell, label);
        let kind = match (owners.get(&cell), shown) {
            (_, Some(_)) if meaning == Meaning::Hole => FaultKind::HoleCovered { label: text() },
            (Some(&(first, shape)), None) if meaning == Meaning::Hole => {
                return incomplete(first, shape, Obstacle::Hole);
            }
            (_, None) => match meaning {
                Meaning::Hole => continue,
                Meaning::Uncovered => FaultKind::Uncovered { mark: text() },
                Meaning::Tile => FaultKind::NotASymbol { label: text() },
            },
            (Some(&(_, shape)), Some(shown)) if shown == shape => continue,
            (Some(&(first, shape)), Some(_)) => {
                return incomplete(first, shape, Obstacle::Shows(cell, text()));
            }
            (None, Some(shape)) => {
                for needed in rest(cell, shape) {
                    let Some(needed) = needed else {
                        return incomplete(cell, shape, Obstacle::Edge);
                    };
                    if owners.insert(needed, (cell, shape)).is_some() {
                        let shows_it =
                            !grid.rows().contains(&needed.row) || grid.label(needed) == label;
                        let obstacle = if shows_it {
                            Obstacle::Taken(needed)
                        } else {
                            Obstacle::Shows(needed, grid.text(needed))
                        };
                        return incomplete(cell, shape, obstacle);
                    }
                }
                continue;
            }
        };
        return kind.at(cell).shown_in(grid);
    }
    unreachable!("the masks and this pass go by the same rules, which the tests hold equal")
}
