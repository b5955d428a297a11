//! The leaves of the recursion that one stretch of a row runs through.
//!
//! All the rows of a band cross the same leaves, so the walk down the levels is paid once a band.

use std::ops::Range;

use super::square::Square;
use crate::board::{Board, Corner};
use crate::format::Order;

/// Some columns of one row.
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

/// A square too small to be worth splitting, as far as a span's columns reach into it.
pub(super) struct Leaf {
    pub square: Square,
    /// The square whose centre tile covers the gap. `None` where the gap is the hole.
    pub owner: Option<Square>,
    /// Counted from the leaf's left edge.
    pub columns: Range<usize>,
}

impl Leaf {
    /// Which of five stencils draws it: one for each corner, then one for a gap elsewhere.
    pub fn stencil(&self) -> usize {
        self.square.gap_corner().map_or(4, |corner| corner as usize)
    }

    /// The gap's row on the board and its place among the leaf's columns, if they include it.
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
    walked: Option<(Board, u32, Range<u32>)>,
}

impl Band {
    /// Whether `span` lies in another band than the last one asked about.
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
    let (start, end) = (
        span.columns.start.max(left),
        span.columns.end.min(left + square.side()),
    );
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
