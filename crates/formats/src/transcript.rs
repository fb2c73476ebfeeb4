//! A game as a line of squares, or as a numbered list with a move or two on each line.

use montano_core::{Game, Move, Rules};

use crate::{
    Record, Tag,
    error::{Fault, quoted},
    fold,
    lines::Lines,
    moves::{Token, is_separator, next_token, tokens},
};

/// How a game without moves is written.
const START: &str = "start";

/// `line` without its comments.
pub(crate) fn uncommented(line: &str) -> String {
    let end = [line.find(['#', '%']), line.find("//"), line.starts_with(';').then_some(0)]
        .into_iter()
        .flatten()
        .min();
    let mut parts = line[..end.unwrap_or(line.len())].split('{');
    let first = parts.next().unwrap_or_default();
    parts.fold(first.to_owned(), |text, part| match part.split_once('}') {
        Some((_, after)) => text + " " + after,
        None => text + "{" + part,
    })
}

/// Whether `text` reads as words, not as a mistyped move.
fn is_wordy(text: &str) -> bool {
    let letters =
        |word: &str| word.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum::<usize>();
    let like_a_square = |word: &str| {
        word.as_bytes()
            .windows(2)
            .any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
    };
    text.split_whitespace().any(|word| letters(word) >= 3 && !like_a_square(word))
}

fn starts_with_move(text: &str) -> bool {
    let first = tokens(text).find(|token| !matches!(token, Token::Number(_) | Token::Numbering(_)));
    matches!(first, Some(Token::Move(_)))
}

/// A name before the moves, as in `Tiger: f5d6c3d3c4`, and the moves.
fn split_name(line: &str) -> Option<(&str, &str)> {
    let (name, moves) = line.split_once([':', ',', ';', '\t'])?;
    (!starts_with_move(line) && is_wordy(name) && starts_with_move(moves)).then_some((name, moves))
}

/// Whether a folded line is words, with no game in it.
pub(crate) fn is_heading(line: &str) -> bool {
    is_wordy(line) && !starts_with_move(line) && split_name(line).is_none() && !is_start(line)
}

fn is_start(line: &str) -> bool {
    line.trim_matches(is_separator).eq_ignore_ascii_case(START)
}

/// Reads the game that starts with `line`, which is folded and already taken from `lines`.
pub(crate) fn read(line: &str, lines: &mut Lines, rules: Rules) -> Result<Record, Fault> {
    let mut record = Record::from(Game::new(rules));
    if is_start(line) {
        return Ok(record);
    }
    let (name, moves) = split_name(line).unwrap_or(("", line));
    record.set_tag(Tag::Title, name.trim_matches('"'));
    let mut played = play_line(&mut record, moves).map_err(Fault::from);

    let mut last = numbered_pairs(moves).filter(|&(first, _)| first == 1);
    while let Some((_, number)) = last
        && let Some(next) = lines.next_text()?
    {
        let next = uncommented(&fold(next));
        last = numbered_pairs(&next).filter(|&(first, _)| first > number);
        if last.is_some() {
            lines.finish_line();
            played = played
                .and_then(|()| play_line(&mut record, &next).map_err(Fault::at(lines.number())));
        }
    }
    played?;
    if record.game.moves().is_empty() {
        return Err(format!("{} is not a game or a position", quoted(line)).into());
    }
    Ok(record)
}

/// The first and last move numbers of a line that numbers every move or pair. Such a line may go
/// on in the next, unlike a whole game after the number of its place in a list.
fn numbered_pairs(line: &str) -> Option<(u32, u32)> {
    let (mut numbers, mut unnumbered) = (None, 0);
    for token in tokens(line) {
        match token {
            Token::Numbering(number) | Token::Number(number) => {
                (numbers, unnumbered) =
                    (Some((numbers.map_or(number, |(first, _)| first), number)), 0);
            }
            Token::Move(_) if unnumbered < 2 => unnumbered += 1,
            Token::Result(_) => {}
            _ => return None,
        }
    }
    numbers
}

/// Plays the moves of `line`, which a result and a name may follow.
pub(crate) fn play_line(record: &mut Record, line: &str) -> Result<(), String> {
    // Numbers after a colon are a program's own summary of the game.
    let line = match line.rsplit_once(':') {
        Some((moves, summary))
            if summary.chars().all(|c| c.is_ascii_digit() || " +-".contains(c)) =>
        {
            moves
        }
        _ => line,
    };
    let not_a_square = |record: &Record, text: &str| {
        let word = text.split(is_separator).next().unwrap_or(text);
        format!("move {}: {} is not a square (a1 to h8)", record.next_move_number(), quoted(word))
    };
    // A number without a dot is a move number only if a move follows it.
    let (mut rest, mut stray_number) = (line, None);
    while let Some((token, from, after)) = next_token(rest) {
        match token {
            Token::Move(next) => record.play(None, next).map(|()| stray_number = None)?,
            Token::Numbering(_) | Token::Result(None) => {}
            Token::Number(_) => stray_number = stray_number.or(Some(from)),
            Token::Result(Some(outcome)) => record.set_result(outcome.into()),
            Token::Word => {
                let name = stray_number.unwrap_or(from);
                let before = &line[..line.len() - name.len()];
                let more_moves =
                    tokens(name).any(|token| matches!(token, Token::Move(Move::Place(_))));
                if !before.ends_with(is_separator) || !is_wordy(name) || more_moves {
                    return Err(not_a_square(record, from));
                }
                let name = name.trim_end_matches([' ', '\t', ',', ';', '"']);
                let bracketed = before.ends_with('(').then(|| name.strip_suffix(')')).flatten();
                record.set_tag(Tag::Title, bracketed.unwrap_or(name));
                return Ok(());
            }
        }
        rest = after;
    }
    stray_number.map_or(Ok(()), |text| Err(not_a_square(record, text)))
}

pub(crate) fn write(record: &Record) -> String {
    let moves = record.game.transcript();
    format!("{}\n", if moves.is_empty() { START } else { &moves })
}
