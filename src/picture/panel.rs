//! What every medium draws from: panels, each of which gives its cells' spots a row at a time.

use super::spot::Spot;

/// Something that can say what each cell looks like.
pub(super) trait Scene {
    /// Replaces `spots` with those of these columns. Labels are left out unless asked for.
    fn row(
        &mut self,
        row: u32,
        columns: std::ops::Range<u32>,
        labelled: bool,
        spots: &mut Vec<Spot>,
    );
}

pub(super) struct Panel {
    pub scene: Box<dyn Scene>,
    pub caption: Option<String>,
    /// The side of the squares that the recursion has cut the board into, where that is shown.
    pub division: Option<u32>,
}
