//! The ways in which a program gets a board wrong.

use crate::oracle::{Dice, Rows};

#[derive(Clone, Copy, Debug)]
pub enum Damage {
    CellsSwapped,
    CellUncovered,
    RowUncovered,
    RowLeftOut,
    RowRepeated,
    UncoveredRowAdded,
    CellLeftOut,
    CellAdded,
    ColumnLeftOut,
    ColumnAdded,
}

impl Damage {
    /// Every kind of damage. The first three keep the board's size.
    const ALL: [Self; 10] = [
        Self::CellsSwapped,
        Self::CellUncovered,
        Self::RowUncovered,
        Self::RowLeftOut,
        Self::RowRepeated,
        Self::UncoveredRowAdded,
        Self::CellLeftOut,
        Self::CellAdded,
        Self::ColumnLeftOut,
        Self::ColumnAdded,
    ];

    pub fn draw(may_change_the_size: bool, dice: &mut Dice) -> Self {
        dice.pick(if may_change_the_size {
            &Self::ALL
        } else {
            &Self::ALL[..3]
        })
    }

    /// Damages the rows. The result may still be a tiling, as when two cells of one tile are
    /// swapped.
    pub fn apply(self, rows: &mut Rows, dice: &mut Dice) {
        let side = rows.len();
        let [row, column, other_row, other_column] = [(); 4].map(|()| dice.below(side));
        let (cell, uncovered) = (
            rows[row][column].clone(),
            dice.pick(&["0", "0", "."]).to_owned(),
        );
        match self {
            Self::CellsSwapped => {
                rows[row][column] = std::mem::replace(&mut rows[other_row][other_column], cell)
            }
            Self::CellUncovered => rows[row][column] = uncovered,
            Self::RowUncovered => rows[row].fill(uncovered),
            Self::RowLeftOut => drop(rows.remove(row)),
            Self::RowRepeated => rows.insert(row, rows[row].clone()),
            // Dots on the first line would be read as the end of a prompt, as in `Solving....`.
            Self::UncoveredRowAdded if row < side / 2 => rows.insert(0, vec!["0".into(); side]),
            Self::UncoveredRowAdded => rows.push(vec![uncovered; side]),
            Self::CellLeftOut => drop(rows[row].remove(column)),
            Self::CellAdded => rows[row].insert(column, cell),
            Self::ColumnLeftOut => rows.iter_mut().for_each(|row| drop(row.pop())),
            Self::ColumnAdded => rows.iter_mut().for_each(|row| row.push(uncovered.clone())),
        }
    }
}
