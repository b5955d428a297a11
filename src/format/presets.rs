//! The formats of known judges, by name. To add a judge, add an entry to [`presets`].

use super::fields::{Axes, Base, CaseLines, Count, Format, Notation, Order, Origin, Size};
use super::validate::FormatError;
use crate::io::quote;

/// A named format.
#[derive(Clone, Debug)]
pub struct Preset {
    /// The name that `-f` takes.
    pub name: &'static str,
    /// A line that says which judge or course uses the format.
    pub about: &'static str,
    /// The format itself.
    pub format: Format,
}

/// Every preset, the default first.
pub fn presets() -> Vec<Preset> {
    let text = |text: &str| Some(text.to_owned());
    let letters = Format::default;
    let numbers = || Format {
        notation: Notation::Numbers,
        ..letters()
    };
    let uncounted = |format| Format {
        count: Count::None,
        ..format
    };
    let side_from_zero = |format| Format {
        size: Size::Side,
        base: Base::Zero,
        ..format
    };
    let two_lines = |largest_k, format| Format {
        case_lines: CaseLines::Two,
        largest_k,
        ..format
    };
    let digits = || ["4", "3", "2", "1"].map(String::from);
    [
        (
            "letters",
            "The contest problem with a letter for each shape; the default",
            letters(),
        ),
        (
            "numbers",
            "The same input, with a number for each tile",
            numbers(),
        ),
        (
            "textbook",
            "The textbook's TileBoard; its listing is --first 0",
            Format {
                width: 5,
                separator: text(""),
                ..uncounted(side_from_zero(numbers()))
            },
        ),
        (
            "clockwise",
            "The course notes that visit the quadrants clockwise",
            Format {
                size: Size::Side,
                order: Order::Clockwise,
                width: 4,
                separator: text(""),
                ..uncounted(numbers())
            },
        ),
        (
            "luogu-p1228",
            "Luogu P1228",
            Format {
                notation: Notation::Elbows,
                symbols: digits(),
                ..two_lines(Some(10), uncounted(letters()))
            },
        ),
        (
            "luogu-p1911",
            "Luogu P1911, which compares text",
            Format {
                order: Order::Reading,
                compares_text: true,
                ..uncounted(numbers())
            },
        ),
        (
            "baekjoon-14601",
            "Baekjoon 14601 and 14600",
            Format {
                axes: Axes::ColumnRow,
                origin: Origin::Bottom,
                hole: text("-1"),
                max_number: Some(19000),
                ..two_lines(Some(7), uncounted(numbers()))
            },
        ),
        (
            "timus-1401",
            "Timus 1401",
            two_lines(Some(9), uncounted(numbers())),
        ),
        (
            "hunnu-10432",
            "HUNNU 10432, which compares text",
            Format {
                count: Count::Line,
                header: text("CASE:{case}"),
                separator: text("\t"),
                compares_text: true,
                ..two_lines(None, side_from_zero(numbers()))
            },
        ),
        (
            "hackerrank-puzzle-and-pc",
            "HackerRank's Puzzle and PC",
            Format {
                notation: Notation::Cells,
                ..two_lines(None, uncounted(letters()))
            },
        ),
        (
            "uva-10230",
            "UVa 10230, inferred from solutions",
            Format {
                axes: Axes::ColumnRow,
                notation: Notation::Colors,
                blank_line: true,
                ..uncounted(letters())
            },
        ),
        (
            "jungol-2543",
            "JUNGOL 2543, inferred from solutions",
            Format {
                symbols: digits(),
                hole: text("0"),
                separator: text(" "),
                ..two_lines(None, uncounted(side_from_zero(letters())))
            },
        ),
    ]
    .map(|(name, about, format)| Preset {
        name,
        about,
        format,
    })
    .into()
}

impl Format {
    /// Returns the preset with this name. `tromino formats` lists the names.
    ///
    /// ```
    /// use tromino::{Format, Notation};
    ///
    /// assert_eq!(Format::preset("luogu-p1228").unwrap().notation, Notation::Elbows);
    /// assert!(Format::preset("texbook").unwrap_err().to_string().contains("textbook"));
    /// ```
    pub fn preset(name: &str) -> Result<Self, FormatError> {
        match presets().into_iter().find(|preset| preset.name == name) {
            Some(preset) => Ok(preset.format),
            None => Err(FormatError::new(format!(
                "there is no format {}; the nearest is `{}`, and `tromino formats` lists them all",
                quote(name),
                nearest(name)
            ))),
        }
    }
}

/// The preset whose name is most like `name`. A name that contains `name` always wins, so `uva`
/// gives `uva-10230`. A tie goes to the earlier preset.
fn nearest(name: &str) -> &'static str {
    let name = name.to_lowercase();
    let likeness =
        |known: &str| f64::from(known.contains(&name)) + strsim::jaro_winkler(known, &name);
    // `max_by` returns the last of equal items, so the list is reversed.
    let names = presets().into_iter().map(|preset| preset.name).rev();
    names
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
        .unwrap_or("letters")
}
