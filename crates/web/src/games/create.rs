//! New games, from a request or from a tournament's pairing.

use montano_coach::openings;
use montano_core::{Game, Rules};
use serde::Deserialize;

use super::{
    TimeControl,
    clock::Clock,
    now, save,
    session::{Seat, Session},
    store,
};
use crate::{
    App,
    database::Transaction,
    error::{Error, Result},
    limits,
    line::{self, Line},
    opponents::Opponent,
    request, secret,
    side::Both,
};

/// Long enough for the last move's discs to turn over.
const PACE: u32 = 700;
const SLOWEST_PACE: u32 = 5000;

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Player {
    Person {
        /// Empty for none.
        #[serde(default, deserialize_with = "request::text_or_null")]
        name: String,
    },
    Computer {
        id: Opponent,
    },
    Open,
}

impl Player {
    pub(super) fn seat(self, token: &str) -> Result<Seat> {
        Ok(match self {
            Self::Person { name } => {
                let name = (!name.trim().is_empty()).then(|| request::name(&name)).transpose()?;
                Seat::Person { name, token: token.to_owned() }
            }
            Self::Computer { id } => Seat::Computer { id },
            Self::Open => Seat::Open,
        })
    }
}

/// The body of `POST /api/games`.
#[derive(Deserialize)]
pub struct NewGame {
    black: Player,
    white: Player,
    /// Whether to draw lots for swapping the two.
    #[serde(default)]
    lot: bool,
    #[serde(flatten)]
    line: Line,
    opening: Option<String>,
    clock: Option<TimeControl>,
    #[serde(default)]
    public: bool,
    pace: Option<u32>,
}

impl NewGame {
    fn start(&self) -> Result<Game> {
        let Some(name) = &self.opening else { return self.line.game() };
        let Line { rules, start, moves } = &self.line;
        if *rules != Rules::Othello || start.is_some() || !moves.is_empty() {
            return Err(Error::bad("a named opening needs Othello rules and the usual start"));
        }
        let opening = openings::by_name(name).ok_or_else(|| Error::bad("no opening has that name"));
        Line::of(&opening?.game).game()
    }

    /// The game, in which `token` holds each person's seat.
    pub fn session(self, token: &str) -> Result<Session> {
        let game = self.start()?;
        if game.position().is_over() {
            return Err(Error::bad("neither side can move in this position"));
        }
        if let (Player::Open, Player::Open | Player::Computer { .. })
        | (Player::Computer { .. }, Player::Open) = (&self.black, &self.white)
        {
            return Err(Error::bad("an open seat needs a person in the other"));
        }
        let pace = self.pace.unwrap_or(PACE);
        if pace > SLOWEST_PACE {
            return Err(Error::bad(format_args!("the pace is at most {SLOWEST_PACE} ms a move")));
        }
        let mut seats = Both { black: self.black.seat(token)?, white: self.white.seat(token)? };
        if self.lot && secret::number() & 1 == 1 {
            std::mem::swap(&mut seats.black, &mut seats.white);
        }
        Ok(Session { public: self.public, pace, ..session(game, seats, self.clock)? })
    }
}

fn session(game: Game, seats: Both<Seat>, control: Option<TimeControl>) -> Result<Session> {
    Ok(Session {
        id: secret::id(),
        created: now(),
        version: 0,
        given: line::plies(&game),
        game,
        undone: String::new(),
        seats,
        clock: control.map(TimeControl::checked).transpose()?.map(Clock::new),
        end: None,
        public: false,
        event: None,
        pace: PACE,
        trouble: None,
    })
}

pub fn insert(app: &App, tx: &Transaction, session: &Session) -> Result<()> {
    let most = app.options.max_games;
    if store::count(tx)? >= most {
        return Err(Error::busy(format_args!("the server is full: it keeps {most} games")));
    }
    if session.people() < 2 && session.event.is_none() {
        store::check_uncontested(tx, &session.game)?;
    }
    let is_show = session.people() == 0 && session.event.is_none();
    if is_show && store::computer_games(tx)? >= limits::COMPUTER_GAMES {
        return Err(Error::busy(format_args!(
            "{} games between computers are running; wait for one to end",
            limits::COMPUTER_GAMES
        )));
    }
    save(app, tx, session)
}

/// A game that a tournament asks for.
pub struct Pairing {
    pub rules: Rules,
    pub black: Player,
    pub white: Player,
    pub clock: Option<TimeControl>,
    pub event: String,
}

/// A computer's seat has no token.
pub struct Arranged {
    pub id: String,
    pub black_token: Option<String>,
    pub white_token: Option<String>,
}

/// Starts a game without hints or undo, whose result goes to the tournaments.
pub fn arrange(app: &App, tx: &Transaction, pairing: Pairing) -> Result<Arranged> {
    let Pairing { rules, black, white, clock, event } = pairing;
    let seats = Both { black: black.seat(&secret::token())?, white: white.seat(&secret::token())? };
    let session = Session { event: Some(event), ..session(Game::new(rules), seats, clock)? };
    insert(app, tx, &session)?;
    let Both { black, white } = Both::each(|color| session.seats[color].token().map(str::to_owned));
    Ok(Arranged { id: session.id, black_token: black, white_token: white })
}
