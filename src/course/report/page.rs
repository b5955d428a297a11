//! The class at a glance, as one HTML file that needs no other.

use anyhow::Result;
use askama::Template;
use itertools::Itertools;

use crate::course::assessment::Assessment;
use crate::messages::{Grade, Lang, ReviewKind, Words, say};

#[derive(Template)]
#[template(path = "report/page.html")]
struct Page<'a> {
    entries: &'a [Assessment],
    lang: Lang,
    /// Each that occurs, after how often it does.
    verdicts: Vec<(usize, Grade)>,
    reviews: Vec<(usize, ReviewKind)>,
    accepted: usize,
    to_review: usize,
}

pub(super) fn html(entries: &[Assessment], lang: Lang) -> Result<String> {
    let page = Page {
        entries,
        lang,
        verdicts: entries.iter().map(|entry| entry.verdict).sorted().dedup_with_count().collect(),
        reviews: entries.iter().filter_map(Assessment::review_kind).sorted().dedup_with_count().collect(),
        accepted: entries.iter().filter(|entry| entry.is_accepted()).count(),
        to_review: entries.iter().filter_map(Assessment::review_kind).count(),
    };
    Ok(page.render()?)
}

/// Takes each entry's picture from the page that it was written with. In every release, the third entry's part
/// has `id="s3"`, and its picture stands between `<figure>` and `<figcaption`. Students' text is escaped, so it
/// cannot pass for either.
pub(super) fn restore_pictures(page: &str, entries: &mut [Assessment]) {
    let mut restore = |part: &str| {
        let (number, rest) = part.split_once('"')?;
        let svg = rest.split_once("<figure>")?.1.split_once("<figcaption")?.0;
        entries.get_mut(number.parse::<usize>().ok()?.checked_sub(1)?)?.picture = Some(svg.into());
        Some(())
    };
    page.split(" id=\"s").skip(1).for_each(|part| _ = restore(part));
}
