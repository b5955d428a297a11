//! Any bytes are either cases whose answer verifies, or a short error that both sides agree on.
#![no_main]

use tromino::{Mode, Solver, Verdict, Verifier};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let format = tromino::internal::presets()
        .swap_remove(input.len() % 12)
        .format;
    let mut answer = Vec::new();
    let solved = Solver::new(format.clone())
        .unwrap()
        .max_k(4)
        .solve(input, &mut answer);
    match (
        solved,
        Verifier::new(format)
            .unwrap()
            .max_k(4)
            .mode(Mode::Exact)
            .verify(input, &answer[..]),
    ) {
        (Ok(_), Ok(report)) => assert_eq!(report.verdict, Verdict::Accepted),
        (Err(one), Err(other)) => {
            let message = one.to_string();
            assert!(
                message == other.to_string()
                    && message.len() < 1000
                    && !message.contains(char::is_control)
            );
        }
        disagreement => panic!("{disagreement:?}"),
    }
});
