//! Moves as people type them, in transcripts and in PGN.

use montano_core::{Color, Move};

use crate::Outcome;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token {
    Move(Move),
    /// A move number with its dot or bracket.
    Numbering(u32),
    /// Any other number.
    Number(u32),
    /// A result, or `*` for none.
    Result(Option<Outcome>),
    /// Anything else.
    Word,
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;:.+->→/|\"'()!?".contains(c)
}

/// The next token of folded text, with the text from its start and the text after it.
pub(crate) fn next_token(mut text: &str) -> Option<(Token, &str, &str)> {
    while !text.starts_with("--") || text.starts_with("-->") {
        match text.strip_prefix(is_separator) {
            Some(rest) => text = rest,
            None => break,
        }
    }
    let first = text.chars().next()?;
    let (token, length) = match first {
        '*' => (Token::Result(None), 1),
        '0'..='9' => numeric(text),
        _ => move_at(text).map_or_else(
            || (Token::Word, text.find(is_separator).unwrap_or(text.len())),
            |(found, length)| (Token::Move(found), length),
        ),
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
    let (found, length) =
        [4, 2].into_iter().find_map(|n| Some((text.get(..n)?.parse().ok()?, n)))?;
    let rest = &text[length..];
    let whole = match found {
        // `d10` is no square, but `f52.d6` is one before a move number.
        Move::Place(_) => digits(rest) == 0 || rest[digits(rest)..].starts_with('.'),
        // Many words start with `pa`.
        Move::Pass => {
            text.starts_with('-')
                || !rest.starts_with(char::is_alphabetic)
                || rest.get(..2).is_some_and(|next| next.parse::<Move>().is_ok())
        }
    };
    whole.then_some((found, length))
}

fn numeric(text: &str) -> (Token, usize) {
    const DRAW: &str = "1/2-1/2";
    if text.starts_with(DRAW) {
        return (Token::Result(Some(Outcome::Margin(0.0))), DRAW.len());
    }
    let (first, rest) = text.split_at(digits(text));
    let first = first.parse().unwrap_or(u32::MAX);
    if let Some(second) = rest.strip_prefix('-')
        && let Some(outcome) =
            second[..digits(second)].parse().ok().and_then(|white| score(first, white))
    {
        return (Token::Result(Some(outcome)), text.len() - second.len() + digits(second));
    }
    let token =
        if rest.starts_with(['.', ')']) { Token::Numbering(first) } else { Token::Number(first) };
    (token, text.len() - rest.len())
}

/// `1-0`, `0-1`, or each side's discs.
fn score(black: u32, white: u32) -> Option<Outcome> {
    Some(match (black, white) {
        (1, 0) => Outcome::Winner(Color::Black),
        (0, 1) => Outcome::Winner(Color::White),
        _ => {
            let empty = 64_u32.checked_sub(black)?.checked_sub(white)? as i32;
            let lead = black as i32 - white as i32;
            Outcome::Margin((lead + lead.signum() * empty) as f32)
        }
    })
}
