//! Users' text, on its way in and out.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Typed text in plain characters: full-width letters and digits, odd spaces, dashes and quotes
/// become their ASCII forms, and invisible marks are dropped.
///
/// ```
/// assert_eq!(montano_formats::fold("Ｆ５\u{a0}ｄ６"), "F5 d6");
/// ```
pub fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = text.nfkc().filter_map(|c| match c {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '、' => Some(','),
        '。' => Some('.'),
        _ => Some(c),
    });
    plain.collect::<String>().into()
}

/// `text` with a space for each control character, so that it cannot break a line, a file's
/// syntax or a terminal.
pub fn one_line(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

/// `text` as the content of an element or a quoted attribute, in HTML or SVG.
pub fn escape_markup(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(one_line(text), |text, &(plain, entity)| text.replace(plain, entity))
}

/// `text` as a cell that a spreadsheet will not take for a formula.
pub fn escape_cell(text: &str) -> String {
    let text = one_line(text);
    let formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if formula { format!("'{text}") } else { text }
}
