//! The TOML file, whose keys are the command's flags.

use std::{io::Read, ops::Range};

use montano_formats::fold;
use montano_frontend::limits;
use montano_mcts::Budget;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{Draft, Entry};
use crate::TournamentError;

const MAX_BYTES: u64 = 1 << 20;
const KEYS: &str = "name, format, rules, games, rounds, brightwell, seed, sims, move-time, \
    game-time, timeout, openings, out and players";

/// What is wrong, and at which bytes.
type Mistake = (Range<usize>, TournamentError);

impl Draft {
    /// Reads a TOML file.
    ///
    /// # Errors
    /// With the line of the first mistake.
    pub fn read(source: impl Read) -> Result<Self, TournamentError> {
        let mut bytes = Vec::new();
        let length = source.take(MAX_BYTES + 1).read_to_end(&mut bytes);
        if length.map_err(TournamentError::other)? as u64 > MAX_BYTES {
            return Err(format!("the file is over {} MiB", MAX_BYTES >> 20).into());
        }
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let line_at = |at: usize| 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
            let cause = "the text is not valid; choose the file's encoding, as with --encoding windows-1252";
            return Err(TournamentError::from(cause.to_owned()).on_line(line_at(at)));
        }
        let mut draft = Self::default();
        let read = draft.take_all(&text, &line_at);
        read.map_err(|(span, cause)| cause.on_line(line_at(span.start)))?;
        Ok(draft)
    }

    fn take_all(&mut self, text: &str, line_at: &dyn Fn(usize) -> usize) -> Result<(), Mistake> {
        let table = DeTable::parse(text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let line = text.lines().nth(line_at(span.start) - 1).unwrap_or_default();
            (span, format!("{}{}", error.message(), hint(line)).into())
        })?;
        let mut settings: Vec<_> = table.get_ref().iter().collect();
        settings.sort_by_key(|(key, _)| key.span().start);
        let mut seen = Vec::new();
        for (written, value) in &settings {
            let key = plain(written.get_ref());
            let blame = |cause: TournamentError| {
                (written.span(), format!("{}: {cause}", key.escape_debug()).into())
            };
            if seen.contains(&key) {
                return Err(blame("is given twice".into()));
            }
            match (key.as_str(), value.get_ref()) {
                ("players" | "player", DeValue::Array(players)) => {
                    for player in players.iter().take(crate::MAX_PLAYERS + 1) {
                        let line = Some(line_at(player.span().start));
                        self.players.push(Entry { line, ..entry(player)? });
                        self.check_name(self.players.len() - 1)
                            .map_err(|cause| (player.span(), cause))?;
                    }
                }
                ("players" | "player", _) => {
                    return Err(blame("expected a list, or [[players]] before each".into()));
                }
                (_, value) => {
                    scalar(value).and_then(|text| self.set(&key, &text)).map_err(blame)?
                }
            }
            seen.push(key);
            if let (Some(format), Some(rounds)) = (self.format, self.rounds) {
                let fits = crate::Config::new("", format).check_rounds(rounds);
                fits.map_err(|cause| (written.span(), cause))?;
            }
        }
        Ok(())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), TournamentError> {
        let word = fold(text);
        let word = word.trim();
        let duration = || limits::duration(word).map_err(TournamentError::other);
        match key {
            "sims" | "move-time" | "game-time" if self.budget.is_some() => {
                return Err("give only one of sims, move-time and game-time".into());
            }
            "name" => self.name = Some(crate::names::clean(text)?),
            "format" => self.format = Some(word.parse()?),
            "rules" => {
                let rules = serde_json::from_value(plain(word).into());
                let expected = "expected othello, classic or classic-free-placement";
                self.rules = Some(rules.map_err(|_| expected)?);
            }
            "games" => self.games = Some(Self::games(word)?),
            "rounds" => self.rounds = Some(Self::rounds(word)?),
            "brightwell" => self.brightwell = Some(Self::brightwell(word)?),
            "seed" => {
                self.seed = Some(limits::count(word, 0..=u64::MAX).map_err(TournamentError::other)?)
            }
            "sims" => {
                self.budget =
                    Some(Budget::Sims(limits::sims(word).map_err(TournamentError::other)?))
            }
            "move-time" => self.budget = Some(Budget::MoveTime(duration()?)),
            "game-time" => self.budget = Some(Budget::Clock(duration()?)),
            "timeout" => self.timeout = Some(duration()?),
            "openings" => self.openings = Some(text.into()),
            "out" => self.out = Some(text.into()),
            _ => return Err(format!("not a setting; they are {KEYS}").into()),
        }
        Ok(())
    }
}

/// What may be wrong with a line that looks right.
fn hint(line: &str) -> &'static str {
    if line.contains(['“', '”', '‘', '’', '„']) {
        " (the line has curly quotes; use straight ones)"
    } else if line.contains(['\u{a0}', '\u{3000}']) {
        " (the line has a no-break or wide space; use a plain one)"
    } else if line.contains('\\') {
        " (put a path with backslashes between single quotes)"
    } else {
        ""
    }
}

/// A key or a keyword in lower case, with hyphens.
fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-")
}

fn scalar(value: &DeValue) -> Result<String, TournamentError> {
    match value {
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Integer(number) => Ok(number.to_string()),
        DeValue::Float(number) => Ok(number.to_string()),
        other => Err(format!("expected text or a number, not this {}", other.type_str()).into()),
    }
}

/// `"PLAYER"`, `"NAME=PLAYER"`, or a table of `player` and `name`.
fn entry(value: &Spanned<DeValue>) -> Result<Entry, Mistake> {
    let DeValue::Table(table) = value.get_ref() else {
        let entry = scalar(value.get_ref()).and_then(|text| text.parse());
        return entry.map_err(|cause| (value.span(), cause));
    };
    let (mut name, mut player) = (None, None);
    for (key, field) in table {
        let text = scalar(field.get_ref()).map_err(|cause| (field.span(), cause))?;
        match plain(key.get_ref()).as_str() {
            "name" => {
                name = Some(crate::names::clean(&text).map_err(|cause| (field.span(), cause))?)
            }
            "player" => player = Some((text, field.span())),
            other => {
                let cause = "a player has only `name` and `player`; settings go above the players";
                return Err((key.span(), format!("{}: {cause}", other.escape_debug()).into()));
            }
        }
    }
    let (text, span) = player.ok_or((value.span(), "`player` is missing".into()))?;
    Entry::new(name.as_deref(), &text).map_err(|cause| (span, cause))
}
