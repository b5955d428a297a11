//! What a teacher is told of a gradebook's rows and the submissions that may not belong to them.

/// A `name` is a submission's, and a `line` the gradebook's, from 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Unmatched {
    NoId(String),
    NoRow(String),
    /// With the lines that have its id.
    SeveralRows(String, Vec<usize>),
    SharedId {
        name: String,
        line: usize,
    },
    ShiftedRow {
        name: String,
        line: usize,
    },
    /// Moodle numbers groups apart from students, so its number may be anyone's.
    Group {
        name: String,
        line: usize,
    },
    NoScore {
        name: String,
        line: usize,
    },
    /// The score was written, but the student's name is on the `other` line.
    OtherName {
        name: String,
        line: usize,
        other: usize,
    },
    /// With the cells that say whose row it is.
    NoSubmission {
        line: usize,
        cells: Vec<String>,
    },
}
