//! The manual's reverse proxy, in a real nginx. Only Linux has many loopback addresses.

use socket2::{Domain, Socket, Type};
use tungstenite::WebSocket;
use tungstenite::client::IntoClientRequest;

use super::*;
use crate::support::wait_until;

struct Nginx {
    child: Child,
    address: SocketAddr,
}

/// The first block of this `language` in the manual's section on proxies.
fn example(language: &str) -> String {
    let manual = fs::read_to_string("docs/server.md").unwrap();
    let (_, section) = manual.split_once("### A reverse proxy").unwrap();
    let (_, block) = section.split_once(&format!("```{language}\n")).unwrap();
    block.split_once("```").unwrap().0.to_owned()
}

/// A socket with a free port of 127.0.0.`host`.
fn socket_at(host: u8) -> Socket {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from(([127, 0, 0, host], 0)).into()).unwrap();
    socket
}

impl Nginx {
    fn before(server: &Server, sandbox: &Sandbox) -> Self {
        // It never listens, and so only keeps other tests from being given the port.
        let reserved = socket_at(1);
        reserved.set_reuse_address(true).unwrap();
        let address = reserved.local_addr().unwrap().as_socket().unwrap();
        let location = example("nginx").replace("127.0.0.1:7867", &server.web.to_string());
        let kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let folders = kinds.map(|kind| format!("{kind}_temp_path {kind};")).concat();
        let http = format!("access_log off; {folders} server {{ listen {address}; {location} }}");
        sandbox.write(
            "nginx.conf",
            format!("daemon off; master_process off; pid pid; events {{}} http {{ {http} }}"),
        );
        let mut nginx = sandbox.program("nginx");
        nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(sandbox.path(""));
        let nginx = Self { child: nginx.spawn().unwrap(), address };
        wait_until(|| TcpStream::connect(address).is_ok());
        nginx
    }

    /// A connection from 127.0.0.`host`.
    fn connect(&self, host: u8) -> TcpStream {
        let socket = socket_at(host);
        socket.connect(&self.address.into()).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.into()
    }

    /// The WebSocket of a page at 127.0.0.`host`, which claims to be at another address each time.
    fn socket(&self, host: u8) -> Result<WebSocket<TcpStream>, String> {
        let stream = self.connect(host);
        let [high, low] = stream.local_addr().unwrap().port().to_be_bytes();
        let mut request = format!("ws://{}/uno/ws", self.address).into_client_request().unwrap();
        let headers = request.headers_mut();
        headers.insert("Origin", format!("http://{}", self.address).parse().unwrap());
        headers.insert("X-Forwarded-For", format!("127.1.{high}.{low}").parse().unwrap());
        let (mut socket, _) = tungstenite::client(request, stream).map_err(|error| error.to_string())?;
        assert!(next_text(&mut socket).contains("Welcome"));
        Ok(socket)
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn next_text(socket: &mut WebSocket<TcpStream>) -> String {
    let mut messages = std::iter::repeat_with(|| socket.read().unwrap());
    messages.find(tungstenite::Message::is_text).unwrap().to_string()
}

fn ask(socket: &mut WebSocket<TcpStream>, line: &str) -> String {
    socket.send(line.into()).unwrap();
    next_text(socket)
}

#[test]
#[ignore = "needs nginx"]
fn behind_the_proxy_of_the_manual_each_client_has_its_own_limits() {
    let sandbox = Sandbox::new();
    let call = example("sh");
    let flags = call.trim().strip_prefix("uno serve").unwrap();
    let server = Server::start(&sandbox, &format!("{flags} --per-address 2 --guesses 1"));
    let nginx = Nginx::before(&server, &sandbox);
    let (code, _ann) = server.room(["Ann"]);

    let mut browser = nginx.connect(2);
    browser.write_all(b"GET /uno/ HTTP/1.0\r\n\r\n").unwrap();
    assert!(io::read_to_string(browser).unwrap().starts_with("HTTP/1.1 200"));

    let [mut eve, _second] = [3, 3].map(|host| nginx.socket(host).unwrap());
    assert!(nginx.socket(3).unwrap_err().contains("429"));
    assert!((0..4).any(|_| ask(&mut eve, "watch AAAAAA").contains("too many wrong codes")));
    assert!(ask(&mut eve, &format!("join {code} Eve")).contains("too many wrong codes"));

    let mut bob = nginx.socket(4).unwrap();
    assert!(ask(&mut bob, &format!("join {code} Bob")).contains("join"));
}
