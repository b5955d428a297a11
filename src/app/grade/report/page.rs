//! The class at a glance, as one HTML file that needs no other.

use anyhow::Result;
use askama::Template;
use itertools::Itertools;

use crate::app::grade::assessment::{Grade, Mark};
use crate::app::picture::{Figure, Medium};

const MOST_CELLS_ACROSS: u32 = 16;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    /// Each mark, with its board as SVG if it has one to show.
    entries: Vec<(&'a Mark, Option<String>)>,
    tally: Vec<(Grade, usize)>,
    accepted: usize,
}

pub(super) fn html(marks: &[Mark]) -> Result<String> {
    let picture = |mark: &Mark| {
        let mut svg = Vec::new();
        Figure::submission(mark.evidence.as_ref()?, MOST_CELLS_ACROSS).write(Medium::Svg, &mut svg).ok()?;
        String::from_utf8(svg).ok()
    };
    let tally = marks
        .iter()
        .map(|mark| mark.verdict)
        .sorted()
        .dedup_with_count()
        .map(|(count, verdict)| (verdict, count))
        .collect();
    let accepted = marks.iter().filter(|mark| mark.verdict == Grade::Accepted).count();
    Ok(Page { entries: marks.iter().map(|mark| (mark, picture(mark))).collect(), tally, accepted }
        .render()?)
}
