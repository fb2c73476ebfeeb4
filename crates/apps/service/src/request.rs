//! Reading what a request carries.

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, StatusCode, header::AUTHORIZATION, request::Parts},
};
use chrono::DateTime;
use montano_formats::one_line;
use montano_frontend::session::Time;
use serde::{Deserialize, Deserializer};
use subtle::ConstantTimeEq;

use crate::{
    error::{Error, Result},
    limits,
};

/// The secret in `Authorization: Bearer`.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    /// One that a client has drawn for itself.
    pub(crate) fn chosen(text: &str) -> Result<Self> {
        if !(32..=64).contains(&text.len()) || !text.bytes().all(|c| c.is_ascii_alphanumeric()) {
            return Err(Error::bad("a token has 32 to 64 letters and digits, drawn at random"));
        }
        Ok(Self(text.to_owned()))
    }

    /// Whether it is `secret`, in a time that does not tell how near it came.
    pub fn is(&self, secret: &str) -> bool {
        self.0.as_bytes().ct_eq(secret.as_bytes()).into()
    }
}

impl<S: Sync> FromRequestParts<S> for Token {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let header = parts.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        match header.and_then(|header| header.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self(token.trim().to_owned()))
            }
            _ => Err(Error::new(StatusCode::UNAUTHORIZED, "this needs a token")),
        }
    }
}

/// The user's time zone, as the minutes east of Greenwich in the header `UTC-Offset`.
#[derive(Clone, Copy, Default)]
pub struct Zone(i16);

impl Zone {
    pub(crate) fn of(headers: &HeaderMap) -> Self {
        let minutes = headers.get("utc-offset").and_then(|value| value.to_str().ok()?.parse().ok());
        Self(minutes.unwrap_or(0))
    }

    /// The day of `time` as game files write it: `2024.12.31`.
    pub fn date(self, time: Time) -> String {
        let local = DateTime::from_timestamp_millis(time + Time::from(self.0) * 60_000);
        local.unwrap_or_default().date_naive().to_string().replace('-', ".")
    }
}

impl<S: Sync> FromRequestParts<S> for Zone {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Ok(Self::of(&parts.headers))
    }
}

/// Takes `null` for no text, since that is how the server itself writes it.
pub fn text_or_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

/// A person's name on one line, without the marks that reverse the text around it.
pub fn name(typed: &str) -> Result<String> {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line = one_line(typed).replace(reorders, "");
    let name = line.split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(Error::bad("a name cannot be empty")),
        1..=limits::NAME => Ok(name),
        _ => Err(Error::bad(format_args!("a name has at most {} characters", limits::NAME))),
    }
}
