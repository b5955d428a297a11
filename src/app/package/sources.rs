//! The C++ programs of a package. Each is real source in `templates/package`, set to the `letters`
//! format; exporting one only changes the values of its constants.

use std::fmt::Debug;

use super::problem::Problem;
use crate::format::{Axes, Notation, Origin, Size};

const CHECKER: &str = include_str!("../../../templates/package/checker.cpp");
const SOLUTION: &str = include_str!("../../../templates/package/solution.cpp");
const VALIDATOR: &str = include_str!("../../../templates/package/validator.cpp");

/// A C++ literal in ASCII. Octal escapes cannot run into the next character, as hexadecimal ones can.
fn literal(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b'\t' => r"\t".into(),
        b' '..=b'~' if !br#""\?/"#.contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", text.bytes().map(escape).collect::<String>())
}

/// The C++ enumerators are the Rust variants in capitals.
fn enumerator(variant: impl Debug) -> String {
    format!("{variant:?}").to_uppercase()
}

impl Problem {
    fn constants(&self) -> Vec<(&'static str, String)> {
        let format = &self.format;
        vec![
            ("PROTOCOL", enumerator(self.protocol)),
            ("COUNT", format!("COUNT_{}", enumerator(format.count))),
            ("SIZE_IS_SIDE", (format.size == Size::Side).to_string()),
            ("BASE", (format.base as u8).to_string()),
            ("COLUMN_FIRST", (format.axes == Axes::ColumnRow).to_string()),
            ("ROWS_FROM_BOTTOM", (format.origin == Origin::Bottom).to_string()),
            ("NOTATION", enumerator(format.notation)),
            (
                "SYMBOLS[4]",
                format!("{{{}}}", format.symbols.map(|symbol| literal(&symbol.to_string())).join(", ")),
            ),
            ("ORDER", enumerator(format.order)),
            ("FIRST", format!("{}u", format.first)),
            ("MAX_NUMBER", format!("{}u", format.max_number.unwrap_or(0))),
            ("HOLE", literal(format.hole_mark())),
            ("SEPARATOR", literal(format.cell_separator())),
            ("SEPARATED", (!format.cell_separator().is_empty()).to_string()),
            ("VISIBLE_SEPARATOR", literal(format.cell_separator().trim_ascii())),
            ("WIDTH", format.width.to_string()),
            ("HEADER", literal(format.header.as_deref().unwrap_or(""))),
            ("BLANK_LINE", format.blank_line.to_string()),
            ("EXACT", format.compares_text.to_string()),
            ("SMALLEST_K", self.sizes.start().to_string()),
            ("LARGEST_K", self.sizes.end().to_string()),
            ("MOST_CASES", self.limits.cases.to_string()),
            ("MOST_CELLS", self.limits.cells.to_string()),
        ]
    }

    fn configured(&self, source: &str) -> String {
        let constants = self.constants();
        let set = |line: &str| {
            let (declaration, rest) = line.split_once(" = ").filter(|_| line.starts_with("constexpr "))?;
            let (_, value) =
                constants.iter().find(|(name, _)| declaration.rsplit([' ', '*']).next() == Some(name))?;
            Some(format!("{declaration} = {value};{}", rest.split_once(';')?.1))
        };
        source.lines().map(|line| set(line).unwrap_or_else(|| line.into()) + "\n").collect()
    }

    pub(super) fn checker(&self) -> String {
        self.configured(CHECKER)
    }

    pub(super) fn solution(&self) -> String {
        self.configured(SOLUTION)
    }

    pub(super) fn validator(&self) -> String {
        self.configured(VALIDATOR)
    }

    /// Each is the solution with one line added. Only those that these sizes can catch are given.
    pub(super) fn wrong_solutions(&self) -> Vec<(&'static str, String)> {
        const BEFORE_COVERING: &str = "    tiles.clear();\n";
        const BEFORE_PRINTING: &str = "    line = HEADER;\n";
        const IN_THE_LABEL: &str = "  const Tile &tile = tiles[index];\n  if (NOTATION == NUMBERS)";
        let turn = "    for (Tile &tile : tiles)\n      if (tile.top == hole_row / 2 * 2 && tile.left == hole_column / 2 * 2) tile.lacks = 3 - tile.lacks;";
        let mut bugs = vec![
            (
                "swapped",
                "row and column are swapped",
                BEFORE_COVERING,
                "    std::swap(hole_row, hole_column);",
            ),
            ("covered_hole", "the tile beside the hole is turned onto it", BEFORE_PRINTING, turn),
        ];
        let has_several_tiles = *self.sizes.end() > 1;
        bugs.extend(
            match self.format.notation {
                Notation::Shapes => Some((
                    "one_symbol",
                    "every tile gets the first tile's symbol",
                    IN_THE_LABEL,
                    "  index = 0;",
                )),
                Notation::Numbers => Some((
                    "reused_number",
                    "the last tile gets the first one's number",
                    IN_THE_LABEL,
                    "  if (index + 1 == tiles.size()) index = 0;",
                )),
                Notation::Colors => Some((
                    "reused_color",
                    "every tile gets the first tile's colour",
                    IN_THE_LABEL,
                    "  index = 0;",
                )),
                _ => Some((
                    "repeated_tile",
                    "the first tile is listed again in place of the last",
                    BEFORE_PRINTING,
                    "    if (!tiles.empty()) tiles.back() = tiles.front();",
                )),
            }
            .filter(|_| has_several_tiles),
        );
        // One tile that shares its number with the hole looks the same wherever the hole is.
        let all_look_alike = !has_several_tiles
            && self.format.notation == Notation::Numbers
            && self.format.hole_mark() == self.format.first.to_string();
        let solution = self.solution();
        let with_bug = |(name, why, place, line): (&'static str, &str, &str, &str)| {
            (
                name,
                format!(
                    "// Wrong on purpose: {why}.\n{}",
                    solution.replacen(place, &format!("{line}  // the bug\n{place}"), 1)
                ),
            )
        };
        bugs.into_iter().filter(|_| !all_look_alike).map(with_bug).collect()
    }
}
