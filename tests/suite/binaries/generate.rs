//! `tromino gen`.

use itertools::Itertools;

use crate::support::{Folder, printed};

/// These bytes are promised for every release.
#[test]
fn a_seed_always_gives_these_bytes() {
    assert_eq!(
        printed(&mut Folder::new().tromino("gen --k 2-30 --cases 4 --seed 7")),
        "4\n3 2 6\n14 15789 7631\n22 1383447 4120160\n4 2 3\n"
    );
}

#[test]
fn every_hole_comes_once_in_the_formats_own_numbers() {
    let folder = Folder::new();
    assert_eq!(
        printed(&mut folder.tromino("gen -f baekjoon-14601 --k 0-1 --every-hole")),
        "0 1 1\n1 1 2\n1 2 2\n1 1 1\n1 2 1\n"
    );
    let input = printed(&mut folder.tromino("gen -f hunnu-10432 --k 2-3 --every-hole"));
    assert!(
        input.starts_with("80\n4 0 0\n")
            && input.ends_with("8 7 7\n")
            && input.lines().unique().count() == 81
    );
}

#[test]
fn every_preset_reads_its_own_files() {
    let folder = Folder::new();
    for name in tromino::internal::presets().iter().map(|preset| preset.name) {
        folder.tromino(&format!("gen -f {name} --k 0-4 --cases 3 -o in")).assert().success();
        folder.tromino(&format!("-f {name} in -o out")).assert().success().stderr("");
        folder.verify(&format!("-f {name} --exact in out")).assert().stdout("accepted: 3 valid tilings\n");
    }
}

#[test]
fn it_must_be_told_which_cases() {
    for words in [
        "--k 1-2",
        "--every-hole",
        "--k 3-2 --cases 1",
        "--k 31 --cases 1",
        "--k 1 --every-hole --cases 2",
        "--k 1 --cases 0",
    ] {
        Folder::new().tromino(&format!("gen {words}")).assert().code(2).stdout("");
    }
}
