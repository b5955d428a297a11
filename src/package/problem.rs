//! What a package is about: its format, sizes, cases and limits.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::cases;
use super::layout::Layout;
use super::limits::ProblemLimits;
use crate::format::{Format, FormatError};
use crate::i18n::counted;
use crate::protocol::Protocol;

/// One answer for the next size is half a gigabyte, which no judge accepts.
const LARGEST_K: u8 = 12;

/// A problem to export. Its format and sizes are checked, so that a judge can read every answer.
pub struct Problem {
    pub(super) format: Format,
    pub(super) sizes: RangeInclusive<u8>,
    pub(super) layout: Layout,
    pub(super) protocol: Protocol,
    /// The sample comes first.
    pub(super) inputs: Vec<cases::Input>,
    pub(super) limits: ProblemLimits,
}

impl Problem {
    /// Checks the options and chooses the cases. Without `sizes`, k runs from 1 to the judge's
    /// limit.
    pub fn new(
        format: Format,
        sizes: Option<RangeInclusive<u8>>,
        layout: Layout,
        protocol: Option<Protocol>,
    ) -> Result<Self, FormatError> {
        format.validate()?;
        let sizes = sizes.unwrap_or_else(|| format.judged_sizes());
        if !(1..=LARGEST_K).contains(sizes.end()) {
            return Err(FormatError::new(format!(
                "--k must end between 1 and {LARGEST_K}"
            )));
        }
        format.can_judge(&sizes)?;
        let protocol = match (layout, protocol) {
            (Layout::Plain, protocol) => protocol.unwrap_or(Protocol::Testlib),
            (Layout::Dmoj, None | Some(Protocol::Testlib)) => Protocol::Testlib,
            (Layout::Kattis | Layout::Icpc, None | Some(Protocol::Kattis)) => Protocol::Kattis,
            _ => {
                return Err(FormatError::new(
                    "this layout has its own protocol; --protocol goes with --layout plain",
                ));
            }
        };
        let inputs = cases::inputs(&format, &sizes);
        Ok(Self {
            limits: ProblemLimits::fitting(&inputs, &format),
            format,
            sizes,
            layout,
            protocol,
            inputs,
        })
    }

    /// Says what the problem holds, in one line.
    pub fn summary(&self) -> String {
        let files = counted(self.inputs.len() as u64, "input file");
        let limits = &self.limits;
        format!(
            "{files} for k = {} to {}; limits: {} s, {} MiB of output",
            self.sizes.start(),
            self.sizes.end(),
            limits.seconds,
            limits.output_mib
        )
    }
}
