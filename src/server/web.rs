//! HTTP, and the WebSocket at `/ws`, on which a text message is a line.

use std::future::ready;
use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use futures_util::{SinkExt, StreamExt, stream};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::connection::{self, Heard, Wire, not_utf8};
use super::hall::Hall;
use super::limits::{Address, Share, lock};
use super::page;
use crate::language::MAX_LINE;
use crate::protocol::Farewell;
use crate::render::{Code, Error};

/// How long a connection may last without becoming a WebSocket.
const HTTP_TIME: Duration = Duration::from_secs(30);
/// The most bytes in the head of a request, or in a message. A longer message ends its connection.
const MAX_MESSAGE: usize = 16 * MAX_LINE;

#[derive(Clone)]
struct Caller {
    hall: Arc<Hall>,
    address: Address,
    /// The WebSocket takes it over.
    share: Arc<Mutex<Option<Share>>>,
}

pub(super) async fn serve(hall: Arc<Hall>, stream: TcpStream, address: Address) {
    let routes = match hall.connections.take(address) {
        Some(share) => {
            let caller =
                Caller { hall: Arc::clone(&hall), address, share: Arc::new(Mutex::new(Some(share))) };
            page::routes().route("/ws", get(upgrade)).with_state(caller)
        }
        None => {
            Router::new().fallback(|| ready((StatusCode::TOO_MANY_REQUESTS, Farewell::TooMany.to_string())))
        }
    };
    let exchange = http1::Builder::new()
        .max_buf_size(MAX_MESSAGE)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes))
        .with_upgrades();
    hall.stopping.run_until_cancelled(timeout(HTTP_TIME, exchange)).await;
}

async fn upgrade(State(caller): State<Caller>, headers: HeaderMap, socket: WebSocketUpgrade) -> Response {
    let Caller { hall, address, share } = caller;
    if !is_from_a_known_page(&headers, &hall.config.origins) {
        let refusal = "Only this server's own page may connect, or one that `--origin` names.";
        return (StatusCode::FORBIDDEN, refusal).into_response();
    }
    let share = lock(&share).take();
    socket
        .read_buffer_size(MAX_LINE)
        .write_buffer_size(MAX_LINE)
        .max_frame_size(MAX_MESSAGE)
        .max_message_size(MAX_MESSAGE)
        .on_upgrade(move |socket| async move {
            hall.spawn(connection::serve(Arc::clone(&hall), wire(socket), address, share));
        })
}

/// A browser names the page that opens a WebSocket. Other clients name none.
fn is_from_a_known_page(headers: &HeaderMap, origins: &[String]) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    let own = host.into_iter().flat_map(|host| [format!("http://{host}"), format!("https://{host}")]);
    own.chain(origins.iter().cloned()).any(|known| origin.as_bytes().eq_ignore_ascii_case(known.as_bytes()))
}

fn wire(socket: WebSocket) -> impl Wire {
    let messages =
        |text: String| stream::iter(text.split('\n').map(|line| Ok(Message::text(line))).collect::<Vec<_>>());
    socket
        .sink_map_err(io::Error::other)
        .with_flat_map(messages)
        .take_while(|message| ready(message.is_ok()))
        .filter_map(|message| ready(message.ok().and_then(line_of)))
}

fn line_of(message: Message) -> Option<Heard> {
    match message {
        Message::Text(text) => Some(match text.trim_end_matches(['\r', '\n']) {
            line if line.contains('\n') => Err(Error::new(Code::Syntax, "send one line in each message")),
            line => Ok(line.to_owned()),
        }),
        Message::Binary(_) => Some(Err(not_utf8())),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => None,
    }
}
