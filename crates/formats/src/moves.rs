//! Moves as people type them, in transcripts and in PGN.

use montano_core::{Color, Move, Square};

use crate::{
    result::outcome_of_discs,
    score::Score,
    words::{color_at, word_at},
};

/// Fewer squares than this in a sentence are mentioned, not played.
pub(crate) const MIN_AMONG_WORDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token {
    Move(Move),
    /// The colour of the one move that follows.
    Side(Color),
    /// A move number with its dot, its bracket or its word.
    Numbering(u32),
    /// Any other number.
    Number(u32),
    /// A result, or `*` for none.
    Result(Option<Score>),
    /// Anything else.
    Word,
}

/// The words for a pass that [`Move`] does not read.
const PASSES: [&str; 5] = ["passes", "passed", "pp", "パス", "ぱす"];

/// Whether `c` is a space, punctuation, or a sign such as a bullet or an arrow.
pub(crate) fn is_separator(c: char) -> bool {
    if c.is_ascii() {
        !c.is_ascii_alphanumeric() && (c.is_whitespace() || ",;:.+-<>=&#/|\"'`()[]!?".contains(c))
    } else {
        !c.is_alphanumeric() && !"●○⚫⚪\u{fffd}".contains(c)
    }
}

/// As [`color_at`], if one move follows. Before more, a colour names a line of play.
fn side_at(text: &str) -> Option<(Color, usize)> {
    let (color, mut length) = color_at(text)?;
    let mut rest = after_separators(&text[length..]);
    // The colour may come twice, as a word and a sign, and the move's number after it.
    if let Some((_, again)) = color_at(rest).filter(|&(second, _)| second == color) {
        length = text.len() - rest.len() + again;
        rest = after_separators(&text[length..]);
    }
    if digits(rest) > 0 && !text.starts_with(|c: char| c.is_ascii()) {
        rest = after_separators(&rest[numeric(rest).1..]);
    }
    let after = &rest[move_at(rest)?.1..];
    let is_one = !after.starts_with(|c: char| c.is_ascii_alphabetic())
        && move_at(after_separators(after)).is_none();
    is_one.then_some((color, length))
}

/// The number in `Move 12` or `第12手`, and its length.
fn worded_number_at(text: &str) -> Option<(Token, usize)> {
    let number = text[word_at(text, &["move", "第"])?..].trim_start();
    match (digits(number) > 0).then(|| numeric(number))? {
        (Token::Number(n), length) if text.starts_with(['m', 'M']) => {
            Some((Token::Numbering(n), length))
        }
        found @ (Token::Numbering(_), _) => Some(found),
        _ => None,
    }
    .map(|(token, length)| (token, text.len() - number.len() + length))
}

/// What follows a note on a move: a time or a colour in brackets, or an evaluation such as `+1.5`.
fn after_note(text: &str) -> Option<&str> {
    let figures = |text: &str| {
        text.bytes().take(12).take_while(|byte| b"0123456789.:".contains(byte)).count()
    };
    if let Some(inside) = text.strip_prefix('(') {
        let (time, after) = inside.split_at(figures(inside));
        let is_time = time.contains([':', '.']) && Score::read(time).is_none();
        let after = if is_time { after } else { &inside[color_at(inside)?.1..] };
        return after.strip_prefix(')');
    }
    let number = text.strip_prefix(['+', '-'])?;
    let (value, after) = number.split_at(figures(number));
    let is_decimal =
        value.split_once('.').is_some_and(|(whole, part)| !whole.is_empty() && digits(part) > 0);
    is_decimal.then_some(after)
}

fn after_separators(mut text: &str) -> &str {
    while !text.starts_with("--") || text.starts_with("-->") {
        match after_note(text).or_else(|| text.strip_prefix(is_separator)) {
            Some(rest) => text = rest,
            None => break,
        }
    }
    text
}

/// A word ends at a separator, or in a script without spaces where a square starts.
fn word_length(text: &str) -> usize {
    let ends = |&(at, c): &(usize, char)| {
        is_separator(c)
            || text[..at].ends_with(|before| before > '\u{24f}')
                && c.is_ascii()
                && move_at(&text[at..]).is_some()
    };
    text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at)
}

/// Every square that `text` names, even inside a word.
pub(crate) fn squares_in(text: &str) -> impl Iterator<Item = Square> {
    text.as_bytes().windows(2).filter_map(square_of)
}

fn square_of(pair: &[u8]) -> Option<Square> {
    Square::at(pair[0].to_ascii_lowercase().wrapping_sub(b'a'), pair[1].wrapping_sub(b'1'))
}

/// The most squares that `text` has in a row, with nothing between them.
pub(crate) fn longest_chain(text: &str) -> usize {
    // The chains that end one byte back and two.
    let mut chains = [0, 0];
    let lengths = text.as_bytes().windows(2).map(|pair| {
        chains = [square_of(pair).map_or(0, |_| chains[1] + 1), chains[0]];
        chains[0]
    });
    lengths.max().unwrap_or(0)
}

/// Whether a word has the shape of squares, as `z9`, `d60` and `f5x6` have.
pub(crate) fn is_like_squares(word: &str) -> bool {
    let is_pair =
        |pair: &[u8]| matches!(pair, [letter, b'0'..=b'9'] if letter.is_ascii_alphabetic());
    match word.as_bytes() {
        [letter, digit, b'0'..=b'9'] => is_pair(&[*letter, *digit]),
        bytes => !bytes.is_empty() && bytes.chunks(2).all(is_pair),
    }
}

/// The next token of folded text, with the text from its start and the text after it.
pub(crate) fn next_token(text: &str) -> Option<(Token, &str, &str)> {
    let text = after_separators(text);
    let first = text.chars().next()?;
    let (token, length) = match first {
        '*' => (Token::Result(None), 1),
        '0'..='9' => numeric(text),
        _ => (move_at(text).map(|(found, length)| (Token::Move(found), length)))
            .or_else(|| side_at(text).map(|(color, length)| (Token::Side(color), length)))
            .or_else(|| worded_number_at(text))
            .unwrap_or_else(|| (Token::Word, word_length(text))),
    };
    Some((token, text, &text[length..]))
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token> {
    std::iter::successors(next_token(text), |&(_, _, rest)| next_token(rest)).map(|found| found.0)
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The square or pass that `text` starts with, and its length.
fn move_at(text: &str) -> Option<(Move, usize)> {
    let square = text.as_bytes().get(..2).and_then(square_of);
    let (found, length) = (square.map(|square| (Move::Place(square), 2)))
        // `pp. 12` are pages.
        .or_else(|| {
            Some((Move::Pass, word_at(text, &PASSES).filter(|_| !text.starts_with("pp."))?))
        })
        .or_else(|| [4, 2].into_iter().find_map(|n| Some((text.get(..n)?.parse().ok()?, n))))?;
    let rest = &text[length..];
    let whole = match found {
        // `d10` is no square, but `f52.d6` is one before a move number.
        Move::Place(_) => digits(rest) == 0 || rest[digits(rest)..].starts_with(['.', '手']),
        // Many words start with `pa`.
        Move::Pass => {
            !text.starts_with(['p', 'P'])
                || !rest.starts_with(char::is_alphabetic)
                || rest.get(..2).is_some_and(|next| next.parse::<Move>().is_ok())
        }
    };
    whole.then_some((found, length))
}

fn numeric(text: &str) -> (Token, usize) {
    const DRAW: &str = "1/2-1/2";
    if text.starts_with(DRAW) {
        return (Token::Result(Some(Score::DRAW)), DRAW.len());
    }
    let (first, rest) = text.split_at(digits(text));
    let first = first.parse().unwrap_or(u32::MAX);
    let dashed =
        text.bytes().take(11).take_while(|&byte| byte.is_ascii_digit() || byte == b'-').count();
    if matches!(text[..dashed].split('-').collect::<Vec<_>>()[..], [_, month, day] if !month.is_empty() && !day.is_empty())
    {
        // A date, no part of which is a result.
        return (Token::Number(first), dashed);
    }
    if let Some(counter) = word_at(rest, &["手目", "手"]) {
        return (Token::Numbering(first), text.len() - rest.len() + counter);
    }
    if let Some(second) = rest.strip_prefix('-')
        && let Ok(white) = second[..digits(second)].parse()
        && outcome_of_discs(first, white).is_some()
    {
        let length = text.len() - second.len() + digits(second);
        return (Token::Result(Some(Score::Pair(first, white))), length);
    }
    let token =
        if rest.starts_with(['.', ')']) { Token::Numbering(first) } else { Token::Number(first) };
    (token, text.len() - rest.len())
}
