//! Compares one command on a folder of tests with a shell loop over the same binaries.

use anyhow::Result;

use crate::lab::{Lab, heading};

/// Each folder has a name, and the flags with which `gen` makes it.
const FOLDERS: [(&str, &str); 2] = [
    ("1,000 tests of k = 1 to 5", "--k 1-5 --cases 1000"),
    ("16 tests of k = 12", "--k 12 --cases 16"),
];

pub fn against_a_shell_loop(lab: &Lab) -> Result<()> {
    heading(&["folder", "solving, over a loop", "verifying, over a loop"]);
    for (name, cases) in FOLDERS {
        lab.run(&format!(
            "rm -rf tests && ./tromino gen {cases} --out-dir tests && ./tromino --out-dir tests \
             tests"
        ))?;
        // Each run writes into a new folder, as a first run does.
        let [solve, solve_each, verify, verify_each] = lab.race([
            "./tromino --out-dir $(mktemp -d -p tests) tests/*.in".into(),
            "new=$(mktemp -d -p tests); for test in tests/*.in; do \
             ./tromino $test > $new/${test#*/}.out; done"
                .into(),
            "./verify tests".into(),
            "for test in tests/*.in; do ./verify $test ${test%.in}.out || exit; done".into(),
        ])?;
        println!(
            "| {name} | {:.1}× | {:.1}× |",
            solve_each / solve,
            verify_each / verify
        );
    }
    lab.run("rm -rf tests").map(drop)
}
