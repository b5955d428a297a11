//! The system calls that a run may make. Any other fails as if the kernel did not have it.
//!
//! These are left out on purpose: sockets that reach anything but each other, signals to other
//! processes, tracing, namespaces, shared memory, and changing a file's mode, owner or times, which
//! Landlock does not guard. A student's program may start threads but no process, so there is no
//! fork bomb to count and nothing to outlive it.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    // Files, which Landlock guards.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_lseek,
    SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_ftruncate, SYS_umask, SYS_copy_file_range, SYS_execve,
    SYS_fsync, SYS_fdatasync,
    // Calls on a socket pair, which is the only kind of socket that a run can make.
    SYS_sendto, SYS_recvfrom, SYS_getsockname,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_mincore, SYS_msync, SYS_membarrier,
    // Waiting.
    SYS_futex, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield, SYS_wait4, SYS_waitid, SYS_restart_syscall,
    // Its own threads and signals.
    SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_rt_sigaction,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_setitimer,
    // Queries about the process, the system and the time.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getgroups,
    SYS_getpgid, SYS_capget, SYS_uname, SYS_sysinfo, SYS_getrandom, SYS_getrusage, SYS_times, SYS_getcpu,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler,
];

/// Older variants of some of those calls, and calls that only this architecture has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename,
    SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_pause, SYS_alarm,
    SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit, SYS_arch_prctl,
];
#[cfg(target_arch = "aarch64")]
const OLDER: &[c_long] = &[SYS_renameat];
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
const OLDER: &[c_long] = &[];

const NAMESPACES: c_int = CLONE_NEWNS
    | CLONE_NEWCGROUP
    | CLONE_NEWUTS
    | CLONE_NEWIPC
    | CLONE_NEWUSER
    | CLONE_NEWPID
    | CLONE_NEWNET;

/// Builds the filter for the calling process. It holds that process's id, so it must be built after
/// the fork.
pub(super) fn filter(compiler: bool) -> Result<BpfProgram, BackendError> {
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> = ALWAYS
        .iter()
        .chain(OLDER)
        .map(|&call| (call, vec![]))
        .collect();
    let mut allow = |call: c_long, argument: u8, test: SeccompCmpOp, values: &[u64]| {
        values.iter().try_for_each(|&value| {
            let condition =
                SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test.clone(), value)?;
            rules
                .entry(call)
                .or_default()
                .push(SeccompRule::new(vec![condition])?);
            Ok(())
        })
    };
    let itself = [u64::from(std::process::id())];
    allow(SYS_kill, 0, Eq, &itself)?;
    allow(SYS_tgkill, 0, Eq, &itself)?;
    allow(SYS_prlimit64, 0, Eq, &[0])?;
    allow(
        SYS_prctl,
        0,
        Eq,
        &[PR_SET_NAME, PR_GET_NAME].map(|option| option as u64),
    )?;
    // `F_SETOWN` is left out because it directs signals at a process, and locks and leases because
    // they could stall other processes.
    allow(
        SYS_fcntl,
        1,
        Eq,
        &[F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL]
            .map(|command| command as u64),
    )?;
    // The type of these constants differs between C libraries, hence the cast.
    let requests = [
        TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX,
    ]
    .map(|request| request as u32);
    allow(SYS_ioctl, 1, Eq, &requests.map(u64::from))?;
    // Python's `asyncio` wakes itself through a socket pair, and Rust learns through one whether an
    // exec failed. Datagram sockets are left out, since they can send to any named socket.
    allow(
        SYS_socketpair,
        1,
        MaskedEq(0xf),
        &[SOCK_STREAM as u64, SOCK_SEQPACKET as u64],
    )?;

    // Before its third version, Landlock lets a file that is opened for reading be truncated.
    let opens = [
        (SYS_openat, 2),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, 1),
    ];
    for (call, flags) in opens {
        allow(call, flags, MaskedEq(O_TRUNC as u64), &[0])?;
        allow(
            call,
            flags,
            MaskedEq(O_ACCMODE as u64),
            &[O_WRONLY as u64, O_RDWR as u64],
        )?;
    }

    let thread = if compiler { 0 } else { CLONE_THREAD };
    allow(
        SYS_clone,
        0,
        MaskedEq((NAMESPACES | thread) as u64),
        &[thread as u64],
    )?;
    #[cfg(target_arch = "x86_64")]
    rules.extend(compiler.then_some((SYS_vfork, vec![])));
    let architecture = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(
        rules,
        SeccompAction::Errno(ENOSYS as u32),
        SeccompAction::Allow,
        architecture,
    )?
    .try_into()
}
