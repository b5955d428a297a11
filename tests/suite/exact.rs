//! The solver and the verifier agree even on formats that no preset describes.

use proptest::prelude::*;
use tromino::{Mode, Notation, Order, Source, Verdict, Verifier};

use crate::support::{
    Trickle, board, boards, changed, formats, input_of, preset, seeded, solved, verified,
};

#[test]
fn a_list_in_another_order_is_different() {
    let (boards, format) = (
        [board(2, 1, 1)],
        changed("luogu-p1228", |format| format.order = Order::Reading),
    );
    let report = verified(
        &boards,
        solved(&boards, &preset("luogu-p1228")),
        &format,
        Mode::Exact,
    );
    assert_eq!(report.fault.unwrap().kind, "different");
}

#[test]
fn text_that_differs_is_quoted_beside_the_solvers() {
    let format = changed("numbers", |format| format.separator = Some("".into()));
    let message = verified(&[board(1, 1, 1)], "01\n12\n", &format, Mode::Exact)
        .fault
        .unwrap()
        .message;
    assert!(
        message.contains("`12`") && message.contains("`11`"),
        "{message}"
    );
}

#[test]
fn text_keeps_its_lines_apart_however_it_arrives() {
    let verifier = Verifier::new(changed("numbers", |format| {
        format.separator = Some("".into())
    }))
    .unwrap();
    let report = verifier
        .mode(Mode::Exact)
        .verify("1 1 1", Source::stream(Trickle(b"\n\n\n\n0111\n")))
        .unwrap();
    assert_eq!(report.fault.unwrap().kind, "different");
}

proptest! {
    #![proptest_config(seeded(150))]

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
            Notation::Shapes => format.symbols.to_vec(),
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
