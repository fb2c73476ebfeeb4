use std::fmt;

use axum::{
    body::to_bytes,
    http::{
        StatusCode,
        header::{CONTENT_TYPE, RETRY_AFTER},
    },
    response::{IntoResponse, Response},
};
use montano_frontend::session::{SessionError, line::LineError};
use serde_json::json;

/// The result of a route.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refused request. Its message is for the person who made it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// The HTTP status of the answer.
    pub status: StatusCode,
    message: String,
}

impl Error {
    /// An error with any status.
    pub fn new(status: StatusCode, message: impl fmt::Display) -> Self {
        Self { status, message: message.to_string() }
    }

    /// 400: the request makes no sense.
    pub fn bad(message: impl fmt::Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    /// 403: the visitor may not do this.
    pub fn forbidden(message: impl fmt::Display) -> Self {
        Self::new(StatusCode::FORBIDDEN, message)
    }

    /// 404: there is no such thing.
    pub fn missing(message: impl fmt::Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, message)
    }

    /// The request does not fit how things stand now.
    pub fn conflict(message: impl fmt::Display) -> Self {
        Self::new(StatusCode::CONFLICT, message)
    }

    /// Another change to the game came first.
    pub fn moved_on() -> Self {
        Self::conflict("the game has moved on")
    }

    /// 404 for a game.
    pub fn no_such_game() -> Self {
        Self::missing("there is no such game")
    }

    /// A model's file cannot be read.
    pub fn unreadable_model(cause: impl fmt::Display) -> Self {
        Self::bad(format_args!("the model cannot be read: {cause}"))
    }

    /// 503: the host has no room now.
    pub fn busy(message: impl fmt::Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message)
    }

    /// 500: the host has failed.
    pub fn internal(message: impl fmt::Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, message)
    }
}

impl From<SessionError> for Error {
    fn from(error: SessionError) -> Self {
        match error {
            SessionError::Illegal(_) => Self::bad(error),
            _ => Self::conflict(error),
        }
    }
}

impl From<LineError> for Error {
    fn from(error: LineError) -> Self {
        Self::bad(error)
    }
}

#[cfg(feature = "sqlite")]
impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::internal(format_args!("the database failed: {error}"))
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(format_args!("a stored record is damaged: {error}"))
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let passing =
            matches!(self.status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
        let retry = passing.then_some([(RETRY_AFTER, "1")]);
        (self.status, retry, axum::Json(json!({ "error": self.message }))).into_response()
    }
}

/// Gives the refusals that axum writes as plain text the form of all others.
pub async fn with_json_error(response: Response) -> Response {
    let kind = response.headers().get(CONTENT_TYPE);
    let is_plain = kind.is_none_or(|kind| kind.as_bytes().starts_with(b"text/plain"));
    if !(response.status().is_client_error() && is_plain) {
        return response;
    }
    let status = response.status();
    let text = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    let message = match String::from_utf8_lossy(&text) {
        text if text.is_empty() => status.canonical_reason().unwrap_or_default().to_lowercase(),
        text => text.chars().take(300).collect(),
    };
    Error::new(status, message).into_response()
}
