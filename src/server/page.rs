//! The files of the page, which are part of the program, and the QR code of a link.

use axum::Router;
use axum::extract::Query;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde::Deserialize;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";
/// The most bytes in a link that is drawn.
const MAX_LINK: usize = 300;

macro_rules! embed {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embed![
    "index.html" "icon.svg" "base.css" "cards.css" "room.css" "table.css"
    "art.js" "cards.js" "connection.js" "dom.js" "door.js" "fields.js" "hand.js" "house-rules.js" "lobby.js"
    "log.js" "main.js" "memory.js" "motion.js" "notices.js" "picker.js" "piles.js" "playback.js" "prompt.js"
    "result.js" "review.js" "room.js" "seats.js" "table.js" "taps.js" "wire.js" "words.js"
];

#[derive(Deserialize)]
struct Link {
    link: String,
}

pub(super) fn routes<State: Clone + Send + Sync + 'static>() -> Router<State> {
    Router::new().route("/qr.svg", get(qr_code)).fallback(get(file))
}

async fn file(uri: Uri) -> Response {
    let wanted = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    match FILES.iter().find(|(name, _)| *name == wanted) {
        Some(&(name, text)) => respond(name, text),
        None => (StatusCode::NOT_FOUND, "There is no such page here.").into_response(),
    }
}

/// Only the page knows its own address, since a proxy may stand between.
async fn qr_code(Query(Link { link }): Query<Link>) -> Response {
    let code = (link.len() <= MAX_LINK).then(|| QrCode::with_error_correction_level(link, EcLevel::L).ok());
    match code.flatten() {
        Some(code) => respond("qr.svg", code.render::<svg::Color<'_>>().build()),
        None => (StatusCode::URI_TOO_LONG, format!("A link has at most {MAX_LINK} bytes.")).into_response(),
    }
}

fn respond(name: &str, body: impl IntoResponse) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    let headers = [
        (CONTENT_TYPE, kind),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "no-referrer"),
        // A newer server must not meet an older page.
        (CACHE_CONTROL, "no-cache"),
    ];
    (headers, body).into_response()
}
