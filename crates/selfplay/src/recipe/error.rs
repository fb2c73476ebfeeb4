use std::fmt;

/// A recipe or a setting that cannot be used. It says where, which key, and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct RecipeError {
    place: String,
    cause: String,
}

impl RecipeError {
    pub(crate) fn new(place: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { place: place.to_string(), cause: cause.to_string() }
    }
}
