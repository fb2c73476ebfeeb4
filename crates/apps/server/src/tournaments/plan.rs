//! What a request will do, worked out in full before anything is stored.

use montano_frontend::results::Both;
use montano_messages::Message;
use montano_service::{secret, table::Seat};
use montano_tournament::{Change, Fixture};
use serde_json::Value;

use super::{
    MAX_CHANGES, MAX_GAMES,
    online::{Hall, Opening, Order},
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
    orders: Vec<Order>,
}

impl Plan {
    pub fn new(event: Event) -> Self {
        Self { event, changes: Vec::new(), orders: Vec::new() }
    }

    pub fn change(&mut self, change: Change) -> Result<()> {
        if self.event.history.1.len() >= MAX_CHANGES {
            return Err(Error::bad(format_args!(
                "a tournament takes at most {MAX_CHANGES} changes"
            )));
        }
        self.event.tournament.apply(&change).map_err(Error::bad)?;
        if self.event.tournament.fixtures().len() > MAX_GAMES {
            return Err(Error::bad(format_args!(
                "a tournament here has at most {MAX_GAMES} games"
            )));
        }
        self.changes.push(change);
        Ok(())
    }

    pub fn is_online(&self, number: usize) -> bool {
        self.event.games.contains(&number)
    }

    /// Whether a game opens online without being asked to. A computer can play nowhere else.
    pub fn opens_by_itself(&self, fixture: &Fixture) -> bool {
        let is_computer = |player: usize| self.event.tournament.players()[player].engine.is_some();
        self.event.venue.online || fixture.players.into_iter().any(is_computer)
    }

    pub fn order(&mut self, order: Order) {
        self.orders.push(order);
    }

    /// Has a game played online, unless it already is.
    pub fn open(&mut self, number: usize) -> Result<()> {
        let opening = self.opening(number)?;
        if self.event.games.insert(number) {
            self.order(Order::Open(opening));
        }
        Ok(())
    }

    /// Has a game's online game, if it has one, count no more, and if asked opens another.
    pub fn set_aside(&mut self, number: usize, remark: &Message, again: bool) -> Result<()> {
        if self.is_online(number) {
            let again = again.then(|| self.opening(number)).transpose()?;
            self.order(Order::SetAside(number, remark.clone(), again));
        } else if again {
            self.open(number)?;
        }
        Ok(())
    }

    fn opening(&self, number: usize) -> Result<Opening> {
        let (tournament, clock) = (&self.event.tournament, self.event.venue.clock);
        let fixture = tournament.fixture(number).map_err(Error::bad)?;
        if fixture.score.is_some() {
            return Err(Error::conflict("the game has a result"));
        }
        let [black, white] = fixture.players.map(|player| {
            let player = &tournament.players()[player];
            let name = Some(player.name.clone());
            match &player.engine {
                Some(id) => id.parse().map(|id| Seat::Computer { id, name }),
                None => Ok(Seat::Person { name, token: secret::token() }),
            }
        });
        let (rules, event) = (tournament.config().rules, tournament.config().name.clone());
        let (seats, players) = (Both { black: black?, white: white? }, fixture.players);
        Ok(Opening { number, players, seats, rules, clock, event })
    }

    /// Stores it all, and returns the view.
    pub fn commit(self, app: &App, tx: &Transaction, view: Value) -> Result<String> {
        let id = &self.event.id;
        let version = store::append(tx, id, &self.changes)?;
        let hall = Hall { app, tx, id };
        self.orders.into_iter().try_for_each(|order| hall.carry_out(order))?;
        show(app, tx, id, version, view)
    }
}
