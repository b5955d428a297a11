//! The layouts that judge systems expect, and how each names and writes its cases.

use clap::ValueEnum;

use crate::format::Format;

/// How a package's files are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Layout {
    /// The Problem Package Format's legacy version, for problemtools and Kattis.
    Kattis,
    /// Its 2025-09 version, for BAPCtools and DOMjudge.
    Icpc,
    /// checker.cpp with 1.in, 1.out and so on, for judges that take a checker as source.
    Plain,
    /// The same with an init.yml, for DMOJ's judge.
    Dmoj,
}

impl Layout {
    /// Whether the cases, the checker and the statement all lie directly in the package's folder.
    pub(crate) fn is_flat(self) -> bool {
        matches!(self, Self::Plain | Self::Dmoj)
    }

    /// Returns the format in which the answer files are written. BAPCtools refuses tabs and padding
    /// there, so its layout drops them. The checker ignores them anyway.
    pub(super) fn answer_format(self, format: &Format) -> Format {
        if self != Self::Icpc {
            return format.clone();
        }
        let separator = match format.cell_separator() {
            "" if format.width == 0 => "",
            separator if separator.trim_ascii().is_empty() => " ",
            separator => separator.trim_ascii(),
        };
        let header = format
            .header
            .as_ref()
            .map(|header| itertools::join(header.split_ascii_whitespace(), " "));
        Format {
            width: 0,
            separator: Some(separator.into()),
            header,
            ..format.clone()
        }
    }

    /// Returns the file names of an input and its answer. Index 0 is the sample.
    pub(super) fn case_files(self, index: usize, name: &str) -> [String; 2] {
        match index {
            _ if self.is_flat() => {
                ["in", "out"].map(|extension| format!("{}.{extension}", index + 1))
            }
            0 => ["in", "ans"].map(|extension| format!("data/sample/1.{extension}")),
            _ => {
                ["in", "ans"].map(|extension| format!("data/secret/{index:02}-{name}.{extension}"))
            }
        }
    }
}
