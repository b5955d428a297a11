//! Measures the finder's time and memory on ever larger outputs that hold no valid board.

use anyhow::Result;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::lab::{Lab, heading};

const LARGEST: usize = 60_000_000;

/// A kind of junk: its name, and a function that makes about the given number of bytes of it.
type Kind = (&'static str, fn(usize) -> Vec<u8>);

const KINDS: [Kind; 9] = [
    ("debug lines", |size| {
        repeated("cover(4, 12, 5, 13, 2) places tile 17 at row 5\n", size)
    }),
    ("a prompt in a loop", |size| repeated("Enter k: ", size)),
    ("a Chinese prompt in a loop", |size| {
        repeated("请输入棋盘的大小：\n", size)
    }),
    ("one digit a line", |size| repeated("1\n", size)),
    ("rows without end", |size| {
        repeated("3 3 4 4 8 8 9 9\n", size)
    }),
    ("arrays", |size| repeated("[[1, 2], [3, 4]]\n", size)),
    ("colour codes", |size| {
        repeated("\x1b[31m7\x1b[0m \x1b[32m12\x1b[0m\r\n", size)
    }),
    ("a long prompt over a long indent", |size| {
        [
            repeated("x", size / 2),
            b": 1 1\n".into(),
            repeated(" ", size / 2),
            b"1 1\n".into(),
        ]
        .concat()
    }),
    ("random bytes", |size| {
        let mut bytes = vec![0; size];
        Xoshiro256PlusPlus::seed_from_u64(1).fill_bytes(&mut bytes);
        bytes
    }),
];

fn repeated(piece: &str, size: usize) -> Vec<u8> {
    piece.repeat(size / piece.len()).into()
}

pub fn finder(lab: &Lab) -> Result<()> {
    std::fs::write(lab.path("in"), "3 1 1\n")?;
    heading(&[
        "junk",
        "6 MB over 0.6",
        "60 MB over 6",
        "60 MB over wc -w",
        "with --no-input",
        "memory over size",
    ]);
    for (name, make) in KINDS {
        for (file, size) in [
            ("small", LARGEST / 100),
            ("medium", LARGEST / 10),
            ("large", LARGEST),
        ] {
            std::fs::write(lab.path(file), make(size))?;
        }
        let refused = |words: &str| format!("./verify {words}; [[ $? == [12] ]]");
        let [small, medium, large, alone, wc] = lab.race([
            refused("in small"),
            refused("in medium"),
            refused("in large"),
            refused("--no-input large"),
            "LC_ALL=C wc -w large".into(),
        ])?;
        let memory =
            lab.peak(&format!("PEAK {}", refused("in large")))? * 1024.0 * 1024.0 / LARGEST as f64;
        let ratios = [
            medium / small,
            large / medium,
            large / wc,
            alone / wc,
            memory,
        ];
        println!(
            "| {name} | {} |",
            ratios.map(|ratio| format!("{ratio:.1}")).join(" | ")
        );
    }
    Ok(())
}
