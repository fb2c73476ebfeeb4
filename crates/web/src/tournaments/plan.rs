//! What a request will do, worked out in full before anything is stored.

use montano_results::Both;
use montano_service::games::Player;
use montano_tournament::Change;
use serde_json::Value;

use super::{
    MOST_CHANGES, MOST_GAMES,
    online::{self, Opening},
    show,
    store::{self, Event},
};
use crate::{
    App,
    database::Transaction,
    error::{Error, Result},
};

pub struct Plan {
    /// With the changes made.
    pub event: Event,
    changes: Vec<Change>,
    opened: Vec<Opening>,
    closed: Vec<usize>,
}

impl Plan {
    pub fn new(event: Event) -> Self {
        Self { event, changes: Vec::new(), opened: Vec::new(), closed: Vec::new() }
    }

    pub fn change(&mut self, change: Change) -> Result<()> {
        if self.event.history.1.len() >= MOST_CHANGES {
            return Err(Error::bad(format_args!(
                "a tournament takes at most {MOST_CHANGES} changes"
            )));
        }
        self.event.tournament.apply(&change).map_err(Error::bad)?;
        if self.event.tournament.fixtures().len() > MOST_GAMES {
            return Err(Error::bad(format_args!(
                "a tournament here has at most {MOST_GAMES} games"
            )));
        }
        self.changes.push(change);
        Ok(())
    }

    /// Has a game played online.
    pub fn open(&mut self, number: usize) -> Result<()> {
        let (tournament, venue) = (&self.event.tournament, self.event.venue);
        let fixture = tournament.fixture(number).map_err(Error::bad)?;
        if fixture.score.is_some() || !self.event.games.insert(number) {
            return Err(Error::conflict("the game is online already, or has a result"));
        }
        let [black, white] = fixture.players.map(|player| {
            let player = &tournament.players()[player];
            match &player.engine {
                Some(id) => id.parse().map(|id| Player::Computer { id }),
                None => Ok(Player::Person { name: player.name.clone() }),
            }
        });
        let (rules, event) = (tournament.terms().rules, tournament.terms().name.clone());
        let (seats, players) = (Both { black: black?, white: white? }, fixture.players);
        self.opened.push(Opening { number, players, seats, rules, clock: venue.clock, event });
        Ok(())
    }

    /// Takes a game off line, if it is on.
    pub fn close(&mut self, number: usize) {
        if self.event.games.remove(&number) {
            self.closed.push(number);
        }
    }

    /// Stores it all, and returns the view.
    pub fn commit(self, app: &App, tx: &Transaction, view: Value) -> Result<String> {
        let id = &self.event.id;
        let version = store::append(tx, id, &self.changes)?;
        self.closed.into_iter().try_for_each(|number| online::close(app, tx, id, number))?;
        self.opened.into_iter().try_for_each(|opening| online::open(app, tx, id, opening))?;
        show(app, tx, id, version, view)
    }
}
