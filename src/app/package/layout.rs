//! Where each file of a package goes, and the metadata that its layout wants.

use anyhow::Result;
use clap::ValueEnum;

use super::problem::Problem;
use super::statement::{Markup, TITLE};
use crate::app::picture::{Figure, Medium};
use crate::format::Format;
use crate::solve::render::Window;

/// How a package's files are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Layout {
    /// The Problem Package Format's legacy version, for problemtools and Kattis.
    Kattis,
    /// Its 2025-09 version, for BAPCtools and DOMjudge.
    Icpc,
    /// checker.cpp with 1.in, 1.out and so on, for judges that take a checker as source.
    Plain,
}

impl Layout {
    /// BAPCtools refuses answer files with tabs or padding, which the checker ignores anyway.
    pub(super) fn answer_format(self, format: &Format) -> Format {
        if self != Self::Icpc {
            return format.clone();
        }
        let separator = match format.cell_separator() {
            "" if format.width == 0 => "",
            separator => Some(separator.trim_ascii()).filter(|visible| !visible.is_empty()).unwrap_or(" "),
        };
        let header =
            format.header.as_ref().map(|header| itertools::join(header.split_ascii_whitespace(), " "));
        Format { width: 0, separator: Some(separator.into()), header, ..format.clone() }
    }

    /// The names of an input and its answer. The first is the sample.
    pub(super) fn case_files(self, index: usize, name: &str) -> [String; 2] {
        match (self, index) {
            (Self::Plain, _) => ["in", "out"].map(|extension| format!("{}.{extension}", index + 1)),
            (_, 0) => ["in", "ans"].map(|extension| format!("data/sample/1.{extension}")),
            _ => ["in", "ans"].map(|extension| format!("data/secret/{index:02}-{name}.{extension}")),
        }
    }
}

impl Problem {
    /// Everything but the cases.
    pub(super) fn files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let [statement, checker, validator, accepted, wrong] = match self.layout {
            Layout::Kattis => [
                "problem_statement/",
                "output_validators/checker/",
                "input_validators/validator/",
                "submissions/accepted/",
                "submissions/wrong_answer/",
            ],
            Layout::Icpc => [
                "statement/",
                "output_validator/",
                "input_validators/validator/",
                "submissions/accepted/",
                "submissions/wrong_answer/",
            ],
            Layout::Plain => ["", "", "", "solutions/", "solutions/wrong_"],
        };
        let mut texts = vec![
            (format!("{checker}checker.cpp"), self.checker()),
            (format!("{validator}validator.cpp"), self.validator()),
            (format!("{accepted}solution.cpp"), self.solution()),
        ];
        texts.extend(
            self.wrong_solutions().into_iter().map(|(name, source)| (format!("{wrong}{name}.cpp"), source)),
        );
        if self.layout == Layout::Plain {
            texts.push(("statement.md".into(), self.statement(Markup::Markdown)?));
        } else {
            texts.extend([
                (format!("{statement}problem.en.tex"), self.statement(Markup::Latex)?),
                ("problem.yaml".into(), self.metadata()),
            ]);
        }
        if self.layout == Layout::Kattis {
            // The legacy version has no field for the time limit, and DOMjudge reads it from here.
            texts.push(("domjudge-problem.ini".into(), format!("timelimit = {}\n", self.limits.seconds)));
        }
        if self.layout == Layout::Icpc {
            // Without this, BAPCtools demands that the checker take `A` for `a`.
            texts.push(("data/test_group.yaml".into(), "output_validator_args: [case_sensitive]\n".into()));
        }
        let mut files: Vec<_> = texts.into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
        let sample = Figure::solution(self.inputs[0].boards[0], &self.format, &Window::WHOLE, false);
        for (name, figure) in [("shapes.png", Some(Figure::shapes())), ("sample.png", sample)] {
            let mut png = Vec::new();
            figure.into_iter().try_for_each(|mut figure| figure.write(Medium::Png, &mut png))?;
            files.push((format!("{statement}{name}"), png));
        }
        Ok(files)
    }

    fn metadata(&self) -> String {
        let limits = &self.limits;
        let (opening, time) = match self.layout {
            Layout::Icpc => (
                "problem_format_version: 2025-09\ntype: pass-fail",
                format!("  time_limit: {}.0\n", limits.seconds),
            ),
            _ => ("problem_format_version: legacy\nvalidation: custom", String::new()),
        };
        format!(
            "{opening}\nname: {TITLE}\nuuid: {}\n# Add your own credits, source and licence.\nlimits:\n{time}  memory: {}\n  output: {}\n",
            self.uuid(),
            limits.memory_mib,
            limits.output_mib
        )
    }

    /// One for each format and range of sizes: their 128-bit FNV-1a hash, marked as a custom UUID.
    fn uuid(&self) -> String {
        let identity = format!(
            "{} {:?} {}",
            self.format.flags_from(&Format::default()),
            self.sizes,
            self.format.compares_text
        );
        let hash = identity.bytes().fold(0x6c62_272e_07bb_0142_62b8_2175_6295_c58d_u128, |hash, byte| {
            (hash ^ u128::from(byte)).wrapping_mul(1 << 88 | 0x13b)
        });
        let digits = format!("{hash:032x}");
        format!(
            "{}-{}-8{}-8{}-{}",
            &digits[..8],
            &digits[8..12],
            &digits[13..16],
            &digits[17..20],
            &digits[20..]
        )
    }
}
