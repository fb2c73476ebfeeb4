//! Othello PGN: `[Tag "value"]` pairs, then numbered moves.

mod fen;
mod movetext;

use montano_core::{Color, Game, Position, Rules, Square};

use crate::{
    Ending, GameResult, NotesError, Outcome, Record, Tag,
    error::{Fault, other_game, other_size, quoted},
    fold,
    jsonl::rules_named,
    lines::Lines,
    moves::{Token, next_token},
    note_reader::Pieces,
    note_writer, one_line,
    score::Score,
    tree::{Property, Tree},
    warnings::Warnings,
};

/// The first name of each tag is the one written.
const TAGS: [(&[&str], Tag); 11] = [
    (&["Event"], Tag::Event),
    (&["Site"], Tag::Site),
    (&["Date"], Tag::Date),
    (&["Black"], Tag::Black),
    (&["White"], Tag::White),
    (&["BlackElo", "BlackRating"], Tag::BlackRating),
    (&["WhiteElo", "WhiteRating"], Tag::WhiteRating),
    (&["TimeControl"], Tag::TimeControl),
    (&["WhiteTimeControl"], Tag::WhiteTimeControl),
    (&["Komi"], Tag::Komi),
    (&["Title"], Tag::Title),
];

const OTHER_TAGS: [&str; 4] = ["Round", "Result", "Variant", "FEN"];

/// What `Termination` holds, and a part of it that is enough to know it by.
const ENDINGS: [(&str, &str, Ending); 4] = [
    ("resignation", "resign", Ending::Resignation),
    ("time forfeit", "time", Ending::Timeout),
    ("agreement", "agree", Ending::Agreement),
    ("forfeit", "forfeit", Ending::Forfeit),
];

/// The moves of an XOT opening.
const XOT_MOVES: usize = 8;

pub(crate) fn is_tag(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('[').map(str::trim_start) else { return false };
    let (name, value) =
        rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len()));
    // Other words in brackets are a title, as in `[Club night] f5d6c3`.
    let is_known =
        || is_standard(name) || OTHER_TAGS.iter().any(|known| known.eq_ignore_ascii_case(name));
    name.starts_with(char::is_alphabetic)
        && (value.split(']').next().is_some_and(|value| value.contains(['"', '“'])) || is_known())
}

fn is_standard(name: &str) -> bool {
    TAGS.iter().any(|(names, _)| names[0].eq_ignore_ascii_case(name))
}

/// Whether a tag says something that a [`Record`] has no field for.
fn is_other(tag: &Property) -> bool {
    let names = TAGS.iter().flat_map(|(names, _)| *names);
    let mut read = names.chain(&["Result", "Termination", "Variant", "FEN", "Given"]);
    !read.any(|name| name.eq_ignore_ascii_case(&tag.name))
        && tag.name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && tag.name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !["", "?", "-"].contains(&tag.value.trim())
}

/// Whether a tag on this line starts the next game, after one that has `tags` and no moves.
/// Programs also repeat tags within a game, as Edax does the date.
fn starts_next_game(tags: &Tree, name: &str, line: u64) -> bool {
    let (Some(first), Some(last)) = (tags.0.first(), tags.0.last()) else { return false };
    let is_repeat = is_standard(name) && tags.get(name).is_some();
    let after_gap = line > last.line + 1;
    is_repeat
        && (["BLACK", "WHITE"].contains(&name)
            || !last.name.eq_ignore_ascii_case(name)
                && (after_gap || first.name.eq_ignore_ascii_case(name))
            || name == "EVENT" && after_gap)
}

pub(crate) fn read(
    lines: &mut Lines,
    rules: Rules,
    warnings: &mut Warnings,
    pieces: Option<&mut Pieces>,
) -> Result<Record, Fault> {
    let (mut tags, mut fault) = (Tree(Vec::new()), None);
    while let Some(rest) = lines.next_text()? {
        if rest.starts_with(['%', '#', ';']) {
            lines.finish_line();
        } else if !rest.starts_with('[') {
            break;
        } else if let Some((name, value, length)) = tag(rest) {
            if starts_next_game(&tags, &name.to_ascii_uppercase(), lines.number()) {
                let subject = format_args!("line {}: a tag comes again, so", lines.number());
                warnings.add(subject, "the tags above it are taken for a game without moves");
                break;
            }
            lines.advance(length);
            tags.0.push(Property { name, value, line: lines.number() });
        } else {
            let cause = format!("{} is not a tag such as [Black \"name\"]", quoted(rest));
            fault.get_or_insert(Fault::at(lines.number())(cause));
            lines.finish_line();
        }
    }
    let movetext = movetext::read(lines, pieces)?;
    fault.map_or_else(|| interpret(&tags, &movetext, rules, warnings), Err)
}

/// The name, the value and the length of the tag that `text` starts with.
fn tag(text: &str) -> Option<(String, String, usize)> {
    let (name, rest) = text[1..].split_once(['"', '“'])?;
    let closing = if text[1 + name.len()..].starts_with('"') { '"' } else { '”' };
    let (mut value, mut chars) = (String::new(), rest.chars());
    loop {
        match chars.next()? {
            '\\' if chars.as_str().starts_with(['"', '\\']) => value.extend(chars.next()),
            // Some programs leave quotes inside a value unescaped.
            c if c == closing => match chars.as_str().trim_start().strip_prefix(']') {
                Some(after) => {
                    return Some((name.trim().to_owned(), value, text.len() - after.len()));
                }
                None => value.push(c),
            },
            c => value.push(c),
        }
    }
}

fn interpret(
    tags: &Tree,
    movetext: &[(u64, String)],
    rules: Rules,
    warnings: &mut Warnings,
) -> Result<Record, Fault> {
    check_kind(tags, movetext)?;
    let variant = tags.get("VARIANT").unwrap_or_default().to_lowercase();
    let usual = Position::start(rules_named(&variant).unwrap_or(rules));
    let mut record = Record::from(Game::from_position(
        tags.get("FEN").map(fen::read).transpose()?.unwrap_or(usual),
    ));
    for (names, tag) in TAGS {
        // The first that says anything stands.
        for name in names.iter().rev() {
            for found in tags.0.iter().rev().filter(|found| found.name.eq_ignore_ascii_case(name)) {
                record.set_tag(tag, &found.value);
            }
        }
    }
    record.other_tags = tags
        .0
        .iter()
        .filter(|found| is_other(found))
        .map(|found| (found.name.clone(), found.value.clone()))
        .collect();
    let written = tags.0.iter().find(|found| found.name.eq_ignore_ascii_case("Result"));
    let mut score = written.and_then(|found| {
        let first = match next_token(&fold(&found.value).replace(' ', "")) {
            Some((Token::Result(score), ..)) => score,
            _ => None,
        };
        Score::recorded(&found.value).or(first)
    });
    for (line, text) in movetext {
        let (mut rest, mut side) = (text.as_str(), None);
        while let Some((token, from, after)) = next_token(rest) {
            let played = match token {
                Token::Move(next) => record.play(side.take(), next),
                Token::Side(color) => {
                    side = Some(color);
                    Ok(())
                }
                Token::Word => {
                    let word = quoted(&from[..from.len() - after.len()]);
                    Err(format!(
                        "move {}: {word} is not a square (a1 to h8)",
                        record.next_move_number()
                    )
                    .into())
                }
                Token::Result(last) => {
                    score = score.or(last);
                    Ok(())
                }
                Token::Number(_) | Token::Numbering(_) => Ok(()),
            };
            played.map_err(Fault::at(*line))?;
            rest = after;
        }
    }
    let given = tags.get("GIVEN").and_then(|count| count.parse().ok());
    record.given = given
        .unwrap_or(if variant == "xot" { XOT_MOVES } else { 0 })
        .min(record.game.moves().len());
    if let Some(result) = score.and_then(|score| score.literal(&record)) {
        let termination = tags.get("TERMINATION").unwrap_or_default().to_lowercase();
        let ending = ENDINGS.iter().find(|found| termination.contains(found.1));
        record.set_result(GameResult {
            ending: ending.map_or(result.ending, |found| found.2),
            ..result
        });
    } else if let Some(Property { value, line, .. }) = written {
        warnings.add_unknown_result(*line, value, &record);
    }
    Ok(record)
}

fn check_kind(tags: &Tree, movetext: &[(u64, String)]) -> Result<(), Fault> {
    let variant = tags.get("VARIANT").unwrap_or_default().to_lowercase();
    let is_chess = |word: &str| {
        let piece_move =
            word.strip_prefix(['N', 'Q', 'K', 'R']).map(|to| to.trim_start_matches('x'));
        word.starts_with("O-O") || piece_move.is_some_and(|to| to.parse::<Square>().is_ok())
    };
    if variant.contains("anti") || variant == "reverse" {
        Err(other_game("anti-Othello"))
    } else if movetext.iter().any(|(_, text)| text.split([' ', '.']).any(is_chess)) {
        Err(other_game("chess"))
    } else if let Some(size) =
        tags.get("BOARDSIZE").or(tags.get("SIZE")).filter(|size| !["8", "8x8"].contains(size))
    {
        Err(other_size(size.split('x').next().unwrap_or(size)))
    } else if rules_named(&variant).is_none()
        && !["", "xot", "standard", "normal", "reversi"].contains(&variant.as_str())
    {
        Err(other_game(&quoted(&variant)))
    } else {
        Ok(())
    }
}

pub(crate) fn write(record: &Record) -> Result<String, NotesError> {
    let (start, result) = (record.game.start(), record.final_result());
    let score = match result.map(|result| (result.outcome.discs(), result.outcome)) {
        None => "*".to_owned(),
        Some((Some((black, white)), _)) => format!("{black}-{white}"),
        Some((None, outcome)) => {
            if Outcome::winner(outcome) == Some(Color::Black) { "1-0" } else { "0-1" }.to_owned()
        }
    };
    let ending = ENDINGS.iter().find(|found| result.is_some_and(|result| result.ending == found.2));
    let standard = TAGS.iter().map(|&(names, tag)| {
        (names[0], record.tag(tag).or((tag == Tag::Event).then_some("?")).map(str::to_owned))
    });
    let others = [
        ("Result", Some(score.clone())),
        ("Termination", ending.map(|found| found.0.to_owned())),
        ("Variant", (start.rules() != Rules::Othello).then(|| start.rules().name().to_owned())),
        ("FEN", record.is_set_up().then(|| fen::write(&start))),
        ("Given", (record.given > 0).then(|| record.given.to_string())),
    ];
    let mut text = String::new();
    let kept = record.other_tags.iter().map(|(name, value)| (name.as_str(), Some(value.clone())));
    for (name, value) in standard.chain(others).chain(kept) {
        if let Some(value) = value {
            let value = one_line(&value).replace('\\', "\\\\").replace('"', "\\\"");
            text += &format!("[{name} \"{value}\"]\n");
        }
    }
    if !record.notes.is_empty() {
        return Ok(format!("{text}\n{} {score}\n\n", note_writer::pgn(record)?));
    }
    for (index, pair) in record.game.moves().chunks(2).enumerate() {
        text += &format!("{}{}.", if index % 6 == 0 { '\n' } else { ' ' }, index + 1);
        for played in pair {
            text += &played.square().map_or(" --".to_owned(), |square| format!(" {square}"));
        }
    }
    Ok(format!("{text}{}{score}\n\n", if record.game.moves().is_empty() { '\n' } else { ' ' }))
}
