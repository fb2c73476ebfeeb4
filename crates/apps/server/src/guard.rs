//! What every request must pass, and what every response carries.

use std::net::IpAddr;

use axum::{
    body::{Body, HttpBody, to_bytes},
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, Method, StatusCode, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};
use montano_service::error::with_json_error;

use crate::{
    App, Options,
    error::{Error, Result},
    limits,
    rate::Asking,
    visitor::Visitor,
};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

/// A route may set any of these itself.
const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn check(State(app): State<App>, request: Request, next: Next) -> Response {
    let mut response = match admit(&app, request).await {
        Ok(request) => with_json_error(next.run(request).await).await,
        Err(error) => error.into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn admit(app: &App, request: Request) -> Result<Request> {
    let (head, body) = request.into_parts();
    check_host_and_origin(&app.options, &head.headers)?;

    let path = head.uri.path();
    let creates = matches!(path, "/api/games" | "/api/tournaments") || path.ends_with("/rematch");
    let asking = match head.method {
        _ if !path.starts_with("/api/") => Asking::File,
        Method::POST if creates => Asking::Creation,
        _ => Asking::Other,
    };
    app.rates.count(Visitor::current(), asking)?;

    let is_file = matches!(path, "/api/read" | "/api/positions")
        || ["/api/export/", "/api/library/"].iter().any(|start| path.starts_with(start));
    let max = if is_file { montano_service::limits::FILE } else { limits::BODY };
    let too_large = || {
        let message = format_args!("the most that can be sent here is {} KiB", max >> 10);
        Error::new(StatusCode::PAYLOAD_TOO_LARGE, message)
    };
    if body.size_hint().lower() > max as u64 {
        return Err(too_large());
    }
    let bytes = tokio::time::timeout(app.options.timeout, to_bytes(body, max))
        .await
        .map_err(|_| Error::new(StatusCode::REQUEST_TIMEOUT, "the request came too slowly"))?
        .map_err(|_| too_large())?;
    Ok(Request::from_parts(head, Body::from(bytes)))
}

/// Another site's page can reach this server in two ways: by its own name, once that points here
/// (`Host` gives it away), or by ours (`Origin` does).
fn check_host_and_origin(options: &Options, headers: &HeaderMap) -> Result<()> {
    let is_named =
        |at: &Authority| options.names.iter().any(|name| name.eq_ignore_ascii_case(at.host()));
    let is_ours = |at: &Authority| match at.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || !options.address.ip().is_loopback(),
        Err(_) => at.host().eq_ignore_ascii_case("localhost"),
    };
    let authority = |text: &str| text.parse::<Authority>().ok().filter(|_| !text.contains('@'));

    let host = headers.get(header::HOST).and_then(|host| authority(host.to_str().ok()?));
    let Some(host) = host.filter(|host| is_ours(host) || is_named(host)) else {
        return Err(Error::forbidden(
            "this server does not answer to that host name; start it with --name to add one",
        ));
    };
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    let origin = origin.to_str().unwrap_or_default();
    match origin.strip_prefix("http://").or(origin.strip_prefix("https://")).and_then(authority) {
        Some(origin) if origin == host => Ok(()),
        // A proxy may put the server's own address in `Host`.
        Some(origin) if is_named(&origin) && !is_named(&host) => Ok(()),
        _ => Err(Error::forbidden("requests from other sites are refused")),
    }
}
