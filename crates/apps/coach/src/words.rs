//! Small pieces of sentences.

use montano_core::SquareSet;

/// `no discs`, `1 disc` or `3 discs`.
pub(crate) fn counted(number: u32, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}

/// `a1`, or with `last` as "and", `a1, b2 and c3`.
pub(crate) fn listed(squares: SquareSet, last: &str) -> String {
    let mut names: Vec<String> = squares.into_iter().map(|square| square.to_string()).collect();
    let end = names.pop().unwrap_or_default();
    if names.is_empty() { end } else { format!("{} {last} {end}", names.join(", ")) }
}

/// `1 turn later` or `3 turns later`.
pub(crate) fn later(turns: usize) -> String {
    format!("{} later", counted(turns as u32, "turn"))
}
