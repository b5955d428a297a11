//! Converts a Jupyter notebook to a Python source.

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

/// Joins the code cells in order, without the lines that only Jupyter understands. Returns `None`
/// if the text is not a notebook.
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
        if is_python(&text) {
            for line in text.lines() {
                let indent = &line[..line.len() - line.trim_start().len()];
                if !is_for_jupyter(line.trim_start()) {
                    code.extend([line, "\n"]);
                } else if !indent.is_empty() {
                    // The line may be the whole body of an `if`, which cannot be left empty.
                    code.extend([indent, "pass\n"]);
                }
            }
        }
        code.push('\n');
    }
    Some(code)
}

/// Whether a cell holds Python. One that starts with `%%bash` does not, but one that starts with
/// `%%time` or `%%writefile a.py` does.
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
                .any(|name| magic.starts_with(name))
    })
}

/// Whether a line is a Jupyter command, such as `%time`, `!ls` or `pip install`. The lines
/// `% (a, b)` and `!= 0` are Python that continues the line before.
fn is_for_jupyter(line: &str) -> bool {
    match line.as_bytes() {
        [b'%', next, ..] => next.is_ascii_alphabetic() || *next == b'%',
        [b'!', rest @ ..] => !rest.starts_with(b"="),
        _ => line.starts_with("pip install "),
    }
}
