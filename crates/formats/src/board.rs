//! A position as an OBF line, or as a diagram of eight lines.

use montano_core::{Color, Game, Margin, Move, Position};

use crate::{
    Record,
    error::{Fault, other_size, quoted},
    fold,
    lines::Lines,
    transcript::{play_line, uncommented},
};

fn is_square(c: char) -> bool {
    "xX*bB●oO0wW○-._".contains(c)
}

fn is_spacer(c: char) -> bool {
    c.is_whitespace() || ",/|\"'".contains(c)
}

/// Up to `most` squares from the start of a folded line, after any row number, and the rest.
fn squares(line: &str, most: usize) -> (String, &str) {
    let mut rest = line.trim_start_matches(is_spacer);
    if let Some(after) = rest.strip_prefix(|c| matches!(c, '1'..='8')) {
        rest = after.strip_prefix(':').unwrap_or(after);
    }
    let mut found = String::new();
    for _ in 0..most {
        rest = rest.trim_start_matches(is_spacer);
        let Some(symbol) = rest.chars().next().filter(|&c| is_square(c)) else { break };
        found.push(symbol);
        rest = &rest[symbol.len_utf8()..];
    }
    (found, rest)
}

/// Whether a folded line starts like a board, or like the caption above one.
pub(crate) fn is_board(line: &str) -> bool {
    squares(line, 8).0.chars().count() == 8 || is_caption(line)
}

fn is_caption(line: &str) -> bool {
    line.contains(" to ")
        && mover(line).is_some_and(|(_, rest)| rest.chars().all(|c| is_spacer(c) || c == ':'))
}

/// Whether a folded line only decorates: a diagram's column letters or frame, a rule, or what
/// wraps a pasted block or a list.
pub(crate) fn is_decoration(line: &str) -> bool {
    let marks: String = line.chars().filter(|&c| !is_spacer(c) && c != ';').collect();
    let dashes_of_a_board = is_board(line) && [8, 64].contains(&marks.len());
    marks.eq_ignore_ascii_case("abcdefgh")
        || marks.starts_with("```")
        || marks.chars().all(|c| "-=+~[]".contains(c)) && !dashes_of_a_board
}

/// The side that `text` names first, and the rest.
fn mover(text: &str) -> Option<(Color, &str)> {
    let text = text.trim_start_matches(|c| is_spacer(c) || c == ';');
    let (word, rest) = text.split_at(text.find(|c| is_spacer(c) || c == ';').unwrap_or(text.len()));
    let color = match word.to_lowercase().as_str() {
        "x" | "*" | "b" | "●" | "black" => Color::Black,
        "o" | "0" | "w" | "○" | "white" => Color::White,
        _ => return None,
    };
    let rest = rest.trim_start_matches(is_spacer);
    let turn = ["to move", "to play"].into_iter().find_map(|words| rest.strip_prefix(words));
    Some((color, turn.unwrap_or(rest)))
}

/// Reads the position that starts with `line`, which is folded and already taken from `lines`.
pub(crate) fn read(line: &str, lines: &mut Lines) -> Result<Record, Fault> {
    let caption = is_caption(line).then(|| line.replace(':', ""));
    let line = &match caption {
        Some(_) => next_row(lines).inspect(|_| lines.finish_line())?,
        None => line.to_owned(),
    };
    let (mut board, rest) = squares(line, 64);
    let mut rest = rest.to_owned();
    let count = board.chars().count();
    if count == 8 {
        for row in 2..=8 {
            let next = next_row(lines)?;
            // The mover may follow the last row.
            let (found, after) = squares(&next, if row == 8 { 8 } else { 9 });
            if found.chars().count() != 8 {
                return Err(Fault::at(lines.number())(format!(
                    "row {row} of the board does not have 8 squares"
                )));
            }
            lines.finish_line();
            board += &found;
            rest = after.trim_start_matches(is_spacer).trim_start_matches('8').to_owned();
        }
    } else if count != 64 {
        return Err(match rest.chars().next().filter(|&c| c != ';') {
            Some(c) => format!(
                "{c:?} on square {} is not a disc (X or O) or an empty square (-)",
                count + 1
            ),
            None if [17, 37].contains(&count) => other_size(&count.isqrt().to_string()),
            None => format!("expected 64 squares and the side to move, found {count} symbols"),
        }
        .into());
    }
    if let Some(caption) = caption.filter(|_| rest.chars().all(is_spacer)) {
        rest = caption;
    } else if rest.chars().all(is_spacer) {
        let next = next_row(lines)?;
        if mover(&next).is_some() && (is_caption(&next) || !is_board(&next)) {
            lines.finish_line();
            rest = next;
        }
    }
    let Some((side, rest)) = mover(&rest) else {
        let hundred = count == 64 && squares(line, 128).0.chars().count() == 101;
        return Err(if hundred {
            other_size("10")
        } else {
            "expected 64 squares and then the side to move, X or O".to_owned()
        }
        .into());
    };
    let position: Position = format!("{board}{}", if side == Color::Black { 'X' } else { 'O' })
        .parse()
        .map_err(|error| format!("{error}"))?;
    let mut record = Record::from(Game::from_position(position));
    read_remarks(&mut record, rest)?;
    Ok(record)
}

/// The next line that is not a frame, left in `lines`.
fn next_row(lines: &mut Lines) -> Result<String, Fault> {
    while let Some(next) = lines.next_text()? {
        let next = uncommented(&fold(next));
        if !is_decoration(&next) {
            return Ok(next);
        }
        lines.finish_line();
    }
    Ok(String::new())
}

/// What follows the mover: moves played from the position, then `; move:score` entries.
fn read_remarks(record: &mut Record, remarks: &str) -> Result<(), String> {
    let (moves, entries) = remarks.split_once(';').unwrap_or((remarks, ""));
    if mover(moves).is_some() {
        return Err("the board has more than 64 squares".to_owned());
    }
    play_line(record, moves)?;
    for (entry, (play, score)) in
        entries.split(';').filter_map(|entry| Some((entry, entry.split_once(':')?)))
    {
        let Ok(play) = play.trim_matches(is_spacer).parse::<Move>() else { continue };
        match score.trim_matches(is_spacer).parse::<i32>() {
            Ok(score @ -64..=64) if record.scores.len() < 64 => {
                record.scores.push((play, Margin::new(score)))
            }
            // Out of range means "no score".
            Ok(_) => {}
            Err(_) => return Err(format!("{} is not a move and its score", quoted(entry.trim()))),
        }
    }
    Ok(())
}

pub(crate) fn write(record: &Record) -> String {
    let entry =
        |(play, score): &(Move, Margin)| format!(" {}:{score};", crate::ggf::move_text(*play));
    format!("{};{}\n", record.game.position(), record.scores.iter().map(entry).collect::<String>())
}
