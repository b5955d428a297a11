//! A valid tiling that no recursion prints: bricks of two tiles, each turned at random.
//!
//! ```text
//! *abb aab abb      A 4×4 square holds the hole. To its right lie bricks of 2×3 cells,
//! aacb abb aab      and below it stand bricks of 3×2. They fill any side of 4^n.
//! dcce abb abb
//! ddee aab aab
//! ```

use itertools::{Itertools, iproduct};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

type Place = (usize, usize);

/// A tile's cells: its bend, then the cell above or below the bend, then the one beside it.
type Cells = [Place; 3];

const SQUARE: [Cells; 5] = [
    [(1, 1), (0, 1), (1, 0)],
    [(0, 3), (1, 3), (0, 2)],
    [(2, 2), (1, 2), (2, 1)],
    [(3, 0), (2, 0), (3, 1)],
    [(3, 3), (2, 3), (3, 2)],
];
/// The two ways to fill a lying brick of 2×3 cells.
const BRICKS: [[Cells; 2]; 2] = [
    [[(0, 0), (1, 0), (0, 1)], [(1, 2), (0, 2), (1, 1)]],
    [[(1, 0), (0, 0), (1, 1)], [(0, 2), (1, 2), (0, 1)]],
];

struct Tile {
    cells: Cells,
    /// The tile's colour, counted from 0. No tile that touches this one has the same.
    color: usize,
}

impl Tile {
    /// Returns the index of the tile's shape, in the order of a format's symbols.
    fn shape(&self) -> usize {
        let [bend, upright, beside] = self.cells;
        2 * usize::from(upright.0 < bend.0) + usize::from(beside.1 < bend.1)
    }
}

pub struct Wall {
    side: usize,
    tiles: Vec<Tile>,
    rng: Xoshiro256PlusPlus,
}

impl Wall {
    /// Tiles a board whose hole is the top left cell. `k` must be even.
    pub fn new(k: u8) -> Self {
        let side = 1 << k;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut tiles = (16..)
            .zip(SQUARE)
            .map(|(color, cells)| Tile { cells, color })
            .collect_vec();
        for (stands, depth) in [(false, side), (true, 4)] {
            for (top, left) in iproduct!((0..depth).step_by(2), (4..side).step_by(3)) {
                let first_color = 8 * usize::from(stands) + top / 2 % 2 * 4 + left / 3 % 2 * 2;
                for (color, cells) in (first_color..).zip(BRICKS[rng.next_u32() as usize % 2]) {
                    let [bend, upright, beside] =
                        cells.map(|(row, column)| (top + row, left + column));
                    let turned = [bend, beside, upright].map(|(row, column)| (column, row));
                    tiles.push(Tile {
                        cells: if stands {
                            turned
                        } else {
                            [bend, upright, beside]
                        },
                        color,
                    });
                }
            }
        }
        Self { side, tiles, rng }
    }

    /// Puts the tiles in random order, which changes their numbers and their order in a list.
    pub fn shuffle(&mut self) {
        for last in 1..self.tiles.len() {
            self.tiles
                .swap(last, self.rng.next_u64() as usize % (last + 1));
        }
    }

    /// Writes the tiling in the notation of that name, such as `shapes`.
    pub fn text(&self, notation: &str) -> String {
        let letter = |index: usize| char::from(b'a' + index as u8);
        let place = |(row, column): Place| format!("{} {}", row + 1, column + 1);
        match notation {
            "shapes" => self.grid("*", "", |_, tile| letter(tile.shape()).into()),
            "colors" => self.grid("*", "", |_, tile| letter(tile.color).into()),
            "numbers" => self.grid("0", " ", |index, _| (index + 1).to_string()),
            "elbows" => {
                self.list(|tile| format!("{} {}", place(tile.cells[0]), letter(tile.shape())))
            }
            _ => self.list(|tile| tile.cells.map(place).join(" ")),
        }
    }

    fn grid(&self, hole: &str, separator: &str, label: impl Fn(usize, &Tile) -> String) -> String {
        let mut owners = vec![None; self.side * self.side];
        for (index, tile) in self.tiles.iter().enumerate() {
            for (row, column) in tile.cells {
                owners[row * self.side + column] = Some(index);
            }
        }
        let cell = |owner: &Option<usize>| {
            owner.map_or(hole.into(), |index| label(index, &self.tiles[index]))
        };
        owners
            .chunks(self.side)
            .map(|row| row.iter().map(cell).join(separator) + "\n")
            .collect()
    }

    fn list(&self, line: impl Fn(&Tile) -> String) -> String {
        self.tiles.iter().map(|tile| line(tile) + "\n").collect()
    }
}
