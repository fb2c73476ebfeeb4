//! Words that both moves and results are written with.

use montano_core::Color;

/// The words and signs for each colour, the longer first.
const COLORS: [(Color, [&str; 6]); 2] = [
    (Color::Black, ["black", "黒番", "黒", "先手", "●", "⚫"]),
    (Color::White, ["white", "白番", "白", "後手", "○", "⚪"]),
];

/// The length of the one of `words` that `text` starts with, in either case.
pub(crate) fn word_at(text: &str, words: &[&str]) -> Option<usize> {
    let starts =
        |word: &&&str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    words.iter().find(starts).map(|word| word.len())
}

/// The colour that `text` starts with, and its length.
pub(crate) fn color_at(text: &str) -> Option<(Color, usize)> {
    COLORS.iter().find_map(|(color, words)| Some((*color, word_at(text, words)?)))
}
