//! Draws with box-drawing characters, putting a wall between any two cells of different tiles.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};

use super::figure::Figure;
use super::panel::Panel;
use super::spot::{Paint, Spot};
use crate::solve::render::Window;

/// The character for a point where walls meet. Its index adds up those walls: 1 for left, 2 for up,
/// 4 for right and 8 for down.
const JOINTS: [char; 16] = [
    ' ', '╴', '╵', '┘', '╶', '─', '└', '┴', '╷', '┐', '│', '┤', '┌', '┬', '├', '┼',
];

/// Returns the paint's nearest match among the 256 standard terminal colours.
fn style(paint: Paint) -> Style {
    let background = match paint {
        Paint::Blue => 74,
        Paint::Orange => 178,
        Paint::Green => 36,
        Paint::Pink => 175,
        Paint::Muted => 250,
        Paint::Fault => 216,
        Paint::Empty | Paint::Hole => return Style::new(),
    };
    Ansi256Color(16).on(Ansi256Color(background))
}

pub(super) fn write(figure: &mut Figure, color: bool, output: &mut impl Write) -> io::Result<()> {
    for (index, panel) in figure.panels.iter_mut().enumerate() {
        if let Some(caption) = &panel.caption {
            writeln!(output, "{}{caption}", if index > 0 { "\n" } else { "" })?;
        }
        Drawing::new(panel, &figure.window).write(color, output)?;
    }
    Ok(())
}

/// What lies between two cells.
enum Edge<'a> {
    /// The cells are joined, so the edge is filled like this spot.
    Open(&'a Spot),
    Wall,
    /// Neither cell is in the picture.
    Outside,
}

struct Drawing {
    rows: Vec<Vec<Spot>>,
}

impl Drawing {
    fn new(panel: &mut Panel, window: &Window) -> Self {
        let mut rows = vec![Vec::new(); window.rows.len()];
        for (row, spots) in window.rows.clone().zip(&mut rows) {
            panel.scene.row(row, window.columns.clone(), true, spots);
        }
        // Cells with no tile yet have walls between them only where the recursion has cut.
        let is_uncut = |index: u32| {
            panel
                .division
                .is_some_and(|side| !index.is_multiple_of(side))
        };
        for (down, right) in itertools::iproduct!(0..rows.len(), 0..window.columns.len()) {
            let is_empty = |down: usize, right: usize| {
                rows.get(down)
                    .and_then(|spots: &Vec<Spot>| spots.get(right))
                    .is_some_and(|spot| spot.paint == Paint::Empty)
            };
            if is_empty(down, right) {
                let left = is_empty(down, right.wrapping_sub(1))
                    && is_uncut(window.columns.start + right as u32);
                let up = is_empty(down.wrapping_sub(1), right)
                    && is_uncut(window.rows.start + down as u32);
                (rows[down][right].left, rows[down][right].up) = (left, up);
            }
        }
        Self { rows }
    }

    fn spot(&self, row: usize, column: usize) -> Option<&Spot> {
        self.rows.get(row)?.get(column)
    }

    /// Returns the edge to the left of a cell. The cell may lie just beyond the picture.
    fn left_edge(&self, row: usize, column: usize) -> Edge<'_> {
        match (
            self.spot(row, column),
            self.spot(row, column.wrapping_sub(1)),
        ) {
            (Some(spot), _) if spot.left => Edge::Open(spot),
            (None, Some(before)) if before.right => Edge::Open(before),
            (None, None) => Edge::Outside,
            _ => Edge::Wall,
        }
    }

    /// Returns the edge above a cell. The cell may lie just beyond the picture.
    fn top_edge(&self, row: usize, column: usize) -> Edge<'_> {
        match (
            self.spot(row, column),
            self.spot(row.wrapping_sub(1), column),
        ) {
            (Some(spot), _) if spot.up => Edge::Open(spot),
            (None, Some(above)) if above.down => Edge::Open(above),
            (None, None) => Edge::Outside,
            _ => Edge::Wall,
        }
    }

    fn write(&self, color: bool, output: &mut impl Write) -> io::Result<()> {
        let labels = self
            .rows
            .iter()
            .flatten()
            .filter_map(|spot| spot.label.as_ref());
        let width = labels.map(String::len).max().unwrap_or(0).max(3);
        let filled = |spot: &Spot, text: &str| {
            let style = if color {
                style(spot.paint)
            } else {
                Style::new()
            };
            format!("{style}{text}{style:#}")
        };
        let edge = |edge: Edge<'_>, wall: &str, length: usize| match edge {
            Edge::Open(spot) => filled(spot, &" ".repeat(length)),
            Edge::Wall => wall.repeat(length),
            Edge::Outside => String::new(),
        };
        for row in 0..=self.rows.len() {
            let (mut walls, mut cells) = (String::new(), String::new());
            for column in 0..=self.rows[0].len() {
                let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
                let meeting = [
                    self.top_edge(row, before),
                    self.left_edge(above, column),
                    self.top_edge(row, column),
                    self.left_edge(row, column),
                ];
                let mut joint = 0;
                for (bit, edge) in meeting.iter().enumerate() {
                    if matches!(edge, Edge::Wall) {
                        joint |= 1 << bit;
                    }
                }
                walls.push(JOINTS[joint]);
                walls += &edge(self.top_edge(row, column), "─", width);
                cells += &edge(self.left_edge(row, column), "│", 1);
                match self.spot(row, column) {
                    Some(spot) if spot.paint == Paint::Hole => cells += &"█".repeat(width),
                    Some(spot) => {
                        cells += &filled(
                            spot,
                            &format!("{:^width$}", spot.label.as_deref().unwrap_or("")),
                        )
                    }
                    None => {}
                }
            }
            for line in [walls, cells] {
                if !line.is_empty() {
                    writeln!(output, "{line}")?;
                }
            }
        }
        Ok(())
    }
}
