//! Writes PNG one line of pixels at a time, so that memory grows only with the picture's width.

use std::io::{self, Write};

use super::figure::Figure;
use super::spot::{ALARM, INK, Paint, Spot};

// In the palette, these three colours follow the paints.
const WHITE: u8 = Paint::ALL.len() as u8;
const BLACK: u8 = WHITE + 1;
const RED: u8 = WHITE + 2;
/// Cells grow until the picture is about this many pixels across.
const COMFORTABLE: usize = 2048;

/// The size of a cell and of the gaps between tiles, in pixels.
#[derive(Clone, Copy)]
struct Scale {
    cell: usize,
    /// The gap that a tile leaves at a cell's left or top edge.
    near: usize,
    /// The gap that a tile leaves at a cell's right or bottom edge.
    far: usize,
}

impl Scale {
    fn for_cells(across: usize) -> Self {
        let cell = (COMFORTABLE / across)
            .max((2 * COMFORTABLE / across).min(4))
            .clamp(1, 128);
        let gap = if cell < 4 { 0 } else { cell.div_ceil(12) };
        Self {
            cell,
            near: gap / 2,
            far: gap - gap / 2,
        }
    }

    /// Returns the palette index of the pixel at `x`, `y` within a cell. `divided` says whether the
    /// recursion has cut along the cell's right edge, and along its bottom edge.
    fn pixel(self, spot: &Spot, x: usize, y: usize, divided: [bool; 2]) -> u8 {
        // Along one axis, this is `None` for a pixel in the cell's body. For a pixel in a gap, it
        // says whether the tile continues across that gap.
        let beyond = |at: usize, before: bool, after: bool| {
            if at < self.near {
                Some(before)
            } else {
                (at >= self.cell - self.far).then_some(after)
            }
        };
        let on_the_cut = |at: usize, divided: bool| divided && at >= self.cell - self.far;
        match (
            beyond(x, spot.left, spot.right),
            beyond(y, spot.up, spot.down),
        ) {
            // A faulty cell is crossed along both diagonals.
            (None, None)
                if spot.faulty
                    && x.abs_diff(y).min((x + y).abs_diff(self.cell - 1)) <= self.cell / 24 =>
            {
                RED
            }
            (None, None) | (Some(true), None) | (None, Some(true)) => spot.paint as u8,
            _ if on_the_cut(x, divided[0]) || on_the_cut(y, divided[1]) => BLACK,
            _ => WHITE,
        }
    }
}

pub(super) fn write(figure: &mut Figure, output: &mut impl Write) -> io::Result<()> {
    let (window, across) = (figure.window.clone(), figure.across());
    let (rows, columns) = (window.rows.len(), window.columns.len());
    let down = figure.panels.len().div_ceil(across);
    let scale = Scale::for_cells((columns * across).max(rows * down));
    let gutter = (columns * scale.cell / 12).max(2);
    let width = across * (columns * scale.cell + gutter) - gutter;
    let height = down * (rows * scale.cell + gutter) - gutter;

    let mut encoder = png::Encoder::new(output, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(
        Paint::ALL
            .map(Paint::rgb)
            .into_iter()
            .chain([[0xff; 3], INK, ALARM])
            .flatten()
            .collect::<Vec<u8>>(),
    );
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;

    let mut spots = vec![Vec::new(); across];
    let mut line = vec![WHITE; width];
    for (band, panels) in figure.panels.chunks_mut(across).enumerate() {
        line.fill(WHITE);
        if band > 0 {
            for _ in 0..gutter {
                stream.write_all(&line)?;
            }
        }
        for row in window.rows.clone() {
            for (panel, spots) in panels.iter_mut().zip(&mut spots) {
                panel.scene.row(row, window.columns.clone(), false, spots);
            }
            for y in 0..scale.cell {
                for ((panel, spots), pixels) in panels
                    .iter()
                    .zip(&spots)
                    .zip(line.chunks_mut(columns * scale.cell + gutter))
                {
                    let is_cut = |index: u32, end: u32| {
                        index + 1 < end
                            && panel
                                .division
                                .is_some_and(|side| (index + 1).is_multiple_of(side))
                    };
                    for ((column, spot), pixels) in window
                        .columns
                        .clone()
                        .zip(spots)
                        .zip(pixels.chunks_mut(scale.cell))
                    {
                        let divided = [
                            is_cut(column, window.columns.end),
                            is_cut(row, window.rows.end),
                        ];
                        for (x, pixel) in pixels.iter_mut().enumerate() {
                            *pixel = scale.pixel(spot, x, y, divided);
                        }
                    }
                }
                stream.write_all(&line)?;
            }
        }
    }
    stream.finish()?;
    Ok(writer.finish()?)
}
