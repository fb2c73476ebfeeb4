//! The lines under a diagram, each of which fits its width.

use montano_core::Color;

use super::{CAPTION_SIZE, WIDTH};
use crate::{Record, Tag};

/// The width of a line, in ems.
const ROOM: f32 = (WIDTH - CAPTION_SIZE) as f32 / CAPTION_SIZE as f32;

/// The names, on a line each if they need it, then the result and the occasion.
pub(super) fn captions(record: &Record) -> Vec<String> {
    let mut lines: Vec<String> = [(Color::Black, '●'), (Color::White, '○')]
        .into_iter()
        .filter_map(|(color, disc)| Some(format!("{disc} {}", record.player(color)?)))
        .collect();
    let both = lines.join("\u{2003}");
    if !lines.is_empty() && fitted(&both) == both {
        lines = vec![both];
    }
    lines.extend(record.final_result().map(|result| result.to_string()));
    let occasion: Vec<&str> =
        [Tag::Title, Tag::Event, Tag::Date].into_iter().filter_map(|tag| record.tag(tag)).collect();
    lines.extend((!occasion.is_empty()).then(|| occasion.join(", ")));
    lines.iter().map(|line| fitted(line)).collect()
}

/// `text`, or as much of it as fits before an ellipsis.
fn fitted(text: &str) -> String {
    let past = |room: f32| {
        let mut used = 0.0;
        text.find(|c| {
            used += widest(c);
            used > room
        })
    };
    match past(ROOM).and(past(ROOM - widest('…'))) {
        Some(end) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The ems that a character takes at most. The viewer picks the font, so it cannot be measured.
fn widest(c: char) -> f32 {
    match c {
        ' ' | ',' | '.' | ':' | '-' | '(' | ')' | 'I' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 0.46,
        'M' | 'W' | 'm' | 'w' | 'æ' => 1.0,
        'a'..='z' | '0'..='9' | 'à'..='ö' | 'ø'..='ÿ' => 0.65,
        'A'..='Z' => 0.8,
        '\u{1f000}'.. => 1.35,
        _ => 1.1,
    }
}
