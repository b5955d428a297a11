//! Formats that were never written down still agree between the solver and the verifier.

use proptest::prelude::*;
use tromino::{Mode, Notation, Verdict, Verifier};

use crate::support::{boards, formats, input_of, seeded, solved, verified};

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn exact_takes_what_the_solver_prints_and_nothing_with_one_cell_changed(
        format in formats(),
        boards in prop::collection::vec(boards(1..=5), 1..3),
        place: prop::sample::Index,
    ) {
        let answer = solved(&boards, &format);
        prop_assert_eq!(verified(&boards, &answer, &format, Mode::Exact).fault, None);
        if let Ok(report) = Verifier::new(format.clone()).unwrap().mode(Mode::Strict).verify(input_of(&boards, &format).as_str(), answer.as_str()) {
            prop_assert_eq!(report.fault, None);
        }

        let labels = match format.notation {
            Notation::Shapes => format.words.clone().unwrap_or(format.symbols.map(String::from)).to_vec(),
            Notation::Colors => ('a'..='f').map(String::from).collect(),
            _ => ('0'..='9').map(String::from).collect(),
        };
        let cells: Vec<(usize, &str)> = labels.iter().flat_map(|label| answer.match_indices(label)).collect();
        let &(at, old) = place.get(&cells);
        let mut changed = answer.clone();
        changed.replace_range(at..at + old.len(), labels.iter().find(|&new| new != old).unwrap());
        prop_assert_ne!(verified(&boards, &changed, &format, Mode::Exact).verdict, Verdict::Accepted);
    }
}
