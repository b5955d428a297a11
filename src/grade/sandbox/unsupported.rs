//! Takes the sandbox's place on systems other than Linux, where no sandbox can be started.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use super::{REQUIREMENT, Request};
use crate::run::Run;

pub(crate) fn check_support(_confined: bool) -> io::Result<()> {
    Err(io::Error::other(REQUIREMENT))
}

pub(crate) fn serve_if_helper() -> Option<ExitCode> {
    None
}

pub(crate) fn allow_execution(_program: &Path) {}

/// This type has no values, so the compiler knows that its methods are never called.
pub(crate) enum Sandbox {}

impl Sandbox {
    pub fn start(_binary: &Path) -> io::Result<Self> {
        Err(io::Error::other(REQUIREMENT))
    }

    pub fn scratch(&self) -> &Path {
        match *self {}
    }

    pub fn run(&mut self, _request: &Request) -> io::Result<Run> {
        match *self {}
    }
}
