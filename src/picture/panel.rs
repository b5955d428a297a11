//! Panels, which every medium draws from. A panel gives the spots of its cells one row at a time.

use super::spot::Spot;

/// Something that can say what each cell looks like.
pub(super) trait Scene {
    /// Replaces the content of `spots` with the spots of these columns of `row`. They get labels
    /// only if `labelled` is set.
    fn row(
        &mut self,
        row: u32,
        columns: std::ops::Range<u32>,
        labelled: bool,
        spots: &mut Vec<Spot>,
    );
}

/// One drawing within a figure, such as one step of the recursion.
pub(super) struct Panel {
    pub scene: Box<dyn Scene>,
    pub caption: Option<String>,
    /// The side of the squares that the recursion has cut the board into, where that is shown.
    pub division: Option<u32>,
}
