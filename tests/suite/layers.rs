//! The source keeps the shape that `docs/architecture.md` shows.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use itertools::Itertools;
use walkdir::WalkDir;

/// From the bottom. A module may use those before it.
const LAYERS: [&str; 8] = ["model", "io", "format", "messages", "input", "solve", "verify", "app"];

/// Each module's path, such as `verify::check::grid`, with its code. Comments and unit tests are left out.
fn modules() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |file: &Path| {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let text = std::fs::read_to_string(file).unwrap().replace('\r', "");
        assert!(text.starts_with("//! "), "{file:?} does not say what it is for");
        let lines = text.split("\nmod tests {").next().unwrap().lines();
        let name = path.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod").join("::");
        (name, lines.filter(|line| !line.trim_start().starts_with("//")).join("\n"))
    };
    let files = WalkDir::new(&root)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.path().extension() == Some("rs".as_ref()));
    let is_a_part = |name: &str| {
        name != "lib"
            && !name.starts_with("bin::")
            && !name.ends_with("::twins")
            && !name.ends_with("::tests")
    };
    files.map(|entry| module(entry.path())).filter(|(name, _)| is_a_part(name)).collect()
}

/// For each module, the others that it imports from or names by a path.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let modules = modules();
    let used_by = |(name, code): (&String, &String)| {
        let parent = name.rsplit_once("::").map_or("", |(parent, _)| parent);
        let statements = ["\nuse ", "\npub use ", "\npub(crate) use "].into_iter().flat_map(|start| {
            code.split(start).skip(1).map(|rest| rest.split(';').next().unwrap().split_whitespace().join(""))
        });
        let imported = statements.flat_map(|tree| {
            let (prefix, items) = tree.trim_end_matches('}').split_once('{').unwrap_or(("", &tree));
            items.split_terminator(',').map(|item| format!("{prefix}{item}")).collect_vec()
        });
        let words = code.split(|character: char| !character.is_alphanumeric() && !"_:".contains(character));
        let whole = imported
            .chain(words.filter(|word| word.contains("::") && !word.ends_with(':')).map(String::from))
            .map(|path| {
                let relative = path.strip_prefix("super::").map(|rest| format!("{parent}::{rest}"));
                path.strip_prefix("crate::")
                    .map(String::from)
                    .or(relative)
                    .unwrap_or(format!("{name}::{path}"))
            });
        let owner = |path: String| {
            modules.keys().rfind(|module| format!("{path}::").starts_with(&format!("{module}::")))
        };
        (name.clone(), whole.filter_map(owner).filter(|&other| other != name).cloned().collect())
    };
    modules.iter().map(used_by).collect()
}

#[test]
fn imports_point_down() {
    let layer = |module: &str| {
        LAYERS.iter().position(|layer| module.split("::").next() == Some(layer)).expect(module)
    };
    for (module, used) in imports() {
        used.iter().for_each(|other| assert!(layer(other) <= layer(&module), "{module} uses {other}"));
    }
}

#[test]
fn only_exact_and_the_hints_ask_the_solver() {
    for (module, used) in imports().into_iter().filter(|(module, _)| module.starts_with("verify")) {
        let may_ask = module == "verify::exact" || module.starts_with("verify::hints");
        assert!(may_ask || !used.iter().any(|other| other.starts_with("solve")), "{module}");
    }
}

#[test]
fn only_labelling_makes_names_and_marks() {
    for (module, code) in modules().into_iter().filter(|(module, _)| !module.starts_with("verify::labelling"))
    {
        assert!(!code.contains("Label::name") && !code.contains("Label::mark"), "{module}");
    }
}
