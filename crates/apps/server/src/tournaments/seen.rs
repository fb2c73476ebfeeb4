//! What a ruling was based on, so that it can be refused if that has changed.

use montano_frontend::results::Side;
use montano_service::table::Table;
use montano_tournament::Tournament;
use serde::Deserialize;

use crate::{
    app::now,
    error::{Error, Result},
};

/// A game as the organiser saw it in deciding on a change.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seen {
    pub game: usize,
    players: [usize; 2],
    discs: Option<[u8; 2]>,
    /// Whether its online game was still without a move.
    #[serde(default)]
    unplayed: bool,
    /// The sides that were not at the board.
    #[serde(default)]
    absent: Vec<Side>,
}

impl Seen {
    /// Refuses if the game now has other players or another result.
    pub fn check_pairing(&self, tournament: &Tournament) -> Result<()> {
        self.require(tournament.fixture(self.game).is_ok_and(|game| {
            game.players == self.players
                && game.score.as_ref().map(|score| score.discs) == self.discs
        }))
    }

    /// Refuses if its online game has since begun, or an absent player has come.
    pub fn check_board(&self, table: &Table) -> Result<()> {
        let absent = table.absent_at(now());
        let has_begun = self.unplayed && table.session.has_begun();
        self.require(!has_begun && self.absent.iter().all(|side| absent.contains(side)))
    }

    fn require(&self, is_as_seen: bool) -> Result<()> {
        let changed = format_args!("game {} has changed meanwhile; look at it again", self.game);
        if is_as_seen { Ok(()) } else { Err(Error::conflict(changed)) }
    }
}
