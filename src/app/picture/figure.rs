//! Boards as pictures. A [`Figure`] is one or more panels of spots, and each medium draws spots in its own way.

use std::io::{self, Write};
use std::path::Path;

use super::solved::Solved;
use super::spot::Spot;
use super::submitted::Submitted;
use super::{key, png, svg, terminal};
use crate::format::Format;
use crate::io::counted;
use crate::model::Board;
use crate::solve::render::Window;
use crate::verify::Evidence;

/// Where a picture is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Box-drawing characters, with or without colour codes.
    Terminal {
        /// Whether tiles are filled with colour.
        color: bool,
    },
    /// Scalable, with labels.
    Svg,
    /// Pixels, written as a stream.
    Png,
}

impl Medium {
    /// By a file's extension.
    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            _ => None,
        }
    }

    /// The side of the largest square picture that common viewers still open, in cells.
    fn largest_side(self) -> u64 {
        match self {
            Self::Terminal { .. } | Self::Svg => 512,
            Self::Png => 8192,
        }
    }
}

/// A picture that no viewer would open.
#[derive(Debug, thiserror::Error)]
#[error(
    "a picture of {rows} by {columns} cells is too large to open; the most for this kind is {most} by {most}. \
     Draw a part with --rows and --columns"
)]
pub struct TooLarge {
    rows: u64,
    columns: u64,
    most: u64,
}

/// Something that can say what each cell looks like.
pub(super) trait Scene {
    /// Replaces `spots` with those of these columns. Labels are left out unless asked for.
    fn row(&mut self, row: u32, columns: std::ops::Range<u32>, labelled: bool, spots: &mut Vec<Spot>);
}

pub(super) struct Panel {
    pub(super) scene: Box<dyn Scene>,
    pub(super) caption: Option<String>,
    /// The side of the squares that the recursion has cut the board into, where that is shown.
    pub(super) division: Option<u32>,
}

/// One picture.
pub struct Figure {
    pub(super) title: String,
    /// The part of the board that every panel shows.
    pub(super) window: Window,
    pub(super) panels: Vec<Panel>,
}

impl Figure {
    /// The solver's tiling, or with `steps` one panel for each level of the recursion.
    /// `None` if the window lies outside the board.
    pub fn solution(board: Board, format: &Format, window: &Window, steps: bool) -> Option<Self> {
        let panel = |newest_k: Option<u8>| Panel {
            scene: Box::new(Solved::new(board, format, newest_k)),
            caption: newest_k.map(|k| {
                let (step, tiles) = (board.k() - k + 1, counted(1 << (2 * (board.k() - k)), "tile"));
                format!("Step {step}: {tiles}, for {side}×{side}", side = 1u32 << k)
            }),
            division: newest_k.filter(|&k| k > 1).map(|k| 1 << (k - 1)),
        };
        let panels = if steps && board.k() > 0 {
            (1..=board.k()).rev().map(Some).map(panel).collect()
        } else {
            vec![panel(None)]
        };
        let title = format!(
            "A board of side {} with its hole at {}, covered with L-trominoes",
            board.side(),
            board.hole()
        );
        Some(Self { title, window: window.on(board)?, panels })
    }

    /// A submitted board with its faults marked. Of a large one, the part around the first fault.
    pub fn submission(evidence: &Evidence, most_cells_across: u32) -> Self {
        let (side, focus) =
            (evidence.board.side(), evidence.marked.first().copied().unwrap_or(evidence.board.hole()));
        let across = side.min(most_cells_across);
        let around = |index: u32| {
            let start = index.saturating_sub(across / 2).min(side - across);
            start..start + across
        };
        let window = Window { rows: around(focus.row), columns: around(focus.column) };
        let title =
            format!("The submitted board of side {side}; the hole belongs at {}", evidence.board.hole());
        Self {
            title,
            window,
            panels: vec![Panel { scene: Box::new(Submitted::new(evidence)), caption: None, division: None }],
        }
    }

    /// The four shapes, in the order of a format's symbols.
    pub(crate) fn shapes() -> Self {
        let panel = Panel { scene: Box::new(key::Key), caption: None, division: None };
        Self {
            title: "The four shapes".into(),
            window: Window { rows: 0..2, columns: 0..key::COLUMNS },
            panels: vec![panel],
        }
    }

    /// How many panels stand side by side.
    pub(super) fn across(&self) -> usize {
        match self.panels.len() {
            count @ ..=4 => count,
            5 | 6 | 9 => 3,
            _ => 4,
        }
    }

    /// Fails if the picture would be too large for the medium.
    pub fn fits(&self, medium: Medium) -> Result<(), TooLarge> {
        let rows = (self.window.rows.len() * self.panels.len().div_ceil(self.across())) as u64;
        let (columns, most) = ((self.window.columns.len() * self.across()) as u64, medium.largest_side());
        if rows.saturating_mul(columns) <= most * most && rows.max(columns) <= 4 * most {
            Ok(())
        } else {
            Err(TooLarge { rows, columns, most })
        }
    }

    /// Draws it. Check first that it [fits](Self::fits).
    pub fn write(&mut self, medium: Medium, output: impl Write) -> io::Result<()> {
        let mut output = io::BufWriter::with_capacity(64 << 10, output);
        match medium {
            Medium::Terminal { color } => terminal::write(self, color, &mut output),
            Medium::Svg => svg::write(self, &mut output),
            Medium::Png => png::write(self, &mut output),
        }?;
        output.flush()
    }
}
