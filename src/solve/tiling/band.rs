//! Finds the leaves of the recursion that a span of a row runs through.
//!
//! All the rows of a band cross the same leaves, so the recursion runs only once for each band.

use std::ops::Range;

use super::square::Square;
use crate::board::{Board, Corner};
use crate::format::Order;

/// The index of the stencil for a leaf whose gap is not in a corner. Only the hole makes such a
/// gap.
pub(super) const HOLE_STENCIL: usize = 4;

/// A range of columns in one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub row: u32,
    pub columns: Range<u32>,
}

impl Span {
    pub fn whole_row(board: Board, row: u32) -> Self {
        Self {
            row,
            columns: 0..board.side(),
        }
    }
}

/// A square that is too small to be worth splitting, and the part of it that a span crosses.
pub(super) struct Leaf {
    pub square: Square,
    /// The square whose centre tile covers the gap, or `None` if the gap is the hole.
    pub owner: Option<Square>,
    /// The columns that the span crosses, counted from the leaf's left edge.
    pub columns: Range<usize>,
}

impl Leaf {
    /// The index of the stencil that shows this leaf. Stencils 0 to 3 have the gap in a corner, and
    /// [`HOLE_STENCIL`] has it anywhere else.
    pub fn stencil(&self) -> usize {
        self.square
            .gap_corner()
            .map_or(HOLE_STENCIL, |corner| corner as usize)
    }

    /// The gap's row on the board and its index within `columns`. Returns `None` if the gap lies
    /// outside those columns.
    pub fn gap(&self) -> Option<(u32, usize)> {
        let column = self.square.alone().gap.column as usize;
        self.columns
            .contains(&column)
            .then(|| (self.square.gap.row, column - self.columns.start))
    }
}

/// Remembers which band was walked last.
#[derive(Default)]
pub(super) struct Band {
    /// The board, the band's index from the top, and the columns.
    walked: Option<(Board, u32, Range<u32>)>,
}

impl Band {
    /// Records the band of `span`. Returns whether the board, the band or the columns differ from
    /// those of the previous call.
    #[inline]
    pub fn moves_to(&mut self, board: Board, span: &Span, leaf_k: u8) -> bool {
        let wanted = Some((board, span.row >> leaf_k, span.columns.clone()));
        let moved = self.walked != wanted;
        if moved {
            self.walked = wanted;
        }
        moved
    }
}

/// Visits the leaves under `span` from left to right.
pub(super) fn for_each_leaf(
    board: Board,
    order: Order,
    leaf_k: u8,
    span: &Span,
    mut visit: impl FnMut(Leaf),
) {
    walk(board.into(), None, order, leaf_k, span, &mut visit);
}

fn walk(
    square: Square,
    owner: Option<Square>,
    order: Order,
    leaf_k: u8,
    span: &Span,
    visit: &mut impl FnMut(Leaf),
) {
    let left = square.origin.column;
    let start = span.columns.start.max(left);
    let end = span.columns.end.min(left + square.side());
    if start >= end {
        return;
    }
    if square.k <= leaf_k {
        return visit(Leaf {
            square,
            owner,
            columns: (start - left) as usize..(end - left) as usize,
        });
    }
    let centre = square.centre();
    for east in [false, true] {
        let corner = Corner::at(span.row > centre.origin.row, east);
        let owner = if corner == centre.shape.lacks {
            owner
        } else {
            Some(square)
        };
        walk(
            square.quadrant(corner, order),
            owner,
            order,
            leaf_k,
            span,
            visit,
        );
    }
}
