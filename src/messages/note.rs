//! What was skipped, reshaped or assumed in reading an output.

use crate::io::counted;

/// What was skipped, reshaped or assumed, each said once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes(Vec<String>);

impl Notes {
    pub fn add(&mut self, note: &str) {
        if !self.0.iter().any(|known| known == note) {
            self.0.push(note.to_owned());
        }
    }

    pub fn into_vec(self) -> Vec<String> {
        self.0
    }
}

pub(crate) fn note_skipped_lines(count: usize, notes: &mut Notes) {
    if count > 0 {
        notes.add(&format!("skipped {} of other text", counted(count as u64, "line")));
    }
}
