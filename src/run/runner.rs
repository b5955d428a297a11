//! All that examining a program needs of it.

use anyhow::Result;

use super::process::{Delivery, Limits, Run};
use crate::board::Board;

/// What one run is given.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    /// What the arguments and the input stand for.
    pub boards: Vec<Board>,
    pub arguments: Vec<String>,
    pub input: String,
    pub delivery: Delivery,
}

impl Call {
    /// For a student to type: the arguments on a line of their own, and then the input.
    pub fn text(&self) -> String {
        let arguments = (!self.arguments.is_empty()).then(|| self.arguments.join(" ") + "\n");
        arguments.unwrap_or_default() + &self.input
    }
}

/// What a program's source suggests. Only its runs settle anything.
#[derive(Clone, Default)]
pub(crate) struct Clues {
    /// The files that it may read its case from, or write its board to.
    pub files: Vec<String>,
    /// It may lose input that it has read ahead, as with a new `Scanner` for each line.
    pub reads_ahead: bool,
    pub draws_with: Option<&'static str>,
}

/// A program that is ready to run. Tests put a function in its place.
pub(crate) trait Runner {
    /// An error is the machine's fault, never the program's.
    fn run(&mut self, call: &Call, limits: Limits) -> Result<Run>;

    fn clues(&self) -> Clues {
        Clues::default()
    }
}
