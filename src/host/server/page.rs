//! The files of the page, which are part of the program, and the QR code of a link.

use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use rust_embed::Embed;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";
/// The most bytes in a link that is drawn.
const MAX_LINK: usize = 300;

#[derive(Embed)]
#[folder = "src/host/page"]
struct Files;

pub(super) async fn file(uri: Uri) -> Response {
    let wanted = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    match Files::get(wanted) {
        Some(file) => respond(wanted, file.data),
        None => (StatusCode::NOT_FOUND, "There is no such page here.").into_response(),
    }
}

pub(super) fn qr_code(link: &str) -> Response {
    let code = (link.len() <= MAX_LINK).then(|| QrCode::with_error_correction_level(link, EcLevel::L).ok());
    match code.flatten() {
        Some(code) => respond("qr.svg", code.render::<svg::Color<'_>>().module_dimensions(1, 1).build()),
        None => (StatusCode::URI_TOO_LONG, format!("A link has at most {MAX_LINK} bytes.")).into_response(),
    }
}

pub(super) fn respond(name: &str, body: impl IntoResponse) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("html") => "text/html; charset=utf-8",
        _ => "text/plain; charset=utf-8",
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
