//! Confines a child between fork and exec: it sets the limits, drops all capabilities, and applies
//! Landlock and seccomp.
#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{
    Resource, Rlimit, Signal, getrlimit, set_parent_process_death_signal, setrlimit, setsid,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{Access, Request, syscalls};
use crate::run::Limits;

const NEWEST_ABI: ABI = ABI::V6;
const LARGEST_STACK: u64 = 64 << 20;

/// Whether the kernel has both Landlock and seccomp.
pub(super) fn is_supported() -> bool {
    required_ruleset().and_then(Ruleset::create).is_ok()
        && rustix::thread::secure_computing_mode().is_ok()
}

pub(super) fn prepare(command: &mut Command, request: &Request) -> io::Result<()> {
    let mut guards = match &request.access {
        None => None,
        Some(access) => Some((
            ruleset(access, &request.folder).map_err(io::Error::other)?,
            access.compiler,
        )),
    };
    let limits = request.limits;
    let confine = move || {
        setsid()?;
        set_parent_process_death_signal(Some(Signal::KILL))?;
        limit(&limits)?;
        let Some((ruleset, compiler)) = guards.take() else {
            return Ok(());
        };
        // Whatever the teacher's shell left open is closed at the exec.
        // SAFETY: the call takes only integers, and closes nothing before then.
        unsafe {
            libc::syscall(
                libc::SYS_close_range,
                3,
                u32::MAX,
                libc::CLOSE_RANGE_CLOEXEC,
            )
        };
        // Root keeps its user id, so that a toolchain in its home stays readable, but none of its
        // powers.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets {
                effective: none,
                permitted: none,
                inheritable: none,
            },
        )?;
        ruleset.restrict_self().map_err(io::Error::other)?;
        seccompiler::apply_filter(&syscalls::filter(compiler).map_err(io::Error::other)?)
            .map_err(io::Error::other)
    };
    // SAFETY: the helper has one thread, so no lock is held at the fork and the child may allocate.
    unsafe { command.pre_exec(confine) };
    Ok(())
}

/// Sets the resource limits. Memory is not among them, and `watch` checks it instead: a cap on
/// address space breaks Java and Node, and makes running out of memory look like a crash.
fn limit(limits: &Limits) -> io::Result<()> {
    let wanted = [
        (Resource::Cpu, limits.time.as_secs() + 2),
        (Resource::Fsize, limits.output + 1),
        (Resource::Nofile, 256),
        (Resource::Core, 0),
    ];
    for (resource, most) in wanted {
        let most = Some(
            getrlimit(resource)
                .maximum
                .map_or(most, |allowed| allowed.min(most)),
        );
        setrlimit(
            resource,
            Rlimit {
                current: most,
                maximum: most,
            },
        )?;
    }
    // Recursive programs often raise their own stack limit, so the hard limit is left alone. The
    // stack still counts as memory.
    let maximum = getrlimit(Resource::Stack).maximum;
    let current = Some(
        LARGEST_STACK
            .min(limits.memory / 2)
            .min(maximum.unwrap_or(u64::MAX)),
    );
    Ok(setrlimit(Resource::Stack, Rlimit { current, maximum })?)
}

/// The first version of Landlock is required. Later ones add to what the system call filter does.
fn required_ruleset() -> Result<Ruleset, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))
}

fn ruleset(access: &Access, folder: &Path) -> Result<RulesetCreated, RulesetError> {
    let files = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    let folders = AccessFs::ReadDir | AccessFs::MakeDir | AccessFs::RemoveDir | AccessFs::Refer;
    let own = files | folders | AccessFs::MakeReg | AccessFs::RemoveFile;
    required_ruleset()?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(NEWEST_ABI))?
        .scope(Scope::from_all(NEWEST_ABI))?
        .create()?
        .add_rules(path_beneath_rules(
            &access.readable,
            AccessFs::from_read(NEWEST_ABI),
        ))?
        .add_rules(path_beneath_rules(["/dev/null"], files))?
        .add_rules(path_beneath_rules([folder], own))
}
