//! A game as one JSON value, on one line or many, alone or in a list.

mod egaroucid;
mod lenient;
mod quest;

use montano_core::{Game, Rules};
use serde_json::Value;

use crate::{
    Record,
    error::{Fault, quoted},
    fold, indices, jsonl,
    lines::Lines,
    moves::longest_chain,
};

/// What stands between the games of a list.
fn is_list_mark(c: char) -> bool {
    c.is_whitespace() || "[],".contains(c)
}

/// Where an object or a list of moves starts in a line, after the marks of a list around it.
pub(crate) fn start_in(line: &str) -> Option<usize> {
    let value = line.trim_start_matches(is_list_mark);
    let marks = &line[..line.len() - value.len()];
    if let Some(inside) = value.strip_prefix('{') {
        return inside.trim_start().chars().next().is_none_or(|c| c == '"').then_some(marks.len());
    }
    let opening = marks.trim_end().strip_suffix('[')?;
    let is_digit = |c: char| c.is_ascii_digit();
    // Alone, brackets may hold a label, as in `[1] f5d6`, or a board.
    let is_list = match value.strip_prefix(is_digit) {
        Some(_) if !opening.trim().is_empty() => true,
        Some(rest) => {
            let after = rest.trim_start_matches(is_digit).trim_start_matches(".0").trim_start();
            match after.strip_prefix(']') {
                Some(outside) => outside.trim_start().chars().next().is_none_or(is_list_mark),
                None => after.chars().next().is_none_or(|c| c == ',' || is_digit(c)),
            }
        }
        None => ["\"", "null", "NaN", "Infinity"].iter().any(|start| value.starts_with(start)),
    };
    is_list.then_some(opening.len())
}

/// Where the rest of the line opens a list whose numbers are on the next lines.
pub(crate) fn start_above_numbers(lines: &mut Lines) -> Result<Option<usize>, Fault> {
    let opens = |text: &str| text.trim_end().ends_with('[') && text.chars().all(is_list_mark);
    let has_numbers = lines.next_text()?.is_some_and(opens)
        && lines
            .peek(1)
            .is_some_and(|next| !next.text.contains('[') && indices::parse(&next.text).is_some());
    Ok(lines.next_text()?.filter(|_| has_numbers).and_then(|text| text.rfind('[')))
}

/// Reads the value at the cursor.
pub(crate) fn read(lines: &mut Lines, rules: Rules) -> Result<Record, Fault> {
    let first_line = lines.number();
    let (text, is_closed) = take_value(lines)?;
    if text.starts_with('[') {
        let record = read_list(&fold(&text), rules)?;
        return if is_closed { Ok(record) } else { Err("the list does not end with `]`".into()) };
    }
    let text = text.trim_end();
    let strict = serde_json::from_str(text).map_err(|error| {
        let line = first_line + (error.line() as u64).saturating_sub(1);
        Fault::at(line)(format!("not one JSON object (column {})", error.column()))
    });
    // The strict parser is several times as fast, so it goes first.
    strict.and_then(|object| read_object(&object, rules)).or_else(|fault| {
        lenient::parse(text).map_or(Err(fault), |object| read_object(&object, rules))
    })
}

/// One game's moves, as numbers or as squares in quotes.
fn read_list(text: &str, rules: Rules) -> Result<Record, Fault> {
    let mut record = Record::from(Game::new(rules));
    if let Some(numbers) = indices::parse(text) {
        return indices::play(&mut record, &numbers).map(|()| record);
    }
    let items = text.split(|c| is_list_mark(c) || c == '"');
    for item in items.filter(|item| !item.is_empty()) {
        let number = record.next_move_number();
        let next = item.parse().ok().or_else(|| indices::to_move(item.parse().ok()?));
        let next = next.ok_or_else(|| match longest_chain(item) {
            0 | 1 => {
                format!("move {number}: {} is not a square (a1 to h8, or 0 to 63)", quoted(item))
            }
            _ => {
                "a list holds one game's moves; put each transcript on a line of its own".to_owned()
            }
        })?;
        record.play(None, next)?;
    }
    if record.game.moves().is_empty() { Err("the list holds no moves".into()) } else { Ok(record) }
}

fn read_object(object: &Value, rules: Rules) -> Result<Record, Fault> {
    if quest::is_game(object) {
        quest::read(object)
    } else if egaroucid::is_game(object) {
        egaroucid::read(object)
    } else {
        jsonl::read(object, rules)
    }
}

/// The text up to the bracket that closes the one at the cursor, and whether there is one.
fn take_value(lines: &mut Lines) -> Result<(String, bool), Fault> {
    let (mut value, mut depth, mut in_string, mut escaped) = (String::new(), 0_usize, false, false);
    while let Some(rest) = lines.rest()? {
        if value.ends_with('\n') && !goes_on(&value, rest) {
            break;
        }
        let end = rest.bytes().position(|byte| {
            match byte {
                _ if escaped => escaped = false,
                b'\\' if in_string => escaped = true,
                b'"' => in_string = !in_string,
                b'{' | b'[' if !in_string => depth += 1,
                b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
                _ => {}
            }
            depth == 0
        });
        if let Some(end) = end {
            value += &rest[..=end];
            lines.advance(end + 1);
            return Ok((value, true));
        }
        value += rest;
        lines.finish_line();
        if !lines.is_cut() {
            if in_string {
                break;
            }
            value.push('\n');
        }
    }
    Ok((value, false))
}

/// Whether `line` is more of `value`, and not the game after one that was cut short.
fn goes_on(value: &str, line: &str) -> bool {
    let text = line.trim_start();
    if text.is_empty() {
        return true;
    }
    let value = value.trim_end();
    if text.starts_with(['{', '[']) {
        let is_whole_game = line.starts_with("{\"") && line.trim_end().ends_with('}');
        return value.starts_with('{') && value.ends_with([':', ',', '[']) && !is_whole_game;
    }
    text.starts_with(|c: char| c.is_ascii_digit() || "\"}],:-".contains(c))
        || ["true", "false", "null", "NaN", "Infinity"].iter().any(|word| text.starts_with(word))
}
