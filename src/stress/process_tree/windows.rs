//! A program and whatever it starts, none of which outlives its run or a Ctrl-C.
//!
//! They belong to a job object. We hold the only handle to the job, and Windows kills the job's
//! processes when that handle closes, so they end even if we are killed outright.
#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::null;

use windows_sys::Win32::Foundation::{FALSE, HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, OpenThread, ResumeThread, THREAD_SUSPEND_RESUME,
};
use windows_sys::core::BOOL;

/// Starts programs, one at a time, in its job.
pub(super) struct Launcher {
    job: OwnedHandle,
}

impl Launcher {
    pub fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the call returns a new handle or null.
        let job = unsafe { owned(CreateJobObjectW(null(), null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // Without the second flag, a crashed program waits behind a dialog box and seems to hang.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the job is open, and the pointer and size are those of the structure that the
        // class names.
        check(unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(Self { job })
    }

    /// The program is suspended until it is in the job, so that it cannot start a child outside it.
    pub fn start(&self, mut command: Command) -> io::Result<ProcessTree<'_>> {
        let tree = ProcessTree {
            child: command.creation_flags(CREATE_SUSPENDED).spawn()?,
            job: &self.job,
        };
        // SAFETY: both handles are open.
        check(unsafe {
            AssignProcessToJobObject(self.job.as_raw_handle(), tree.child.as_raw_handle())
        })?;
        resume(&tree.child)?;
        Ok(tree)
    }
}

/// A running program and its descendants. Dropping the tree kills them all.
pub(super) struct ProcessTree<'a> {
    child: Child,
    job: &'a OwnedHandle,
}

impl ProcessTree<'_> {
    /// Returns the exit status, or `None` while the program runs.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }
}

impl Drop for ProcessTree<'_> {
    fn drop(&mut self) {
        // SAFETY: the job is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // The program is not in the job if assigning it failed.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Lets a suspended process run. `Child` does not give out its thread, so the system's list is
/// searched.
fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: the call takes only integers, and returns a new handle or the invalid one.
    let threads = unsafe { owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) }?;
    let mut entry = THREADENTRY32 {
        dwSize: size_of::<THREADENTRY32>() as u32,
        ..THREADENTRY32::default()
    };
    // SAFETY: the list is open, and the entry states its own size.
    check(unsafe { Thread32First(threads.as_raw_handle(), &raw mut entry) })?;
    while entry.th32OwnerProcessID != child.id() {
        // SAFETY: the list is open, and the entry states its own size.
        check(unsafe { Thread32Next(threads.as_raw_handle(), &raw mut entry) })?;
    }
    // SAFETY: the call takes only integers, and returns a new handle or null.
    let thread = unsafe { owned(OpenThread(THREAD_SUSPEND_RESUME, FALSE, entry.th32ThreadID)) }?;
    // SAFETY: the thread is open.
    if unsafe { ResumeThread(thread.as_raw_handle()) } == u32::MAX {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

fn check(succeeded: BOOL) -> io::Result<()> {
    if succeeded == FALSE {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}

/// # Safety
///
/// `handle` must be null, invalid, or an open handle that nothing else closes.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the caller gives the open handle to us.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}
