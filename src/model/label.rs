//! What a cell says.

/// What one cell says: a number, or the index of a text among its grid's names.
pub(crate) struct Label;

impl Label {
    const NAME: u64 = 0b10 << 62;
    const MARK: u64 = 0b11 << 62;

    /// A text that may label a tile.
    pub const fn name(index: usize) -> u64 {
        Self::NAME | index as u64
    }

    /// A text that labels no tile: the hole's mark, a negative number, a blank.
    pub const fn mark(index: usize) -> u64 {
        Self::MARK | index as u64
    }

    pub const fn is_number(label: u64) -> bool {
        label < Self::NAME
    }

    pub const fn is_mark(label: u64) -> bool {
        label >= Self::MARK
    }

    pub fn text(label: u64, names: &[String]) -> String {
        if Self::is_number(label) { label.to_string() } else { names[(label & !Self::MARK) as usize].clone() }
    }
}
