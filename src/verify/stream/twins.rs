//! Holds each vector path to its portable twin, and both to a plain loop.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::boards::BoardStream;
use crate::format::Format;
use crate::io::SLACK;
use crate::model::{Board, Cell, Label};
use crate::solve::Solver;
use crate::verify::check::simd::{BLOCK, Block, Engine, Kernel, Lanes, NumberScan};

fn engines() -> [Engine; 2] {
    [Engine::Portable, Engine::best()]
}

struct Masks<'a>(&'a Block, u8, &'a [Label; BLOCK], &'a [Label; BLOCK]);

impl Kernel for Masks<'_> {
    type Output = [u64; 3];

    fn run(self, lanes: impl Lanes) -> [u64; 3] {
        [lanes.equal(self.0, self.1), lanes.digits(self.0), lanes.same(self.2, self.3)]
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 400, ..ProptestConfig::default() })]

    #[test]
    fn masks_are_those_of_a_plain_loop(bytes in vec(prop_oneof![any::<u8>(), 44..62u8], BLOCK), labels in vec(0..4u64, 2 * BLOCK)) {
        let block: &Block = bytes.first_chunk().unwrap();
        // The two bits sit at opposite ends of the label, so that a narrower compare would miss one.
        let labels: Vec<Label> = labels.iter().map(|&label| if label < 2 { Label::number(label) } else { Label::name(label as usize - 2) }).collect();
        let (left, right) = (labels.first_chunk().unwrap(), labels.last_chunk().unwrap());
        let mask = |holds: &dyn Fn(usize) -> bool| (0..BLOCK).map(|index| u64::from(holds(index)) << index).sum::<u64>();
        let plain = [mask(&|i| block[i] == block[7]), mask(&|i| block[i].is_ascii_digit()), mask(&|i| left[i] == right[i])];
        for engine in engines() {
            prop_assert_eq!(engine.run(Masks(block, block[7], left, right)), plain);
        }
    }

    #[test]
    fn the_number_scan_takes_the_plain_numbers_and_stops_before_anything_else(
        words in vec(prop_oneof![30 => "[1-9][0-9]{0,15}", 3 => "0", 1 => "0[0-9]|[1-9][0-9]{16}|7x|-1"], 0..60),
        gaps in vec("[ \t\r\n,]{1,3}", 60),
        wanted in 1..70usize,
    ) {
        let mut text: Vec<u8> = words.iter().zip(&gaps).flat_map(|(word, gap)| word.bytes().chain(gap.bytes())).collect();
        let length = text.len();
        text.extend(b"1 ".repeat(SLACK / 2));
        let plain = words.iter().map_while(|word| word.parse::<u64>().ok().filter(|number| word.len() <= 16 && number.to_string() == *word));
        let plain: Vec<u64> = plain.take(wanted).collect();
        let end = words.iter().zip(&gaps).take(plain.len()).fold((0, 0), |(_, at), (word, gap)| (at + word.len(), at + word.len() + gap.len())).0;
        for engine in engines() {
            let numbers = &mut Vec::new();
            let passed = engine.run(NumberScan { text: &text, length, by_lines: false, separator: b',', longest: usize::MAX, numbers, wanted, wrap: |number| number });
            prop_assert_eq!((&*numbers, passed), (&plain, end));
        }
    }

    #[test]
    fn both_engines_find_the_same_flaw(
        preset in prop::sample::select(vec!["letters", "numbers", "uva-10230"]),
        k in 1..=7u8,
        hole in any::<(u32, u32)>(),
        changes in vec(any::<(prop::sample::Index, prop::sample::Index)>(), 0..3),
    ) {
        let (format, mut text) = (Format::preset(preset).unwrap(), Vec::new());
        let board = Board::new(k, Cell::new(hole.0 % (1 << k), hole.1 % (1 << k))).unwrap();
        Solver::new(format.clone()).unwrap().write_board(board, &mut text).unwrap();
        for (to, from) in &changes {
            let byte = *from.get(&text);
            *to.get_mut(&mut text) = byte;
        }
        let [portable, best] = engines().map(|engine| {
            let mut output = &text[..];
            let mut stream = BoardStream::strict(&mut output, &format);
            stream.tokens.engine = engine;
            stream.board(board, true, None)
        });
        prop_assert!(!changes.is_empty() || portable.is_ok());
        prop_assert_eq!(portable, best);
    }
}
