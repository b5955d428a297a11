//! Small outputs that each lie at the edge of some rule, so that a rule cannot move unnoticed.
//!
//! Each was made from a known tiling, and kept because a mutant of the verifier reads it differently. Whether it
//! passes is the truth. The snapshot only records the words.

mod refused;
mod valid;

use itertools::Itertools;
use tromino::{Format, Mode, Notation, Report, Verdict, Verifier};

use crate::support::preset;

/// A format's name, the mode, the input and the output. An empty input stands for `--no-input`.
type Case = (&'static str, Mode, &'static str, &'static str);

/// A preset, or one of a few more.
fn format(name: &str) -> Format {
    let mut format = preset("letters");
    let words = |words: [&str; 4]| Some(words.map(String::from));
    match name {
        "from 0" => (format.notation, format.first) = (Notation::Numbers, 0),
        "width 1" | "width 2" | "width -2" => {
            let width = name["width ".len()..].parse().unwrap();
            (format.notation, format.width, format.separator) = (Notation::Numbers, width, Some("".into()))
        }
        "width 2, from 10, hole *" => {
            format = self::format("width 2");
            (format.first, format.hole) = (10, Some("*".into()));
        }
        "hole in words" => format.hole = Some("hole".into()),
        "commas" => (format.notation, format.separator) = (Notation::Numbers, Some(",".into())),
        "hole -1" => format.hole = Some("-1".into()),
        "hole -1, width 2" => (format.hole, format.width) = (Some("-1".into()), 2),
        "boxes" => format.symbols = ['┌', '┐', '└', '┘'],
        "signs" => format.symbols = ['-', '|', '#', '+'],
        "words" => format.words = words(["UL", "UR", "LL", "LR"]),
        "touching words" => {
            (format.words, format.separator) = (words(["UL", "UR", "LL", "LR"]), Some("".into()))
        }
        "elbows" => format.notation = Notation::Elbows,
        _ => return preset(name),
    }
    format
}

fn report(&(name, mode, input, output): &Case) -> Report {
    let verifier = Verifier::new(format(name)).unwrap().mode(mode);
    if input.is_empty() { verifier.verify_without_input(output) } else { verifier.verify(input, output) }
        .unwrap()
}

#[test]
fn only_the_valid_ones_pass() {
    valid::VALID.iter().for_each(|case| assert_eq!(report(case).verdict, Verdict::Accepted, "{case:?}"));
    refused::REFUSED.iter().for_each(|case| assert_ne!(report(case).verdict, Verdict::Accepted, "{case:?}"));
}

#[test]
fn reports() {
    let cases = valid::VALID.iter().chain(refused::REFUSED);
    insta::assert_snapshot!(cases.map(|case| format!("{case:?}\n{}", report(case))).join("\n"));
}
