//! The servers under load, each a process of its own.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use futures_util::StreamExt;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio_util::codec::{Framed, LinesCodec};

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub struct Server {
    pub address: SocketAddr,
    child: Child,
    _folder: Option<TempDir>,
}

impl Server {
    pub fn uno(has_folder: bool) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_uno"));
        command
            .args("serve --json --listen 127.0.0.1:0 --web off --per-address 0 --rate 0 --seed 1".split(' '));
        // Beside the build, since the system's own temporary folder may be no disk.
        let folder = has_folder.then(|| TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        command.arg("--data").arg(folder.as_ref().map_or("off".as_ref(), TempDir::path));
        Self::start(&mut command, folder)
    }

    pub fn echo() -> Self {
        Self::start(Command::new(env::current_exe().unwrap()).arg("echo"), None)
    }

    fn start(command: &mut Command, folder: Option<TempDir>) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let listening: Value = serde_json::from_str(&first).unwrap();
        Self { address: listening["lines"].as_str().unwrap().parse().unwrap(), child, _folder: folder }
    }

    fn proc(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap()
    }

    pub fn peak_kb(&self) -> f64 {
        self.proc("status")
            .split("VmHWM:")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap()
            .parse()
            .unwrap()
    }

    /// User and system time so far.
    pub fn cpu(&self) -> Duration {
        let stat = self.proc("stat");
        let times = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2);
        TICK * times.map(|ticks| ticks.parse::<u32>().unwrap()).sum()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

pub async fn serve_echoes() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{}", json!({"lines": listener.local_addr().unwrap()}));
    while let Ok((stream, _)) = listener.accept().await {
        stream.set_nodelay(true).unwrap();
        let (answers, lines) = Framed::new(stream, LinesCodec::new()).split();
        tokio::spawn(lines.forward(answers));
    }
}

pub fn allow_all_descriptors() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
}
