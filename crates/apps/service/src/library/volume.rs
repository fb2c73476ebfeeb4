//! Packing games. `docs/formats.md` has the layout, and `page/library/volume.js` reads it.

use std::collections::HashMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use montano_core::{Move, Position};
use montano_formats::{Record, Tag, iso_date, one_line};
use montano_frontend::{
    results::{
        GameResult,
        library::{Dated, Start, Volume},
    },
    session::line,
};

use crate::library::key;

const FORMAT: &str = "montano-library/1";
/// The characters that are kept of a name, an event or a date.
const MAX_TEXT_LEN: usize = 200;

/// Values in the order in which they were first met, each under a name that tells it from others.
struct Table<K, V> {
    values: Vec<V>,
    numbers: HashMap<K, u32>,
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self { values: Vec::new(), numbers: HashMap::new() }
    }
}

impl<K: std::hash::Hash + Eq, V> Table<K, V> {
    fn number(&mut self, name: K, value: impl FnOnce(&K) -> V) -> u32 {
        *self.numbers.entry(name).or_insert_with_key(|name| {
            self.values.push(value(name));
            self.values.len() as u32 - 1
        })
    }
}

/// A volume that games are being added to.
#[derive(Default)]
pub struct Packer {
    players: Table<String, String>,
    events: Table<String, String>,
    dates: Table<String, Dated>,
    results: Table<Option<String>, Option<GameResult>>,
    starts: Table<Position, Start>,
    games: Vec<u8>,
    moves: Vec<u8>,
    keys: Vec<u8>,
}

impl Packer {
    pub fn add(&mut self, record: &Record) {
        let (game, first_key) = (&record.game, self.keys.len());
        for (before, played) in game.plies().filter(|(_, played)| *played != Move::Pass) {
            self.keys.extend(key::of(&before).to_le_bytes());
            self.moves.push(played.to_byte());
        }
        self.keys.extend(key::of(&key::settled(game.position())).to_le_bytes());

        let text =
            |tag| record.tag(tag).map(|text| one_line(text).chars().take(MAX_TEXT_LEN).collect());
        let dated =
            |text: &String| Dated { text: text.clone(), iso: iso_date(text).unwrap_or_default() };
        let start = |start: &Position| {
            let line = line::of(game);
            Start { rules: line.rules, start: line.start, empties: start.empties() }
        };
        let result = record.final_result();
        let row = [
            crc32fast::hash(&self.keys[first_key..]),
            self.players.number(text(Tag::Black).unwrap_or_default(), String::clone),
            self.players.number(text(Tag::White).unwrap_or_default(), String::clone),
            self.events
                .number(text(Tag::Event).or(text(Tag::Title)).unwrap_or_default(), String::clone),
            self.dates.number(text(Tag::Date).unwrap_or_default(), dated),
            self.results
                .number(result.map(|result| result.to_string()), |_| result.map(Into::into)),
            self.starts.number(game.start(), start),
            (line::plies_in(game, record.given) << 8 | line::plies(game)) as u32,
        ];
        self.games.extend(row.into_iter().flat_map(u32::to_le_bytes));
    }

    pub fn finish(self) -> Volume {
        Volume {
            format: FORMAT,
            players: self.players.values,
            events: self.events.values,
            dates: self.dates.values,
            results: self.results.values,
            starts: self.starts.values,
            games: STANDARD.encode(self.games),
            moves: STANDARD.encode(self.moves),
            keys: STANDARD.encode(self.keys),
        }
    }
}
