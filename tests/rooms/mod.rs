//! Rooms, with real processes and sockets on loopback.

mod languages;
mod limits;
mod prompts;
#[cfg(target_os = "linux")]
mod proxy;
mod restarts;
mod wires;

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::support::Sandbox;

/// It only keeps a failure from hanging.
const PATIENCE: Duration = Duration::from_secs(120);
const SERVE: &str = "serve --json --listen 127.0.0.1:0 --web 127.0.0.1:0 --data rooms --seed 5";

struct Server {
    child: Child,
    lines: SocketAddr,
    web: SocketAddr,
}

impl Server {
    /// With no limit on the rate of lines.
    fn start(sandbox: &Sandbox, flags: &str) -> Self {
        Self::of(sandbox, sandbox.command(&format!("{SERVE} --rate 0 {flags}")))
    }

    fn of(sandbox: &Sandbox, mut command: Command) -> Self {
        let log = fs::File::options().create(true).append(true).open(sandbox.path("log")).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let listening: Value = serde_json::from_str(&first).unwrap();
        assert_eq!(listening["type"], "listening");
        let [lines, web] = ["lines", "web"].map(|door| listening[door].as_str().unwrap().parse().unwrap());
        Self { child, lines, web }
    }

    /// The first of the clients has opened the room, whose code comes with them.
    fn room<const N: usize>(&self, names: [&str; N]) -> (String, [Client; N]) {
        let mut code = String::new();
        let clients = names.map(|name| {
            let mut client = Client::json(self.lines);
            let command =
                if code.is_empty() { format!("open {name}") } else { format!("join {code} {name}") };
            let data = client.must(&command);
            code = data["room"].as_str().unwrap().to_owned();
            client.token = data["token"].as_str().unwrap().to_owned();
            client
        });
        (code, clients)
    }
}

/// As `kill -9` does.
impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

struct Client {
    stream: TcpStream,
    reader: BufReader<TcpStream>,
    token: String,
    pushes: Vec<Value>,
}

impl Client {
    /// A connection on which nothing has been read.
    fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Self {
            reader: BufReader::new(stream.try_clone().unwrap()),
            stream,
            token: String::new(),
            pushes: Vec::new(),
        }
    }

    fn json(address: SocketAddr) -> Self {
        let mut client = Self::connect(address);
        client.until("`join CODE NAME`");
        assert_eq!(client.ask("json")["line"], 1);
        client
    }

    fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.stream.write_all(bytes.as_ref()).unwrap();
    }

    /// `None` once the connection has ended.
    fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        match self.reader.read_line(&mut line) {
            Err(error) if error.kind() != io::ErrorKind::ConnectionReset => panic!("{error}"),
            _ => line.strip_suffix('\n').map(str::to_owned),
        }
    }

    /// All up to and with the first line that has `text`.
    #[track_caller]
    fn until(&mut self, text: &str) -> String {
        let mut read = String::new();
        loop {
            let line = self.line().unwrap_or_else(|| panic!("{text:?} is not in {read:?}"));
            read += &format!("{line}\n");
            if line.contains(text) {
                return read;
            }
        }
    }

    /// The next object, which is also kept if it is a push.
    fn message(&mut self) -> Option<Value> {
        let message: Value = serde_json::from_str(&self.line()?).unwrap();
        if message["seq"].is_u64() {
            self.pushes.push(message.clone());
        }
        Some(message)
    }

    /// The next object that is no push.
    fn reply(&mut self) -> Option<Value> {
        std::iter::from_fn(|| self.message()).find(|message| message["seq"].is_null())
    }

    fn try_to_ask(&mut self, line: &str) -> Option<Value> {
        self.stream.write_all(format!("{line}\n").as_bytes()).ok()?;
        self.reply()
    }

    #[track_caller]
    fn ask(&mut self, line: &str) -> Value {
        self.try_to_ask(line).unwrap()
    }

    #[track_caller]
    fn must(&mut self, line: &str) -> Value {
        let mut reply = self.ask(line);
        assert_eq!(reply["ok"], true, "{line}: {reply}");
        reply["data"].take()
    }

    #[track_caller]
    fn refusal(&mut self, line: &str) -> String {
        let reply = self.ask(line);
        reply["error"]["code"].as_str().unwrap_or_else(|| panic!("{line}: {reply}")).to_owned()
    }

    fn latest(&self) -> &Value {
        self.pushes.last().unwrap()
    }

    fn seq(&self) -> u64 {
        self.latest()["seq"].as_u64().unwrap()
    }

    #[track_caller]
    fn wait_for(&mut self, is_there: impl Fn(&Value) -> bool) {
        while !is_there(self.latest()) {
            self.message().unwrap();
        }
    }

    /// Connects anew, and takes the seat again.
    fn come_back(&mut self, address: SocketAddr) {
        let Self { stream, reader, .. } = Self::json(address);
        (self.stream, self.reader) = (stream, reader);
        self.must(&format!("back {} {}", self.token, self.seq()));
    }

    #[track_caller]
    fn assert_missed_nothing(&self) {
        let numbers: Vec<u64> = self.pushes.iter().map(|push| push["seq"].as_u64().unwrap()).collect();
        assert_eq!(numbers, (numbers[0]..=self.seq()).collect::<Vec<_>>());
    }
}

/// A port that stays the same while servers come and go behind it, and whose connections can be cut.
struct Relay {
    address: SocketAddr,
    state: Arc<Mutex<(SocketAddr, Vec<TcpStream>)>>,
}

impl Relay {
    fn to(server: &Server) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self {
            address: listener.local_addr().unwrap(),
            state: Arc::new(Mutex::new((server.lines, Vec::new()))),
        };
        let state = Arc::clone(&relay.state);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let mut state = state.lock().unwrap();
                let Ok(server) = TcpStream::connect(state.0) else { continue };
                for (from, to) in [(&client, &server), (&server, &client)] {
                    let [mut from, mut to] = [from, to].map(|stream| stream.try_clone().unwrap());
                    to.set_nodelay(true).unwrap();
                    thread::spawn(move || (io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both)));
                }
                state.1.push(client);
            }
        });
        relay
    }

    fn cut(&self) {
        self.state.lock().unwrap().1.drain(..).for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }

    /// No one gets through until `restart` has given the new server.
    fn switch(&self, restart: impl FnOnce() -> Server) -> Server {
        let mut state = self.state.lock().unwrap();
        let server = restart();
        state.0 = server.lines;
        server
    }
}
