//! Seeded outputs as students' programs print them. Each is made from a known tiling, so its true
//! verdict is known.

mod damage;
mod dress;

use itertools::Itertools;
use tromino::{Board, Cell, Format, Mode, Notation, Verdict};

use self::damage::Damage;
use self::dress::Dress;
use crate::oracle::{self, Dice, Rows};
use crate::support::{changed, seeded, verified};

/// The cases of one run, the boards that the program prints for them, and how it prints.
struct Run {
    cases: Vec<Board>,
    boards: Vec<Rows>,
    notation: Notation,
    dress: Dress,
}

impl Run {
    fn draw(dice: &mut Dice) -> Self {
        let notation = dice.pick(&[
            Notation::Numbers,
            Notation::Numbers,
            Notation::Shapes,
            Notation::Colors,
        ]);
        let format = changed("letters", |format| {
            (format.notation, format.hole) = (notation, Some("0".into()))
        });
        let dress = Dress::draw(notation == Notation::Numbers, dice);
        let count = if dress.has_rows() {
            dice.pick(&[1, 1, 1, 2, 3])
        } else {
            1
        };
        let mut case = || {
            let k = dice.pick(&[2, 2, 3, 3, 4]);
            Board::new(
                k,
                Cell::new(dice.below(1 << k) as u32, dice.below(1 << k) as u32),
            )
            .unwrap()
        };
        let cases = (0..count).map(|_| case()).collect_vec();
        let boards = cases
            .iter()
            .map(|&case| oracle::rows(case, &oracle::scrambled(case, dice), &format))
            .collect();
        Self {
            cases,
            boards,
            notation,
            dress,
        }
    }

    /// Damages one board. Returns false if a reader could still take it for a tiling.
    fn damage(&mut self, dice: &mut Dice) -> bool {
        let index = dice.below(self.cases.len());
        let (case, rows) = (self.cases[index], &mut self.boards[index]);
        // A blank at the end of a row leaves no trace, so a row's length says nothing there.
        Damage::draw(self.dress.has_rows() && self.dress.hole != " ", dice).apply(rows, dice);
        // Any short row may be one whose last cell is a blank.
        let (side, mut rows) = (case.side() as usize, rows.clone());
        rows.iter_mut()
            .filter(|row| row.len() < side)
            .for_each(|row| row.push("0".into()));
        if rows.len() != side || rows.iter().any(|row| row.len() != side) {
            return true;
        }
        match self.notation {
            Notation::Shapes => {
                rows[case.hole().row as usize][case.hole().column as usize] = "*".into();
                !oracle::shapes_are_valid(case, &rows)
            }
            _ => !oracle::regions_are_valid(case, &rows),
        }
    }

    fn verdict(&self) -> Verdict {
        let format = changed("letters", |format: &mut Format| {
            format.notation = self.notation
        });
        verified(
            &self.cases,
            self.dress.output(&self.boards),
            &format,
            Mode::Lenient,
        )
        .verdict
    }

    fn shown(&self) -> String {
        format!(
            "{:?}\n{}",
            self.cases,
            String::from_utf8_lossy(&self.dress.output(&self.boards)).replace('\0', "")
        )
    }
}

fn runs(count: u32) -> impl Iterator<Item = (Run, Dice)> {
    (0..seeded(count).cases).map(|seed| {
        let mut dice = Dice::new(seed.into());
        (Run::draw(&mut dice), dice)
    })
}

/// Asserts that each run gets the `wanted` verdict. One in a hundred may be unreadable instead, as
/// when a row happens to be `0 1 2 3`.
fn assert_verdicts(runs: impl Iterator<Item = Run>, wanted: Verdict) {
    let (mut tried, mut unreadable) = (0, vec![]);
    for run in runs {
        match run.verdict() {
            Verdict::Unreadable => unreadable.push(run.shown()),
            verdict => assert_eq!(verdict, wanted, "{}", run.shown()),
        }
        tried += 1;
    }
    assert!(
        unreadable.len() <= tried / 100,
        "{} of {tried}:\n{}",
        unreadable.len(),
        unreadable.iter().take(5).join("\n")
    );
}

#[test]
fn a_valid_output_is_accepted() {
    assert_verdicts(runs(250).map(|(run, _)| run), Verdict::Accepted);
}

#[test]
fn an_invalid_output_is_never_accepted() {
    for (mut run, mut dice) in runs(375) {
        if run.damage(&mut dice) {
            assert_ne!(run.verdict(), Verdict::Accepted, "{}", run.shown());
        }
    }
}

#[test]
fn a_right_board_does_not_excuse_a_wrong_one_after_it() {
    for (mut run, mut dice) in runs(250).filter(|(run, _)| run.cases.len() == 1) {
        let right = run.boards[0].clone();
        if run.damage(&mut dice) {
            run.boards.insert(0, right);
            assert_ne!(run.verdict(), Verdict::Accepted, "{}", run.shown());
        }
    }
}

#[test]
fn a_cell_of_another_tile_is_a_wrong_answer() {
    let numbered = runs(150).filter(|(run, _)| run.notation == Notation::Numbers);
    let damaged = numbered.map(|(mut run, mut dice)| {
        let tiles = run.cases[0].tiles();
        let mut cells = run.boards[0]
            .iter_mut()
            .flatten()
            .filter(|cell| *cell != "0");
        let cell = cells.nth(dice.below(3 * tiles as usize)).unwrap();
        *cell = (cell.parse::<u64>().unwrap() % tiles + 1).to_string();
        run
    });
    assert_verdicts(damaged, Verdict::WrongAnswer);
}

#[test]
fn several_cases_need_exactly_one_board_each() {
    for (mut run, _) in runs(75).filter(|(run, _)| run.cases.len() > 1) {
        run.boards.push(run.boards[0].clone());
        assert_eq!(run.verdict(), Verdict::Unreadable, "{}", run.shown());
        run.boards.drain(..2);
        assert_eq!(run.verdict(), Verdict::Unreadable, "{}", run.shown());
    }
}
