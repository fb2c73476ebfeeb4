//! The marks that boards are drawn with. All text here is folded.

use montano_core::Color;

use crate::error::{Fault, other_size};

fn is_square(c: char) -> bool {
    matches!(
        c,
        'x' | 'X' | '*' | 'b' | 'B' | '●' | 'o' | 'O' | '0' | 'w' | 'W' | '○' | '-' | '.' | '_'
    )
}

pub(crate) fn is_spacer(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '/' | '|' | '"' | '\'')
}

/// Whether `text` starts with a word such as `BLACK`, whose first letter is then no disc.
fn starts_with_word(text: &str) -> bool {
    text.starts_with(['b', 'B', 'w', 'W'])
        && text.get(..5).is_some_and(|word| {
            ["black", "white"].iter().any(|side| word.eq_ignore_ascii_case(side))
        })
}

/// Up to `max` squares from the start of a line, after any row number, and the rest.
pub(crate) fn squares(line: &str, max: usize) -> (String, &str) {
    let mut rest = line.trim_start_matches(is_spacer);
    // A zero is a disc, unless a bar or a colon makes it the number of a row.
    let is_row_0 =
        |after: &&str| after.trim_start().starts_with(['|', ':']) && after.matches('|').count() < 3;
    if let Some(after) =
        rest.strip_prefix(|c| matches!(c, '1'..='8')).or(rest.strip_prefix('0').filter(is_row_0))
    {
        rest = after.strip_prefix(':').unwrap_or(after);
    }
    let mut found = String::new();
    for _ in 0..max {
        rest = rest.trim_start_matches(is_spacer);
        let Some(symbol) = rest.chars().next().filter(|&c| is_square(c) && !starts_with_word(rest))
        else {
            break;
        };
        found.push(symbol);
        rest = &rest[symbol.len_utf8()..];
    }
    (found, rest)
}

/// The size and the squares of GGS's `[8 … *]`, with or without GGF's `BO` before it.
fn bracketed(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_matches(|c| is_spacer(c) || c == ';');
    let inside = line.strip_prefix("BO").unwrap_or(line).strip_prefix('[')?.trim_start();
    let (size, rest) =
        inside.strip_suffix(']').unwrap_or(inside).split_once(char::is_whitespace)?;
    (size.parse::<u32>().is_ok() && squares(rest, 8).0.chars().count() == 8).then_some((size, rest))
}

pub(crate) fn unbracketed(line: &str) -> Result<&str, Fault> {
    match bracketed(line) {
        Some(("8", inside)) => Ok(inside),
        Some((size, _)) => Err(other_size(size)),
        None => Ok(line),
    }
}

/// Whether a line starts like a board, or like the caption above one.
pub(crate) fn is_board(line: &str) -> bool {
    squares(line, 8).0.chars().count() == 8 && !is_banner(line) && !is_hexadecimal(line)
        || is_caption(line)
        || bracketed(line).is_some()
}

/// Whether a line starts with a number such as `0x0000001818000000`, whose start looks like discs.
pub(crate) fn is_hexadecimal(line: &str) -> bool {
    let word = line.split(|c: char| !c.is_ascii_alphanumeric()).find(|word| !word.is_empty());
    let word = word.unwrap_or_default().to_ascii_lowercase();
    let digits = word.strip_prefix("0x").unwrap_or(&word);
    let has_number = digits.contains(|c| matches!(c, '1'..='9')) || word.len() == 18;
    word.starts_with('0')
        && digits.len() > 6
        && has_number
        && u128::from_str_radix(digits, 16).is_ok()
}

/// Whether a line is words between two rules, as in `-------- Round 1 --------`.
fn is_banner(line: &str) -> bool {
    let words = line.trim().trim_matches(['-', '*', '_', '.']);
    words.starts_with(' ')
        && words.ends_with(' ')
        && words.chars().filter(|&c| c.is_alphabetic() && !is_square(c)).count() > 1
}

/// Whether a line that is not a board is mostly squares all the same.
pub(crate) fn is_damaged_board(line: &str) -> bool {
    let count = |text: &str| text.chars().filter(|&c| is_square(c)).count();
    let marks = line.chars().filter(|&c| !is_spacer(c)).count();
    let is_mostly = count(line) >= 6 && 4 * count(line) >= 3 * marks;
    (is_mostly || line.split_whitespace().any(|word| count(word) >= 56)) && !is_banner(line)
}

pub(crate) fn is_caption(line: &str) -> bool {
    line.contains(" to ")
        && mover(line).is_some_and(|(_, rest)| rest.chars().all(|c| is_spacer(c) || c == ':'))
}

/// Whether a line only decorates: a diagram's column names or frame, a rule, or what wraps a
/// pasted block or a list.
pub(crate) fn is_decoration(line: &str) -> bool {
    const COLUMNS: &str = "abcdefgh";
    let marks = || {
        line.chars()
            .filter(|&c| !is_spacer(c) && c != ';' && !('\u{2500}'..='\u{257f}').contains(&c))
    };
    let is_row = || is_board(line) && marks().count() == 8;
    let is_rule = marks().all(|c| "-=+~[]".contains(c))
        || ['*', '_', '.'].iter().any(|&mark| line.trim().chars().all(|c| c == mark))
            && line.trim().len() > 2;
    if is_rule {
        return !is_row();
    }
    if ["01234567", "12345678"].iter().any(|numbers| marks().eq(numbers.chars())) {
        return true;
    }
    if !marks().next().is_some_and(|first| "aA`".contains(first)) {
        return false;
    }
    // Edax heads a board and a kifu with one line.
    let marks = marks().collect::<String>().to_lowercase();
    marks.starts_with(COLUMNS) && marks.ends_with(COLUMNS) || marks.starts_with("```")
}

/// The side that `text` names first, and the rest.
pub(crate) fn mover(text: &str) -> Option<(Color, &str)> {
    let text = text.trim_start_matches(|c| is_spacer(c) || c == ';');
    let (word, rest) = text.split_at(text.find(|c| is_spacer(c) || c == ';').unwrap_or(text.len()));
    let color = match word.to_lowercase().as_str() {
        "x" | "*" | "b" | "●" | "black" | "黒" | "黒番" => Color::Black,
        "o" | "0" | "w" | "○" | "white" | "白" | "白番" => Color::White,
        _ => return None,
    };
    let rest = rest.trim_start_matches(is_spacer);
    let turn = ["to move", "to play", "s turn"].into_iter().find_map(|words| {
        rest.split_at_checked(words.len()).filter(|(said, _)| said.eq_ignore_ascii_case(words))
    });
    Some((color, turn.map_or(rest, |(_, after)| after)))
}

/// The side that a word such as `X` or `White` names.
pub(crate) fn side(text: &str) -> Option<Color> {
    mover(text).map(|(side, _)| side)
}

/// The side that words such as `O to move`, `Black (x) to play` or `White's turn` name. A symbol in
/// brackets counts, since it says how the board draws that side.
pub(crate) fn turn(text: &str) -> Option<Color> {
    let text = text.to_lowercase();
    let phrases = [" to move", " to play", "'s turn", "'s move", "番"];
    let before = &text[..phrases.into_iter().find_map(|words| text.find(words))?];
    let words = before.rsplit(|c: char| c.is_whitespace() || "()[]:,.".contains(c));
    words
        .filter(|word| !word.is_empty())
        .take(1 + usize::from(before.ends_with(')')))
        .find_map(side)
}
