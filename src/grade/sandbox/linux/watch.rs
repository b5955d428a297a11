//! Watches a run's time and memory, and ends it at a limit.
#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{
    Pid, PidfdFlags, Signal, WaitId, WaitIdOptions, kill_process_group, pidfd_open, waitid,
};

use super::keyboard::Keyboard;
use crate::run::{Ending, Limits};

/// A run may have this many threads. Java starts a few dozen on a large machine.
const MOST_THREADS: u64 = 512;

#[derive(Default)]
struct Usage {
    time: Duration,
    memory: u64,
    threads: u64,
}

impl Usage {
    fn breach(&self, limits: &Limits) -> Option<Ending> {
        let breaches = [
            (self.memory > limits.memory, Ending::Memory),
            (self.time > limits.time, Ending::Time),
            (self.threads > MOST_THREADS, Ending::Threads),
        ];
        breaches
            .into_iter()
            .find_map(|(breached, ending)| breached.then_some(ending))
    }

    /// Adds the usage of a process, if it is in `group`.
    fn add(&mut self, process: &str, group: u32) -> Option<()> {
        let stat = std::fs::read(format!("/proc/{process}/stat")).ok()?;
        // The name before the last parenthesis may hold anything. Fields count from 1, as in
        // proc(5).
        let fields: Vec<&str> = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?)
            .ok()?
            .split_whitespace()
            .collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        (field(5)? == u64::from(group)).then_some(())?;
        self.time += Duration::from_secs(field(14)? + field(15)?) / clock_ticks_per_second() as u32;
        self.threads += field(20)?;
        self.memory += field(24)? * page_size() as u64;
        Some(())
    }

    fn of(group: u32, may_fork: bool) -> Self {
        let mut usage = Self::default();
        if may_fork {
            let names = std::fs::read_dir("/proc")
                .into_iter()
                .flatten()
                .flatten()
                .filter_map(|entry| entry.file_name().into_string().ok());
            names
                .filter(|name| name.parse::<u32>().is_ok())
                .for_each(|process| _ = usage.add(&process, group));
        } else if usage.add(&group.to_string(), group).is_some() && usage.memory == 0 {
            // A first thread that has exited shows no memory, but the others still do.
            let threads = std::fs::read_dir(format!("/proc/{group}/task"))
                .into_iter()
                .flatten()
                .flatten();
            let memory = threads.map(|thread| {
                let mut own = Self::default();
                own.add(
                    &format!("{group}/task/{}", thread.file_name().display()),
                    group,
                );
                own.memory
            });
            usage.memory = memory.max().unwrap_or(0);
        }
        usage
    }
}

/// Waits until the child exits or breaks a limit. The child leads its own process group, and the
/// whole group is killed afterwards.
pub(super) fn until_it_ends(
    child: Child,
    limits: &Limits,
    may_fork: bool,
    mut keyboard: Option<Keyboard<'_>>,
) -> io::Result<Ending> {
    let (pid, started, requests) = (Pid::from_child(&child), Instant::now(), io::stdin());
    let exit = pidfd_open(pid, PidfdFlags::empty()).ok();
    // The grader sends nothing during a run, so any event on its pipe means that it has died.
    let mut watched = vec![PollFd::new(&requests, PollFlags::IN)];
    watched.extend(exit.iter().map(|exit| PollFd::new(exit, PollFlags::IN)));
    let breach = loop {
        let milliseconds = match &mut keyboard {
            Some(keyboard) if keyboard.has_more() => {
                keyboard.look_at(child.id());
                1
            }
            // Scanning all processes costs more than checking one, so it is done less often.
            _ if may_fork => 50,
            _ => 10,
        };
        let _ = poll(
            &mut watched,
            Some(&Timespec {
                tv_sec: 0,
                tv_nsec: milliseconds * 1_000_000,
            }),
        );
        // The child is not reaped yet, so that its id still names its process group.
        if !matches!(
            waitid(
                WaitId::Pid(pid),
                WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT
            ),
            Ok(None)
        ) {
            break None;
        }
        let out_of_time = started.elapsed() > limits.wall_time || !watched[0].revents().is_empty();
        if let Some(breach) = Usage::of(child.id(), may_fork)
            .breach(limits)
            .or(out_of_time.then_some(Ending::WallTime))
        {
            break Some(breach);
        }
    };
    let _ = kill_process_group(pid, Signal::KILL);
    let (status, usage) = reap(pid)?;
    Ok(breach
        .or(usage.breach(limits))
        .unwrap_or_else(|| Ending::of(status)))
}

fn reap(pid: Pid) -> io::Result<(ExitStatus, Usage)> {
    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let (mut status, mut used) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are to live values of the types that the call fills in.
    if unsafe { libc::wait4(pid.as_raw_pid(), &raw mut status, 0, &raw mut used) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    let usage = Usage {
        time: duration(used.ru_utime) + duration(used.ru_stime),
        memory: used.ru_maxrss as u64 * 1024,
        threads: 0,
    };
    Ok((ExitStatus::from_raw(status), usage))
}
