//! Where a picture is drawn, and how large it may be there.

use std::io::{self, Write};
use std::path::Path;

use super::figure::Figure;
use super::{png, svg, terminal};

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

    /// Fails if the figure, with all its panels, would be too large here.
    pub fn admit(self, figure: &Figure) -> Result<(), TooLarge> {
        let rows =
            (figure.window.rows.len() * figure.panels.len().div_ceil(figure.across())) as u64;
        let (columns, most) = (
            (figure.window.columns.len() * figure.across()) as u64,
            self.largest_side(),
        );
        let fits = rows.saturating_mul(columns) <= most * most && rows.max(columns) <= 4 * most;
        if fits {
            Ok(())
        } else {
            Err(TooLarge {
                rows,
                columns,
                most,
            })
        }
    }

    /// Draws a figure of a size that it [admits](Self::admit).
    pub fn draw(self, figure: &mut Figure, output: impl Write) -> io::Result<()> {
        let mut output = io::BufWriter::with_capacity(64 << 10, output);
        match self {
            Self::Terminal { color } => terminal::write(figure, color, &mut output),
            Self::Svg => svg::write(figure, &mut output),
            Self::Png => png::write(figure, &mut output),
        }?;
        output.flush()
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
