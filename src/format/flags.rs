//! A format spelled as the command-line flags that describe it.

use super::fields::Format;
use crate::io::escape;

/// A variant as a flag spells it: `RowColumn` is `row-column`.
fn name(variant: impl Into<&'static str>) -> Option<String> {
    Some(variant.into().to_owned())
}

/// As it would be typed into a shell.
fn typed(text: &str) -> String {
    let plain = !text.is_empty()
        && text
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-_.,:".contains(&byte));
    if plain {
        text.to_owned()
    } else {
        format!("'{}'", escape(text).replace('\'', r"'\''"))
    }
}

impl Format {
    /// The flags that turn `other` into this format, such as `--size side --base 0`.
    pub(crate) fn flags_from(&self, other: &Self) -> String {
        let changed = self
            .settings()
            .into_iter()
            .zip(other.settings())
            .filter(|(ours, theirs)| ours != theirs);
        let flags = changed.filter_map(|((flag, value), _)| {
            Some(format!("--{flag} {}", value?).trim_end().to_owned())
        });
        itertools::join(flags, " ")
    }

    fn settings(&self) -> [(&'static str, Option<String>); 16] {
        [
            ("count", name(self.count)),
            ("case-lines", Some((self.case_lines as u8).to_string())),
            ("size", name(self.size)),
            ("base", Some((self.base as u8).to_string())),
            ("axes", name(self.axes)),
            ("origin", name(self.origin)),
            ("notation", name(self.notation)),
            ("symbols", Some(typed(&self.symbols_flag()))),
            ("order", name(self.order)),
            ("first", Some(self.first.to_string())),
            ("hole", self.hole.as_deref().map(typed)),
            ("separator", self.separator.as_deref().map(typed)),
            ("width", Some(self.width.to_string())),
            ("header", self.header.as_deref().map(typed)),
            ("blank-line", self.blank_line.then(String::new)),
            (
                "max-number",
                self.max_number.map(|highest| highest.to_string()),
            ),
        ]
    }
}
