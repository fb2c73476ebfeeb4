//! A game as a line of squares, which a result and a name may follow.

use montano_core::Move;

use crate::{
    Record, Tag,
    error::{Fault, quoted},
    moves::{
        MIN_AMONG_WORDS, Token, is_like_squares, is_separator, longest_chain, next_token, tokens,
    },
    score::Score,
    symbols::is_board,
};

/// How a game without moves is written.
const START: &str = "start";

/// Where the comment starts that takes the rest of `line`.
fn comment_at(line: &str) -> Option<usize> {
    let mut marks = line
        .match_indices(['#', '%', '/'])
        .filter(|&(at, mark)| mark != "/" || line[at..].starts_with("//"));
    // Among words, `#12`, `90%` and `https://` are text, which a game may follow.
    let is_text = |at: usize, mark: &str| match mark {
        "#" => line[at + 1..].starts_with(char::is_alphanumeric),
        "%" => line[..at].ends_with(|c: char| c.is_ascii_digit()),
        _ => line[..at].ends_with(':'),
    };
    let (first, _) = marks.clone().next()?;
    let among_words = is_wordy(&line[..first])
        && !is_board(&line[..first])
        && !tokens(&line[..first]).any(|token| matches!(token, Token::Move(Move::Place(_))));
    marks.find(|&(at, mark)| !(among_words && is_text(at, mark))).map(|(at, _)| at)
}

/// `line` without its comments.
pub(crate) fn uncommented(line: &str) -> String {
    let end = if line.starts_with(';') { Some(0) } else { comment_at(line) };
    let mut parts = line[..end.unwrap_or(line.len())].split('{');
    let first = parts.next().unwrap_or_default();
    parts.fold(first.to_owned(), |text, part| match part.split_once('}') {
        Some((_, after)) => text + " " + after,
        None => text + "{" + part,
    })
}

/// Whether `text` reads as words, not as a mistyped move.
pub(crate) fn is_wordy(text: &str) -> bool {
    let letters =
        |word: &str| word.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum::<usize>();
    let like_a_square = |word: &str| {
        word.as_bytes()
            .windows(2)
            .any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
    };
    text.split_whitespace().any(|word| letters(word) >= 3 && !like_a_square(word))
}

pub(crate) fn starts_with_move(text: &str) -> bool {
    let first = tokens(text).find(|token| !matches!(token, Token::Number(_) | Token::Numbering(_)));
    matches!(first, Some(Token::Move(_) | Token::Side(_)))
}

pub(crate) fn is_start(line: &str) -> bool {
    line.trim_matches(is_separator).eq_ignore_ascii_case(START)
}

/// Plays the moves of a folded line.
pub(crate) fn play_line(record: &mut Record, whole: &str) -> Result<(), Fault> {
    // Numbers after a colon are a program's own summary of the game.
    let line = match whole.rsplit_once(':') {
        Some((moves, summary))
            if summary.chars().all(|c| c.is_ascii_digit() || " +-".contains(c)) =>
        {
            moves
        }
        _ => whole,
    };
    // A number without a dot is a move number only if a move follows it.
    let (mut rest, mut stray_number, mut side, mut word) = (line, None, None, None);
    while let Some((token, from, after)) = next_token(rest) {
        match token {
            Token::Move(next) => record.play(side.take(), next).map(|()| stray_number = None)?,
            Token::Side(color) => side = Some(color),
            Token::Numbering(_) | Token::Result(None) => {}
            Token::Number(_) => stray_number = stray_number.or(Some(from)),
            Token::Result(Some(score)) if !score.is_doubtful_alone(record) => {
                score.literal(record).into_iter().for_each(|result| record.set_result(result));
            }
            Token::Result(_) if record.game.position().is_over() => {}
            Token::Result(_) => {
                let pair = quoted(&from[..from.len() - after.len()]);
                return Err(format!(
                    "{pair} could be a date or a result; put \"Date:\" or \"Result:\" before it, \
                     on a line of its own"
                )
                .into());
            }
            Token::Word => {
                word = Some(from);
                break;
            }
        }
        rest = after;
    }
    let Some(tail) = stray_number.or(word) else { return Ok(()) };
    let before = &line[..line.len() - tail.len()];
    if let Some(score) = Score::read(&whole[before.len()..]) {
        score.apply(record);
        return Ok(());
    }
    let culprit = word.unwrap_or(tail).split(is_separator).next().unwrap_or(tail);
    let is_apart = before.ends_with(is_separator) || !tail.starts_with(|c: char| c.is_ascii());
    let squares = tokens(tail).filter(|token| matches!(token, Token::Move(Move::Place(_)))).count();
    let is_name =
        is_wordy(tail) && squares == 0 && !is_like_squares(culprit) && longest_chain(tail) < 2;
    if is_apart && is_name {
        let name = tail.trim_end_matches([' ', '\t', ',', ';', '"']);
        let bracketed = before.ends_with('(').then(|| name.strip_suffix(')')).flatten();
        record.set_tag(Tag::Title, bracketed.unwrap_or(name));
        return Ok(());
    }
    // No move can be lost after the end of the game, though another game can.
    if is_apart
        && record.game.position().is_over()
        && squares.max(longest_chain(tail)) < MIN_AMONG_WORDS
    {
        return Ok(());
    }
    Err(format!(
        "move {}: {} is not a square (a1 to h8)",
        record.next_move_number(),
        quoted(culprit)
    )
    .into())
}

pub(crate) fn write(record: &Record) -> String {
    let moves = record.game.transcript();
    format!("{}\n", if moves.is_empty() { START } else { &moves })
}
