//! The formats that are known by their first characters.

use crate::{json, pgn, tree::Tree};

pub(crate) enum Signature {
    /// GGF or SGF, this many bytes into the line.
    Tree(usize),
    /// JSON, likewise.
    Json(usize),
    Pgn,
}

impl Signature {
    pub fn of(text: &str) -> Option<Self> {
        (Tree::start_in(text).map(Self::Tree))
            .or_else(|| json::start_in(text).map(Self::Json))
            .or_else(|| pgn::is_tag(text).then_some(Self::Pgn))
    }
}
