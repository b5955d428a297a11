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
    /// An SVG image, which scales and has labels.
    Svg,
    /// A PNG image, which is written line by line and has no labels.
    Png,
}

impl Medium {
    /// Picks the medium by a file's extension, `.svg` or `.png`, in any letter case.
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
        let columns = (figure.window.columns.len() * figure.across()) as u64;
        let most = self.largest_side();
        // A narrow picture may be up to four times as long as the largest square.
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

    /// Draws a figure. The caller must keep it to a size that [`Self::admit`] allows.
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

/// The error for a picture so large that no viewer would open it.
#[derive(Debug, thiserror::Error)]
#[error(
    "a picture of {rows} by {columns} cells is too large to open; the most for this kind is \
     {most} by {most}. Draw a part with --rows and --columns"
)]
pub struct TooLarge {
    rows: u64,
    columns: u64,
    most: u64,
}
