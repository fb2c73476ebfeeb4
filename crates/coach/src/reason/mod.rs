//! Why one move is worse than another, in a line.

mod faults;

use std::fmt;

use montano_core::{Move, Position};

/// A sentence about a mistake. What it says of the position is true; that this is why the search
/// prefers the other move is likely, but not proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    kind: &'static str,
    text: String,
}

impl Reason {
    /// What is wrong with `played` in `position`, beside `best`.
    pub fn of(position: &Position, played: Move, best: Move) -> Self {
        let (kind, text) = faults::first(position, played, best).unwrap_or_else(|| {
            ("search", format!("No simple reason: {best} turns out better further on."))
        });
        Self { kind, text }
    }

    /// A word for programs, such as `corner`, `mobility` or `last-move`, and `search` if nothing
    /// simple shows. Later releases may add more.
    pub fn kind(&self) -> &'static str {
        self.kind
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
