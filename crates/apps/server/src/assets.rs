//! The page, from the files in the binary. No request reaches the file system.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use axum::{
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};

use crate::error::{Error, Result};

static FILES: LazyLock<BTreeMap<String, Cow<[u8]>>> = LazyLock::new(montano_page::files);

/// One tag for all files, so that a browser never mixes two releases.
static TAG: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    FILES.hash(&mut hasher);
    format!("\"{:016x}\"", hasher.finish())
});

fn file(name: &str) -> Option<&'static [u8]> {
    FILES.get(name).map(AsRef::as_ref)
}

/// A file under `/assets/`, or else the page, which shows the view that the address names.
pub async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Result<Response> {
    let path = uri.path().trim_start_matches('/');
    let (name, status) = match path.split_once('/').unwrap_or((path, "")) {
        _ if !matches!(method, Method::GET | Method::HEAD) => ("", StatusCode::NOT_FOUND),
        ("api", _) => ("", StatusCode::NOT_FOUND),
        ("assets", name) => (name, StatusCode::OK),
        (view, _) if view.is_empty() || file(&format!("views/{view}/index.js")).is_some() => {
            ("index.html", StatusCode::OK)
        }
        _ => ("index.html", StatusCode::NOT_FOUND),
    };
    let bytes = file(name).ok_or_else(|| Error::missing("there is no such route"))?;
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/html; charset=utf-8",
    };
    let head =
        [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache"), (header::ETAG, &TAG)];
    let is_cached = headers.get(header::IF_NONE_MATCH).is_some_and(|tag| *tag == *TAG);
    Ok(if is_cached && status == StatusCode::OK {
        (StatusCode::NOT_MODIFIED, head).into_response()
    } else {
        (status, head, bytes).into_response()
    })
}
