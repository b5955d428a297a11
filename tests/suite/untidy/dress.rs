//! The ways in which students' programs lay a board out, and what they print around it.

use itertools::Itertools;

use crate::oracle::{Dice, Rows};
use crate::support::utf16;

const LAYOUTS: [Layout; 22] = {
    use Layout::*;
    [
        Joined(" "),
        Joined("\t"),
        Joined(","),
        Joined(", "),
        Joined(" | "),
        Padded(5),
        LeftAligned(5),
        ZeroPadded,
        RunTogether,
        Boxed("|", "+-----"),
        Boxed("│", "┼─────"),
        Bracketed,
        Indexed(""),
        Indexed(":"),
        Indexed(" |"),
        Java,
        Python,
        Numpy(""),
        Numpy("."),
        Node,
        OneLine,
        CellPerLine,
    ]
};
const PROMPTS: [&str; 14] = [
    "",
    "",
    "",
    "Enter k, then the hole (row, column): ",
    "请输入k：请输入行列",
    "크기를 입력하세요: ",
    "Size?\nResult:\n",
    "Case #1:\n=========\n",
    "n (a power of 2) > ",
    "*** Defective chessboard v1.2 ***\n\n",
    "Tiling an 8 by 8 board, missing square at row 3 and column 5\n",
    "DEBUG: depth 1\nDEBUG: depth 2\n",
    "Größe eingeben: ",
    "Solution\n",
];
const TRAILERS: [&str; 14] = [
    "",
    "",
    "",
    "Press any key to continue . . .",
    "\ntiles used: 21\n",
    "Bye\n",
    "Time taken: 5 ms\n",
    "共 21 个 L\n",
    "3 s\n",
    "OK\n",
    "[Finished in 0.1s]\n",
    "valid = True\n",
    "\nProcess finished with exit code 0\n",
    "1.2e-05\n",
];
const HOLES: [&str; 8] = ["0", "0", "-1", "X", "*", "#", "None", " "];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Joined(&'static str),
    Padded(usize),
    LeftAligned(usize),
    ZeroPadded,
    RunTogether,
    Boxed(&'static str, &'static str),
    Bracketed,
    Indexed(&'static str),
    Java,
    Python,
    Numpy(&'static str),
    Node,
    OneLine,
    CellPerLine,
}

#[derive(Clone, Debug)]
pub struct Dress {
    pub layout: Layout,
    pub hole: &'static str,
    colored: bool,
    spaced_rows: bool,
    prompt: &'static str,
    trailer: &'static str,
    line_end: &'static str,
    utf16: bool,
}

impl Dress {
    /// Picks a layout at random. The hole is a blank only in layouts that still show its place.
    pub fn draw(has_numbers: bool, dice: &mut Dice) -> Self {
        use Layout::*;
        let layout = match dice.pick(&LAYOUTS) {
            ZeroPadded | Numpy(".") if !has_numbers => Joined(""),
            layout => layout,
        };
        let prompt = dice.pick(&PROMPTS);
        let hides_a_blank = matches!(
            layout,
            OneLine | CellPerLine | Node | Numpy(_) | Joined("\t") | Indexed(_)
        ) || !prompt.is_empty() && !prompt.ends_with('\n');
        let hole = match dice.pick(&HOLES) {
            " " if hides_a_blank => "0",
            hole if hole.len() > 1 && matches!(layout, RunTogether | Joined("")) => "0",
            hole => hole,
        };
        let [colored, spaced_rows, utf16] = [(); 3].map(|()| dice.below(4) == 0);
        let (trailer, line_end) = (
            dice.pick(&TRAILERS),
            dice.pick(&["\n", "\n", "\r\n", "\r\r\n"]),
        );
        Self {
            layout,
            hole,
            colored,
            spaced_rows,
            prompt,
            trailer,
            line_end,
            utf16,
        }
    }

    /// Whether the rows are lines, so that a reader can see how long each is.
    pub fn has_rows(&self) -> bool {
        !matches!(self.layout, Layout::OneLine | Layout::CellPerLine)
    }

    /// Prints one board. A cell that holds `0` is printed as the hole.
    fn board(&self, rows: &Rows) -> String {
        let widest = rows.iter().flatten().map(String::len).max().unwrap().max(2);
        let cell = |cell: &String| {
            let (text, plain) = if cell == "0" {
                (self.hole, false)
            } else {
                (cell.as_str(), cell != ".")
            };
            let text = match self.layout {
                Layout::Padded(width) => format!("{text:>width$}"),
                Layout::LeftAligned(width) => format!("{text:<width$}"),
                Layout::ZeroPadded if plain => format!("{text:0>4} "),
                Layout::ZeroPadded | Layout::Boxed(..) | Layout::Indexed(_) => {
                    format!("{text:>4} ")
                }
                Layout::RunTogether => format!("{text:>widest$}"),
                Layout::Bracketed => format!("[{text:>4}]"),
                Layout::Numpy(point) if plain => format!("{text:>4}{point}"),
                Layout::Numpy(point) => format!("{text:>width$}", width = 4 + point.len()),
                _ => text.to_owned(),
            };
            if self.colored {
                format!("\x1b[1;3{}m{text}\x1b[0m", cell.len())
            } else {
                text
            }
        };
        let joined = |row: &[String], gap: &str| row.iter().map(cell).join(gap);
        let line = |(index, row): (usize, &Vec<String>)| match self.layout {
            Layout::Joined(gap) => joined(row, gap),
            Layout::Boxed(bar, rule) => {
                format!("{}\n{bar}{}{bar}", rule.repeat(row.len()), joined(row, bar))
            }
            Layout::Indexed(mark) => format!("{index:>2}{mark} {}", joined(row, "")),
            Layout::Java | Layout::Python => format!("[{}]", joined(row, ", ")),
            Layout::Numpy(_) => format!(
                "[{}]",
                row.chunks(12).map(|part| joined(part, " ")).join("\n  ")
            ),
            Layout::Node => format!(
                "  [\n{}\n  ],",
                row.chunks(4)
                    .map(|part| format!("    {}", joined(part, ", ")))
                    .join(",\n")
            ),
            Layout::OneLine => joined(row, " "),
            Layout::CellPerLine => joined(row, "\n"),
            _ => joined(row, ""),
        };
        let (mut lines, end) = (
            rows.iter().enumerate().map(line),
            if self.spaced_rows { "\n\n" } else { "\n" },
        );
        match self.layout {
            Layout::Python => format!("[{}]\n", lines.join(", ")),
            Layout::Numpy(_) => format!("[{}]\n", lines.join("\n ")),
            Layout::Node => format!("[\n{}\n]\n", lines.join("\n")),
            Layout::OneLine => lines.join(" ") + "\n",
            Layout::Indexed(_) => format!(
                "    {}\n{}\n",
                (0..rows.len()).map(|index| format!("{index:>4} ")).join(""),
                lines.join(end)
            ),
            _ => lines.join(end) + "\n",
        }
    }

    pub fn output(&self, boards: &[Rows]) -> Vec<u8> {
        let text: String = boards
            .iter()
            .map(|rows| format!("{}{}", self.prompt, self.board(rows)))
            .collect();
        let text = (text + self.trailer).replace('\n', self.line_end);
        if self.utf16 {
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)
        } else {
            text.into_bytes()
        }
    }
}
