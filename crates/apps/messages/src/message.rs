//! A sentence that has no language yet.

use std::{collections::BTreeMap, fmt};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use crate::Language;

/// A [`Message`] of this kind, with these values.
#[macro_export]
macro_rules! message {
    ($kind:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($kind)$(.with(stringify!($name), $value))*
    };
}

/// What fills a gap in a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    /// A count, which may decide a plural.
    Number(u64),
    /// Anything else, such as a square or a name.
    Text(String),
}

/// The id of a message in the catalogue, and its values. As text it is in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Message {
    /// The id.
    pub kind: String,
    /// The values, by their names.
    pub values: BTreeMap<String, Value>,
}

/// Released databases hold whole sentences in English.
#[derive(Deserialize)]
#[serde(untagged)]
enum Stored {
    Message { kind: String, values: BTreeMap<String, Value> },
    Sentence(String),
}

impl From<Stored> for Message {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Message { kind, values } => Self { kind, values },
            Stored::Sentence(text) => message!("verbatim", text = text),
        }
    }
}

impl Message {
    /// A message without values.
    pub fn new(kind: impl Into<String>) -> Self {
        Self { kind: kind.into(), values: BTreeMap::new() }
    }

    /// With one more value.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.values.insert(name.to_owned(), value.into());
        self
    }

    /// Its sentence. A kind that the catalogue lacks stands for itself.
    pub fn text(&self, language: Language) -> String {
        let bundle = language.bundle();
        let Some(pattern) = bundle.get_message(&self.kind).and_then(|found| found.value()) else {
            return self.kind.clone();
        };
        let values = self.values.iter().map(|(name, value)| match value {
            Value::Number(number) => (name.as_str(), FluentValue::from(number)),
            Value::Text(text) => (name.as_str(), FluentValue::from(text.as_str())),
        });
        let values = FluentArgs::from_iter(values);
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Language::English))
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}
