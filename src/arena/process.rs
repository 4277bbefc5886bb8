//! A child process that cannot hang us, grow our memory or outlive us.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use crate::interrupt::Interrupt;
use crate::language::MAX_LINE;

/// How much of the end of standard error is kept.
const STDERR_TAIL: usize = 2048;
/// How often a wait looks for an interrupt, or for a death that left the pipes open in a grandchild.
const GLANCE: Duration = Duration::from_millis(20);
/// How long a process has to exit by itself once its input has ended.
const GRACE: Duration = Duration::from_millis(300);

/// Errors are `TimedOut`, `Interrupted`, `InvalidData` for a line too long, and any other for a death.
pub(super) struct Process {
    child: Child,
    /// Leads the child's process group and kills it when our end of a pipe closes, which happens even
    /// if we are killed ourselves.
    warden: Child,
    stdin: Option<ChildStdin>,
    stdout: ChildStdout,
    stderr: Option<ChildStderr>,
    unread: Vec<u8>,
    stderr_tail: VecDeque<u8>,
    interrupt: Interrupt,
}

impl Process {
    pub(super) fn spawn(words: &[String], interrupt: Interrupt) -> io::Result<Self> {
        let mut warden = Command::new("/bin/sh")
            .args(["-c", "read _; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let spawned = Command::new(&words[0])
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .process_group(Pid::from_child(&warden).as_raw_nonzero().get())
            .spawn();
        let mut child = spawned.inspect_err(|_| drop(warden.wait()))?;
        let (stdin, stderr) = (child.stdin.take(), child.stderr.take());
        let stdout = child.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        let (unread, stderr_tail) = (Vec::new(), VecDeque::new());
        let process = Self { child, warden, stdin, stdout, stderr, unread, stderr_tail, interrupt };
        let optional = [process.stdin.as_ref().map(AsFd::as_fd), process.stderr.as_ref().map(AsFd::as_fd)];
        for pipe in optional.into_iter().flatten().chain([process.stdout.as_fd()]) {
            rustix::io::ioctl_fionbio(pipe, true)?;
        }
        Ok(process)
    }

    pub(super) fn send(&mut self, mut bytes: &[u8], deadline: Instant) -> io::Result<()> {
        while !bytes.is_empty() {
            match self.stdin.as_mut().ok_or(ErrorKind::BrokenPipe)?.write(bytes) {
                Ok(written) => bytes = &bytes[written..],
                Err(error) if is_transient(&error) => self.wait_for(PollFlags::OUT, deadline)?,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The next line that is not blank.
    pub(super) fn receive(&mut self, deadline: Instant) -> io::Result<Vec<u8>> {
        loop {
            self.unread.drain(..self.unread.len() - self.unread.trim_ascii_start().len());
            match self.unread.iter().take(MAX_LINE + 1).position(|&byte| byte == b'\n') {
                Some(end) => return Ok(self.unread.drain(..=end).collect()),
                None if self.unread.len() > MAX_LINE => return Err(ErrorKind::InvalidData.into()),
                None => self.wait_for(PollFlags::IN, deadline)?,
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
    fn wait_for(&mut self, flags: PollFlags, deadline: Instant) -> io::Result<()> {
        let mut dead = false;
        loop {
            if self.interrupt.is_raised() {
                return Err(ErrorKind::Interrupted.into());
            }
            let left = deadline.checked_duration_since(Instant::now()).ok_or(ErrorKind::TimedOut)?;
            let timeout = Timespec { tv_sec: 0, tv_nsec: left.min(GLANCE).subsec_nanos() as _ };
            let stdin = self.stdin.as_ref().filter(|_| flags == PollFlags::OUT);
            let mut pipes =
                vec![PollFd::from_borrowed_fd(stdin.map_or(self.stdout.as_fd(), AsFd::as_fd), flags)];
            pipes.extend(self.stderr.as_ref().map(|stderr| PollFd::new(stderr, PollFlags::IN)));
            if poll(&mut pipes, Some(&timeout)).is_ok() && !pipes[0].revents().is_empty() {
                return Ok(());
            }
            if dead {
                return Err(ErrorKind::UnexpectedEof.into());
            }
            self.drain_stderr();
            // One more look follows, for an answer written just before the death.
            dead = self.child.try_wait()?.is_some();
        }
    }

    /// Reads at most a pipe's worth, so that a flood cannot keep us here.
    fn drain_stderr(&mut self) {
        let Some(stderr) = &mut self.stderr else { return };
        let mut chunk = Vec::new();
        if matches!(stderr.take(1 << 16).read_to_end(&mut chunk), Ok(0)) {
            self.stderr = None;
        }
        self.stderr_tail.extend(&chunk[chunk.len().saturating_sub(STDERR_TAIL)..]);
        self.stderr_tail.drain(..self.stderr_tail.len().saturating_sub(STDERR_TAIL));
    }

    pub(super) fn stderr(&mut self) -> String {
        self.drain_stderr();
        String::from_utf8_lossy(self.stderr_tail.make_contiguous()).into_owned()
    }

    /// Ends the child's input, and gives it `grace` to exit.
    pub(super) fn finish(&mut self, grace: Duration) -> Option<ExitStatus> {
        self.stdin = None;
        let deadline = Instant::now() + grace;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => self.drain_stderr(),
                status => return status.ok().flatten(),
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Kills the child and all that it started, after letting it finish if it is `trusted` to.
    pub(super) fn stop(&mut self, trusted: bool) {
        if self.warden.stdin.is_none() {
            return;
        }
        let running = matches!(self.child.try_wait(), Ok(None));
        let strays = if running { descendants(Pid::from_child(&self.child)) } else { Vec::new() };
        if trusted {
            self.finish(GRACE);
        }
        // Each of these fails only for a process that is already gone.
        let _ = kill_process_group(Pid::from_child(&self.warden), Signal::KILL);
        strays.into_iter().for_each(|stray| _ = kill_process(stray, Signal::KILL));
        let _ = self.child.kill().and_then(|()| self.child.wait());
        let _ = self.warden.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop(true);
    }
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

/// The descendants of `root` where `/proc` lists them, which finds those that left its process group.
fn descendants(root: Pid) -> Vec<Pid> {
    let (mut found, mut next) = (vec![root], 0);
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
