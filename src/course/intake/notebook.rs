//! A Jupyter notebook as a Python source.

use serde::Deserialize;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: Option<Text>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

/// Its code cells in order, less the lines that only Jupyter reads. `None` if it is no notebook.
pub(super) fn code(json: &str) -> Option<String> {
    let cells = serde_json::from_str::<Notebook>(json).ok()?.cells;
    let mut code = String::new();
    for text in cells
        .into_iter()
        .filter(|cell| cell.cell_type == "code")
        .filter_map(|cell| cell.source)
    {
        let text = match text {
            Text::Whole(text) => text,
            Text::Lines(lines) => lines.concat(),
        };
        for line in text.lines().filter(|_| is_python(&text)) {
            let indent = &line[..line.len() - line.trim_start().len()];
            match (is_for_jupyter(line.trim_start()), indent) {
                (false, _) => code.extend([line, "\n"]),
                (true, "") => {}
                // It may be all that an `if` holds.
                (true, _) => code.extend([indent, "pass\n"]),
            }
        }
        code.push('\n');
    }
    Some(code)
}

/// A cell that starts `%%bash` is not, but one that starts `%%time` or `%%writefile a.py` is.
fn is_python(cell: &str) -> bool {
    let magic = cell
        .trim_start()
        .strip_prefix("%%")
        .and_then(|rest| rest.lines().next())
        .map(str::trim_end);
    magic.is_none_or(|magic| {
        magic.ends_with(".py")
            || ["time", "capture", "prun"]
                .iter()
                .any(|own| magic.starts_with(own))
    })
}

/// `%time`, `!ls` and `pip install` are, but `% (a, b)` and `!= 0` go on from the line before.
fn is_for_jupyter(line: &str) -> bool {
    match line.as_bytes() {
        [b'%', next, ..] => next.is_ascii_alphabetic() || *next == b'%',
        [b'!', rest @ ..] => !rest.starts_with(b"="),
        _ => line.starts_with("pip install "),
    }
}
