//! Finds the boards in an untidy output. `docs/verifying.md` states the four rules that it follows.
//!
//! ```text
//! bytes ── clean ──→ Page ── pick ──→ Found ── split ──→ Grid
//!                    lines            the lines of       the labels of
//!                    of text          each board         one reading
//! ```
//!
//! Picking looks only at the layout, and never at whether a board is valid. A tile list has no rows
//! to pick, so `list` takes its tiles straight from the page. Where there is no board, `survey`
//! says what there is instead.

mod clean;
mod list;
mod pick;
mod split;
mod survey;

pub(crate) use clean::{MOST_BYTES, Page};
pub(crate) use list::listed_tiles;
pub(crate) use pick::{Found, Picked, Refusal, pick, pick_without_input};
pub(crate) use split::split;
pub(crate) use survey::{Survey, USUAL_SIDE, survey};
