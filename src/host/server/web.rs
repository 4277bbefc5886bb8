//! HTTP: who is asking, and whether they may have the page or the WebSocket at `/ws`.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{Query, Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use futures_util::StreamExt;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use serde::Deserialize;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use tokio_util::io::InspectReader;
use tokio_util::sync::CancellationToken;
use tower_http::compression::CompressionLayer;

use super::hall::Hall;
use super::limits::{Address, ByteLimit, Share, lock};
use super::page;
use super::websocket::{self, MAX_MESSAGE};
use crate::output::protocol::Farewell;

/// How long a connection may last without becoming a WebSocket.
const HTTP_TIME: Duration = Duration::from_secs(30);

/// The other end of a connection.
#[derive(Clone)]
enum Peer {
    Client(Caller),
    /// It is trusted to name the client of each request.
    Proxy(IpAddr),
}

/// The client that a request is from.
#[derive(Clone)]
struct Caller {
    address: Address,
    /// `None` if the address has too many connections. A WebSocket takes it over.
    share: Arc<Mutex<Option<Share>>>,
}

/// What the requests of one connection share.
#[derive(Clone)]
struct Context {
    hall: Arc<Hall>,
    peer: Peer,
    /// Cancelled when too many bytes have come.
    flooded: CancellationToken,
}

#[derive(Deserialize)]
struct QrQuery {
    link: String,
}

impl Caller {
    fn new(hall: &Hall, ip: IpAddr) -> Self {
        let address = ip.into();
        Self { address, share: Arc::new(Mutex::new(hall.connections.take(address))) }
    }
}

pub(super) async fn serve(
    hall: Arc<Hall>,
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    ip: IpAddr,
) {
    let peer = match is_among(ip, &hall.config.proxies) {
        true => Peer::Proxy(ip),
        false => Peer::Client(Caller::new(&hall, ip)),
    };
    let flooded = CancellationToken::new();
    let limit = ByteLimit::new(hall.config.limits.rate, flooded.clone());
    let stream = InspectReader::new(stream, move |bytes| limit.count(bytes));
    let context = Context { hall: Arc::clone(&hall), peer, flooded: flooded.clone() };
    let routes = axum::Router::new()
        .route("/qr.svg", get(qr_code))
        .route("/words", get(super::words::words))
        .fallback(get(page::file))
        .layer(CompressionLayer::new())
        .route("/ws", get(upgrade))
        .layer(from_fn_with_state(context.clone(), admit))
        .with_state(context);
    let exchange = http1::Builder::new()
        .max_buf_size(MAX_MESSAGE)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes))
        .with_upgrades();
    let exchange = flooded.run_until_cancelled(timeout(HTTP_TIME, exchange));
    hall.stopping.run_until_cancelled(exchange).await;
}

/// Gives a request its [`Caller`], or refuses it.
async fn admit(
    State(Context { hall, peer, .. }): State<Context>,
    mut request: Request,
    next: Next,
) -> Response {
    let caller = match peer {
        Peer::Client(caller) => caller,
        Peer::Proxy(ip) => Caller::new(&hall, forwarded_for(ip, request.headers(), &hall.config.proxies)),
    };
    if lock(&caller.share).is_none() {
        return (StatusCode::TOO_MANY_REQUESTS, Farewell::TooMany.to_string()).into_response();
    }
    request.extensions_mut().insert(caller);
    next.run(request).await
}

fn is_among(ip: IpAddr, proxies: &[IpAddr]) -> bool {
    proxies.iter().any(|proxy| proxy.to_canonical() == ip.to_canonical())
}

/// Each proxy adds its own peer to the end of the header. All before the last stranger may be forged.
fn forwarded_for(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let values = headers.get_all("x-forwarded-for").iter();
    let entries = values.flat_map(|value| value.as_bytes().split(|&byte| byte == b','));
    let mut client = peer;
    for ip in entries.rev().map_while(ip_of) {
        if !is_among(client, proxies) {
            break;
        }
        client = ip;
    }
    client
}

/// Some proxies write the port too.
fn ip_of(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|address: SocketAddr| address.ip())).ok()
}

/// Only the page knows its own address, since a proxy may stand between.
async fn qr_code(
    State(Context { hall, .. }): State<Context>,
    Extension(caller): Extension<Caller>,
    Query(QrQuery { link }): Query<QrQuery>,
) -> Result<Response, StatusCode> {
    let permit = hall.queues.lookups.wait(None, Some(caller.address)).await;
    let drawing = spawn_blocking(move || {
        let _permit = permit;
        page::qr_code(&link)
    });
    drawing.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

async fn upgrade(
    State(Context { hall, flooded, .. }): State<Context>,
    Extension(Caller { address, share }): Extension<Caller>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_from_a_known_page(&headers, &hall.config.origins) {
        let refusal = "Only this server's own page may connect, or one that `--origin` names.";
        return (StatusCode::FORBIDDEN, refusal).into_response();
    }
    let share = lock(&share).take();
    websocket::bounded(upgrade).on_upgrade(move |socket| async move {
        let (sink, messages) = socket.split();
        let serving = websocket::serve(Arc::clone(&hall), sink, messages, address, share);
        hall.spawn(async move {
            flooded.run_until_cancelled(serving).await;
        });
    })
}

/// A browser names the page that opens a WebSocket. Other clients name none.
fn is_from_a_known_page(headers: &HeaderMap, origins: &[String]) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    let own = host.into_iter().flat_map(|host| [format!("http://{host}"), format!("https://{host}")]);
    own.chain(origins.iter().cloned()).any(|known| origin.as_bytes().eq_ignore_ascii_case(known.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_trusted_proxy_wrote_is_believed() {
        let proxies = ["127.0.0.1", "::ffff:192.0.2.9"].map(|ip| ip.parse().unwrap());
        for (values, client) in [
            (&[][..], "127.0.0.1"),
            (&["192.0.2.1"], "192.0.2.1"),
            (&["192.0.2.66, 192.0.2.1"], "192.0.2.1"),
            (&["192.0.2.66", "192.0.2.1"], "192.0.2.1"),
            (&["nonsense, 192.0.2.66, 192.0.2.1, 192.0.2.9"], "192.0.2.1"),
            (&["[2001:db8::1]:443"], "2001:db8::1"),
            (&["192.0.2.66, unknown"], "127.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            for value in values {
                headers.append("x-forwarded-for", value.parse().unwrap());
            }
            assert_eq!(forwarded_for(proxies[0], &headers, &proxies).to_string(), client, "{values:?}");
        }
    }
}
