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
    /// Whether its cases, sources and statement lie side by side.
    pub(crate) fn is_flat(self) -> bool {
        matches!(self, Self::Plain | Self::Dmoj)
    }

    /// BAPCtools refuses answer files with tabs or padding, which the checker ignores anyway.
    pub(super) fn answer_format(self, format: &Format) -> Format {
        if self != Self::Icpc {
            return format.clone();
        }
        let separator = match format.cell_separator() {
            "" if format.width == 0 => "",
            separator => Some(separator.trim_ascii())
                .filter(|visible| !visible.is_empty())
                .unwrap_or(" "),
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

    /// The names of an input and its answer. The first is the sample.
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
