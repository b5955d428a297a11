//! Gives a run its input a line at a time, as a person at a keyboard would.
//!
//! A program that makes a new `Scanner` for each number loses whatever the last one had read ahead.
//! At a keyboard there is nothing to read ahead, so its author never noticed.

use std::io::{self, PipeReader, PipeWriter, Write};
use std::str::SplitInclusive;

use rustix::io::ioctl_fionread;

pub(super) struct Keyboard<'t> {
    /// The pipe is closed after the last line, so that the program sees the end of its input.
    pipe: Option<PipeWriter>,
    lines: std::iter::Peekable<SplitInclusive<'t, char>>,
    was_idle: bool,
}

impl<'t> Keyboard<'t> {
    /// Returns the keyboard, and the end of the pipe that the program reads.
    pub fn new(input: &'t str) -> io::Result<(Self, PipeReader)> {
        let (reader, writer) = io::pipe()?;
        let mut keyboard = Self {
            pipe: Some(writer),
            lines: input.split_inclusive('\n').peekable(),
            was_idle: false,
        };
        keyboard.type_a_line();
        Ok((keyboard, reader))
    }

    pub fn has_more(&self) -> bool {
        self.pipe.is_some()
    }

    /// Types the next line once the last one has been read and all the process's threads were
    /// asleep at two calls in a row.
    pub fn look_at(&mut self, process: u32) {
        let is_read = self
            .pipe
            .as_ref()
            .is_some_and(|pipe| ioctl_fionread(pipe) == Ok(0));
        let is_idle = is_read && is_asleep(process);
        if std::mem::replace(&mut self.was_idle, is_idle) && is_idle {
            self.was_idle = false;
            self.type_a_line();
        }
    }

    fn type_a_line(&mut self) {
        let typed = self
            .pipe
            .as_mut()
            .zip(self.lines.next())
            .map(|(pipe, line)| pipe.write_all(line.as_bytes()));
        if !matches!(typed, Some(Ok(()))) || self.lines.peek().is_none() {
            self.pipe = None;
        }
    }
}

fn is_asleep(process: u32) -> bool {
    let mut threads = std::fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    // A thread's state follows its name, which ends at the last parenthesis.
    threads.all(|thread| {
        let stat = std::fs::read(thread.path().join("stat")).unwrap_or_default();
        !matches!(
            stat.rsplit(|&byte| byte == b')').next(),
            Some([b' ', b'R' | b'D', ..])
        )
    })
}
