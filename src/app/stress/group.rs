//! A program and whatever it starts, none of which outlives its run or a Ctrl-C.
//!
//! On Unix they get a process group of their own, so that all can be killed at once. The terminal's Ctrl-C
//! then reaches only us, and we pass it on. Elsewhere the console ends them all by itself.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// Holds back the signals that would end us while a program runs.
#[derive(Default)]
pub(super) struct Interrupts {
    /// The number of one that came, or 0.
    signal: Arc<AtomicUsize>,
    /// While this is set, a signal ends us at once.
    is_idle: Arc<AtomicBool>,
}

impl Interrupts {
    pub fn watch() -> io::Result<Self> {
        let interrupts = Self { is_idle: Arc::new(true.into()), ..Self::default() };
        #[cfg(unix)]
        for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
            signal_hook::flag::register_conditional_default(signal, interrupts.is_idle.clone())?;
            signal_hook::flag::register_usize(signal, interrupts.signal.clone(), signal as usize)?;
        }
        Ok(interrupts)
    }
}

pub(super) struct Group<'i> {
    child: Child,
    interrupts: &'i Interrupts,
}

impl<'i> Group<'i> {
    pub fn start(mut command: Command, interrupts: &'i Interrupts) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        interrupts.is_idle.store(false, Ordering::SeqCst);
        command.spawn().map(|child| Self { child, interrupts })
    }

    /// `None` while the program runs. After an interrupt it fails, and dropping the group then ends us.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        match self.interrupts.signal.load(Ordering::SeqCst) {
            0 => self.child.try_wait(),
            _ => Err(io::ErrorKind::Interrupted.into()),
        }
    }
}

impl Drop for Group<'_> {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill().and_then(|()| self.child.wait());
        self.interrupts.is_idle.store(true, Ordering::SeqCst);
        #[cfg(unix)]
        if let signal @ 1.. = self.interrupts.signal.load(Ordering::SeqCst) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}
