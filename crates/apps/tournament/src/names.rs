//! Names that people can tell apart, and that are safe on one line.

use std::collections::HashSet;

use montano_formats::{fold, one_line};
use unicode_normalization::UnicodeNormalization;

use crate::{Reason, TournamentError, limits::MAX_NAME_LEN};

/// The name as it is kept: composed, with single spaces, and without marks that would turn the
/// text after it around.
pub(crate) fn clean(name: &str) -> Result<String, TournamentError> {
    let turns = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let name: String = one_line(name).nfc().filter(|&c| !turns(c)).collect();
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if key(&name).is_empty() {
        return Err(Reason::EmptyName.into());
    }
    if name.chars().count() > MAX_NAME_LEN {
        return Err(Reason::LongName.into());
    }
    Ok(name)
}

/// What names share that differ only in case, width, spacing or invisible marks.
pub(crate) fn key(name: &str) -> String {
    fold(name).to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `name`, with a number after it if one of `taken` is like it.
pub(crate) fn told_apart<'a>(name: &str, taken: impl IntoIterator<Item = &'a str>) -> String {
    let taken: HashSet<String> = taken.into_iter().map(key).collect();
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    let mut candidates = [name.to_owned()].into_iter().chain(numbered);
    candidates.find(|name| !taken.contains(&key(name))).expect("numbers do not run out")
}
