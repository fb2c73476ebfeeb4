//! The openings that self-play can be given.

use std::{fs::File, io::BufReader, path::Path};

use montano_core::{Game, Position, Rules};
use montano_formats::Reader;
use serde::{Deserialize, Serialize};
use toml::Value;

use crate::recipe::allowed::Allowed;

/// The most openings in a recipe.
const MAX_OPENINGS: usize = 1_000_000;

/// Where a game starts: a transcript, or a board and its mover.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening(String);

impl Opening {
    /// The opening that leads to the last position of `game`.
    pub fn of(game: &Game) -> Self {
        let is_set_up = game.start() != Position::start(game.start().rules());
        Self(if is_set_up { game.position().to_string() } else { game.transcript() })
    }

    /// It as a game that is not over.
    ///
    /// # Errors
    /// Why there is no such game under these rules.
    pub fn game(&self, rules: Rules) -> Result<Game, String> {
        let game = match self.0.parse() {
            Ok(board) if rules == Rules::Othello => Game::from_position(board),
            Ok(_) => return Err("only Othello can start from a board".to_owned()),
            Err(_) => Game::from_transcript(rules, &self.0).map_err(|error| error.to_string())?,
        };
        if game.position().is_over() { Err("the game is over".to_owned()) } else { Ok(game) }
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A list of openings. The name of a file has been replaced by its list before it comes here.
pub(crate) struct Openings;

impl Allowed<Vec<Opening>> for Openings {
    fn read(&self, value: &Value) -> Option<Vec<Opening>> {
        value.clone().try_into().ok().filter(|list: &Vec<Opening>| list.len() <= MAX_OPENINGS)
    }

    fn write(&self, value: &Vec<Opening>) -> Value {
        Value::Array(value.iter().map(|opening| opening.as_str().into()).collect())
    }

    fn describe(&self) -> String {
        format!("a file's name, or a list of up to {MAX_OPENINGS} transcripts or boards")
    }
}

/// The openings of a file in any of the game formats.
pub(crate) fn read(path: &Path, rules: Rules) -> Result<Vec<Opening>, String> {
    let name = path.display();
    let file = File::open(path).map_err(|error| format!("{name}: {error}"))?;
    let mut openings = Vec::new();
    for record in Reader::new(BufReader::new(file), rules).at(path) {
        let record = record.map_err(|error| format!("{name}: {error}"))?;
        let opening = Opening::of(&record.game);
        opening.game(rules).map_err(|cause| format!("{name}: {}: {cause}", record.place))?;
        if openings.len() == MAX_OPENINGS {
            return Err(format!("{name}: it has more than {MAX_OPENINGS} openings"));
        }
        openings.push(opening);
    }
    if openings.is_empty() { Err(format!("{name}: it has no openings")) } else { Ok(openings) }
}
