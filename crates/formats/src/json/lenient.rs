//! JSON as scripts and hands write it: with trailing commas, `NaN`, and `12.0` for 12.

use jsonc_parser::{JsonValue, ParseOptions, parse_to_value};
use serde_json::Value;

pub(super) fn parse(text: &str) -> Option<Value> {
    // A missing comma may be a missing part of the file.
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    plain(parse_to_value(text, &options).ok()??, 128)
}

fn plain(value: JsonValue, depth: u32) -> Option<Value> {
    let inner = |value| plain(value, depth.checked_sub(1)?);
    Some(match value {
        JsonValue::Null => Value::Null,
        JsonValue::Boolean(flag) => flag.into(),
        JsonValue::String(text) => text.into(),
        JsonValue::Number("NaN" | "Infinity" | "-Infinity") => Value::Null,
        // A float would not keep all 64 bits of a bitboard.
        JsonValue::Number(text) => match text.split_once('.') {
            Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => {
                whole.parse().ok()?
            }
            _ => text.parse().ok()?,
        },
        JsonValue::Array(items) => items.into_iter().map(inner).collect::<Option<_>>()?,
        JsonValue::Object(fields) => fields
            .into_iter()
            .map(|(name, value)| Some((name, inner(value)?)))
            .collect::<Option<_>>()?,
    })
}
