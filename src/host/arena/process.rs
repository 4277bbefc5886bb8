//! A child process that cannot hang us, grow our memory or outlive us.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::allowance::Allowance;
use super::stderr::Stderr;
use super::{Program, Terms};
use crate::bots::interrupt::Interrupt;

/// Errors are `TimedOut`, `Interrupted`, `InvalidData` for a line too long, and any other for a death.
pub(super) struct Process {
    child: Child,
    /// Leads the child's process group. If we die, its input ends, and it kills the group after the grace.
    warden: Child,
    stdin: Option<ChildStdin>,
    stdout: ChildStdout,
    stderr: Stderr,
    unread: Vec<u8>,
    input_ended: Option<Instant>,
    /// What the child had started by the time that its input ended.
    descendants: Vec<Pid>,
    interrupt: Interrupt,
}

impl Process {
    pub(super) fn spawn(program: &Program, interrupt: Interrupt) -> io::Result<Self> {
        let mut warden = Command::new("/bin/sh")
            .args(["-c", &format!("read _; sleep {}; kill -s KILL 0", Terms::GRACE.as_secs())])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let spawned = Command::new(&program.words[0])
            .args(&program.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .process_group(Pid::from_child(&warden).as_raw_nonzero().get())
            .spawn();
        let mut child = spawned.inspect_err(|_| drop(warden.kill().and_then(|()| warden.wait())))?;
        let label = program.terms.shows_stderr.then(|| program.name.clone());
        let process = Self {
            stdin: child.stdin.take(),
            stdout: child.stdout.take().ok_or(ErrorKind::BrokenPipe)?,
            stderr: Stderr::new(child.stderr.take(), label),
            child,
            warden,
            unread: Vec::new(),
            input_ended: None,
            descendants: Vec::new(),
            interrupt,
        };
        let optional =
            [process.stdin.as_ref().map(AsFd::as_fd), process.stderr.pipe.as_ref().map(AsFd::as_fd)];
        for pipe in optional.into_iter().flatten().chain([process.stdout.as_fd()]) {
            rustix::io::ioctl_fionbio(pipe, true)?;
        }
        Ok(process)
    }

    pub(super) fn send(&mut self, mut bytes: &[u8], allowance: &mut Allowance) -> io::Result<()> {
        while !bytes.is_empty() {
            match self.stdin.as_mut().ok_or(ErrorKind::BrokenPipe)?.write(bytes) {
                Ok(written) => bytes = &bytes[written..],
                Err(error) if is_transient(&error) => self.wait_for(PollFlags::OUT, allowance)?,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The next line that is not blank, which may have `longest` bytes.
    pub(super) fn receive(&mut self, longest: usize, allowance: &mut Allowance) -> io::Result<Vec<u8>> {
        /// A quick bot answers sooner than we could sleep and be woken, so for this long we only give way to it.
        const EAGERNESS: Duration = Duration::from_micros(60);

        let asked = Instant::now();
        loop {
            self.unread.drain(..self.unread.len() - self.unread.trim_ascii_start().len());
            match self.unread.iter().take(longest + 1).position(|&byte| byte == b'\n') {
                Some(end) => {
                    if self.stderr.is_passed_on() {
                        self.stderr.drain();
                    }
                    return Ok(self.unread.drain(..=end).collect());
                }
                None if self.unread.len() > longest => return Err(ErrorKind::InvalidData.into()),
                None if asked.elapsed() < EAGERNESS => std::thread::yield_now(),
                None => self.wait_for(PollFlags::IN, allowance)?,
            }
            let mut chunk = [0; 1024];
            match self.stdout.read(&mut chunk) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(read) => self.unread.extend(&chunk[..read]),
                Err(error) if is_transient(&error) => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// Waits until the child's input has room (`OUT`) or its output has bytes (`IN`).
    fn wait_for(&mut self, flags: PollFlags, allowance: &mut Allowance) -> io::Result<()> {
        let mut dead = false;
        loop {
            if self.interrupt.is_raised() {
                return Err(ErrorKind::Interrupted.into());
            }
            let wait = allowance.spend().ok_or(ErrorKind::TimedOut)?;
            let timeout = Timespec { tv_sec: 0, tv_nsec: wait.subsec_nanos() as _ };
            let stdin = self.stdin.as_ref().filter(|_| flags == PollFlags::OUT);
            let mut pipes =
                vec![PollFd::from_borrowed_fd(stdin.map_or(self.stdout.as_fd(), AsFd::as_fd), flags)];
            pipes.extend(self.stderr.pipe.as_ref().map(|stderr| PollFd::new(stderr, PollFlags::IN)));
            if poll(&mut pipes, Some(&timeout)).is_ok() && !pipes[0].revents().is_empty() {
                return Ok(());
            }
            if dead {
                return Err(ErrorKind::UnexpectedEof.into());
            }
            self.stderr.drain();
            // A grandchild may keep the pipes open after a death. One more look follows, for an answer written just before the death.
            dead = self.child.try_wait()?.is_some();
        }
    }

    /// The end of what the child has written to standard error.
    pub(super) fn stderr(&mut self) -> String {
        self.stderr.tail()
    }

    /// Closes the child's input, which tells it to stop, and returns when that was first done.
    pub(super) fn end_input(&mut self) -> Instant {
        if self.input_ended.is_none() && matches!(self.child.try_wait(), Ok(None)) {
            self.descendants = descendants(Pid::from_child(&self.child));
        }
        self.stdin = None;
        *self.input_ended.get_or_insert_with(Instant::now)
    }

    pub(super) const fn has_input_ended(&self) -> bool {
        self.input_ended.is_some()
    }

    /// Ends the child's input, and gives it `grace` from that moment to exit.
    pub(super) fn finish(&mut self, grace: Duration) -> Option<ExitStatus> {
        let deadline = self.end_input() + grace;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => {}
                status => return status.ok().flatten(),
            }
            // A full pipe would keep it from finishing.
            self.stderr.drain();
            let _ = self.stdout.read(&mut [0; 1 << 14]);
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Kills the child and all that it started.
    pub(super) fn kill(&mut self) {
        if self.warden.stdin.is_none() {
            return;
        }
        // The list may be stale if the input ended long ago, and a process number is used again in time.
        let is_recent = self.end_input().elapsed() <= 2 * Terms::GRACE;
        // Each of these fails only for a process that is already gone.
        let _ = kill_process_group(Pid::from_child(&self.warden), Signal::KILL);
        for &descendant in self.descendants.iter().filter(|_| is_recent) {
            let _ = kill_process(descendant, Signal::KILL);
        }
        let _ = self.child.kill().and_then(|()| self.child.wait());
        let _ = self.warden.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.finish(Terms::GRACE);
        self.kill();
    }
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

/// The descendants of `root` where `/proc` lists them, which finds those that left its process group.
fn descendants(root: Pid) -> Vec<Pid> {
    let mut found = vec![root];
    let mut next = 0;
    while let Some(parent) = found.get(next) {
        let threads =
            std::fs::read_dir(format!("/proc/{}/task", parent.as_raw_nonzero())).into_iter().flatten();
        for list in
            threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("children")).ok())
        {
            found.extend(list.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)));
        }
        next += 1;
    }
    found.split_off(1)
}
