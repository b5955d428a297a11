//! Imports point down the layers of `docs/architecture.md`, and the check owes nothing to the solver.

use std::path::{Path, PathBuf};

/// From the bottom. A module may use its own layer and those before it.
const LAYERS: [&[&str]; 6] =
    [&["model", "io"], &["format"], &["messages", "input"], &["solve"], &["verify"], &["app"]];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn imports_point_down() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let layer = |module: &str| {
        LAYERS
            .iter()
            .position(|layer| layer.contains(&module))
            .unwrap_or_else(|| panic!("{module} is in no layer"))
    };
    for file in sources(&root) {
        let module = file
            .strip_prefix(&root)
            .unwrap()
            .with_extension("")
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .to_owned();
        if ["bin", "lib"].contains(&&*module) || file.ends_with("twins.rs") {
            continue;
        }
        let source = std::fs::read_to_string(&file).unwrap();
        for path in source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .flat_map(|line| line.split("crate::").skip(1))
        {
            let used = path.split(|character: char| !character.is_alphanumeric()).next().unwrap();
            assert!(layer(used) <= layer(&module) || module == "messages", "{file:?} uses {used}");
            assert!(
                used != "solve" || !file.iter().any(|part| part == "check" || part == "find"),
                "{file:?}"
            );
        }
    }
}
