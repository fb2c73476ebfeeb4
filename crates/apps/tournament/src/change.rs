//! All that can happen to a tournament. These types are also its stored form.

use montano_core::{Game, Move, Position, Rules};
use montano_formats::{Ending, Outcome, Record, fold};
use serde::{Deserialize, Serialize};

use crate::{Reason, TournamentError, limits::MIN_DISCS};

/// One step of a tournament. Players are numbered from 0 as they enter, and games from 1 as they
/// are paired.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "change", rename_all = "kebab-case")]
pub enum Change {
    /// A player joins, at the start or later.
    Enter {
        /// A name unlike the others.
        name: String,
        /// What kind of engine it is. This crate only keeps the text, and never runs it.
        #[serde(skip_serializing_if = "Option::is_none")]
        engine: Option<String>,
    },
    /// A player's name is corrected.
    Rename {
        /// The player.
        player: usize,
        /// The new name.
        name: String,
    },
    /// A player is left out of later rounds. Games already paired still need a result.
    Withdraw {
        /// The player.
        player: usize,
    },
    /// A player who withdrew is back.
    Return {
        /// The player.
        player: usize,
    },
    /// A Swiss gets another length.
    Rounds {
        /// The rounds in all.
        rounds: u32,
    },
    /// A round is paired.
    Pair {
        /// Black and White of each table's first game.
        tables: Vec<[usize; 2]>,
        /// A player who scores without an opponent.
        #[serde(skip_serializing_if = "Option::is_none")]
        bye: Option<usize>,
    },
    /// The last round, which has no results, is taken back.
    Unpair,
    /// A game gets its result, or another.
    Score {
        /// The game.
        game: usize,
        /// Black's discs of 64, with empty squares going to the winner.
        black: u8,
        /// How it ended.
        #[serde(default)]
        ending: Ending,
        /// Why the loser forfeited.
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
        /// The moves. Without them, those of an earlier result are kept.
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<Line>,
    },
    /// A game's result is taken back, with its moves.
    Clear {
        /// The game.
        game: usize,
    },
    /// Both players lose a game 0-0. No game file can say so, and its moves are dropped.
    DoubleForfeit {
        /// The game.
        game: usize,
    },
}

impl Change {
    /// A person joins.
    pub fn enter(name: &str) -> Self {
        Self::Enter { name: name.to_owned(), engine: None }
    }

    /// A result as counted on a board, Black first: `33-31`, or `0-64 forfeit`. Empty squares go
    /// to the winner. With `0-0 forfeit` both lose.
    ///
    /// # Errors
    /// If no game can end so.
    pub fn typed(game: usize, text: &str) -> Result<Self, TournamentError> {
        let text = fold(text).trim().to_lowercase();
        let (count, word) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let ending = match word.trim_start_matches("by ").trim_start_matches("on ") {
            "" => Some(Ending::Normal),
            "forfeit" => Some(Ending::Forfeit),
            "time" => Some(Ending::Timeout),
            "resigned" | "resignation" => Some(Ending::Resignation),
            "agreed" | "agreement" => Some(Ending::Agreement),
            _ => None,
        };
        let count = count.trim();
        let discs = count.split_once(['-', ':', '/', 'ー']).or_else(|| count.split_once(' '));
        let discs = discs.map(|(black, white)| [black, white].map(|n| n.trim().parse::<u8>()));
        let (Some([Ok(black), Ok(white)]), Some(ending)) = (discs, ending) else {
            return Err(Reason::UnreadableResult.into());
        };
        if (black, white, ending) == (0, 0, Ending::Forfeit) {
            return Ok(Self::DoubleForfeit { game });
        }
        if !(MIN_DISCS..=64).contains(&black.saturating_add(white)) {
            return Err(Reason::ImpossibleResult(black, white).into());
        }
        let black = match black.cmp(&white) {
            std::cmp::Ordering::Greater => 64 - white,
            std::cmp::Ordering::Equal => 32,
            std::cmp::Ordering::Less => black,
        };
        Ok(Self::Score { game, black, ending, reason: None, line: None })
    }

    /// The result of a game that was played out, or that one side lost early. A win without a
    /// count of discs is 64-0.
    ///
    /// # Errors
    /// If the record has no result.
    pub fn played(
        game: usize,
        record: &Record,
        reason: Option<String>,
    ) -> Result<Self, TournamentError> {
        let result = record.final_result().ok_or(Reason::NoResult)?;
        let (black, _) = match result.outcome {
            Outcome::Winner(montano_core::Color::Black) => (64, 0),
            Outcome::Winner(_) => (0, 64),
            outcome => outcome.discs().ok_or(Reason::NoDiscCount)?,
        };
        let line = Some(Line { given: record.given, ..Line::from(&record.game) });
        Ok(Self::Score { game, black, ending: result.ending, reason, line })
    }
}

/// The moves of a game or an opening, as text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Line {
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    moves: String,
    #[serde(default, skip_serializing_if = "is_zero")]
    given: usize,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

impl From<&Game> for Line {
    fn from(game: &Game) -> Self {
        let start = game.start();
        let position = (start != Position::start(start.rules())).then(|| start.to_string());
        Self { position, moves: game.transcript(), given: 0 }
    }
}

impl Line {
    pub(crate) fn replay(&self, rules: Rules) -> Result<Record, TournamentError> {
        let start = match &self.position {
            Some(board) => board.parse().map_err(|error| format!("the position: {error}"))?,
            None => Position::start(rules),
        };
        let mut record = Record::from(Game::from_position(start));
        for square in self.moves.as_bytes().chunks(2).map(String::from_utf8_lossy) {
            let next = square.parse::<Move>().map_err(TournamentError::other)?;
            record.game.play_implying_pass(next).map_err(TournamentError::other)?;
        }
        record.given = self.given.min(record.game.moves().len());
        Ok(record)
    }
}
