//! Runs untrusted programs, compilers too, under limits.
//!
//! The sandbox is the only part of the grader that needs Linux, and this file is its only gate. The
//! rest of the grader builds on every system, and so do its tests.

mod request;

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "unsupported.rs")]
mod system;

pub(crate) use request::{Access, Request};
pub(crate) use system::{Sandbox, allow_execution, check_support, serve_if_helper};

/// What a user is told on a system that cannot run the sandbox.
const REQUIREMENT: &str = "`tromino grade` needs Linux 5.13 or later, with Landlock and seccomp turned on, \
                           to run students' programs safely; on Windows, WSL2 will do";
