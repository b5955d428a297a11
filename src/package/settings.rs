//! The YAML files from which a judge system takes a problem's name, limits and cases.

use askama::Template;
use uuid::Uuid;

use super::cases::Input;
use super::layout::Layout;
use super::problem::Problem;
use super::statement::TITLE;
use crate::format::Format;

#[derive(Template)]
#[template(path = "package/templates/problem.yaml", escape = "none")]
pub(super) struct Metadata<'a> {
    pub problem: &'a Problem,
}

impl Metadata<'_> {
    /// The same format and sizes always give the same UUID, so that a judge system recognises a
    /// problem that it has seen before.
    fn uuid(&self) -> Uuid {
        let Problem { format, sizes, .. } = self.problem;
        let flags = format.flags_from(&Format::default());
        let name = format!(
            "tromino {flags} {}-{} {}",
            sizes.start(),
            sizes.end(),
            format.compares_text
        );
        Uuid::new_v5(&Uuid::NAMESPACE_OID, name.as_bytes())
    }
}

#[derive(Template)]
#[template(path = "package/templates/dmoj.yml", escape = "none")]
pub(super) struct DmojSettings<'a> {
    pub problem: &'a Problem,
}

impl DmojSettings<'_> {
    fn case_files(&self, index: &usize, input: &Input) -> [String; 2] {
        self.problem.layout.case_files(*index, input.name)
    }
}
