//! New games.

use montano_coach::openings;
use montano_core::{Game, Rules};
use montano_frontend::{
    results::{
        Both,
        game::{Line, TimeControl},
    },
    session::{Clock, Session, Time, line},
};
use serde::Deserialize;

use crate::{
    error::{Error, Result},
    limits,
    opponent::Opponent,
    request, secret,
    table::{Seat, Table},
};

/// Long enough for the last move's discs to turn over.
const PACE: u32 = 700;
const MAX_IMITATED: usize = 200;
const IMITATED_MOVES: usize = 20;

/// A player as a request gives it.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Player {
    /// Whoever makes the game.
    Person {
        /// Empty for none.
        #[serde(default, deserialize_with = "request::text_or_null")]
        name: String,
    },
    /// A computer.
    Computer {
        /// Which one.
        id: Opponent,
    },
    /// A seat for whoever comes.
    Open,
}

impl Player {
    /// Its seat, which `token` holds if it is a person's.
    pub fn seat(self, token: &str) -> Result<Seat> {
        Ok(match self {
            Self::Person { name } => {
                let name = (!name.trim().is_empty()).then(|| request::name(&name)).transpose()?;
                Seat::Person { name, token: token.to_owned() }
            }
            Self::Computer { id } => Seat::Computer { id, name: None },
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
    /// The openings of a player whom the computer is to imitate, as transcripts.
    #[serde(default)]
    imitates: Vec<String>,
}

impl NewGame {
    fn start(&self) -> Result<Game> {
        let Some(name) = &self.opening else { return Ok(line::replay(&self.line)?) };
        let Line { rules, start, moves } = &self.line;
        if *rules != Rules::Othello || start.is_some() || !moves.is_empty() {
            return Err(Error::bad("a named opening needs Othello rules and the usual start"));
        }
        let opening = openings::by_name(name).map(|opening| opening.game.clone());
        opening.ok_or_else(|| Error::bad("no opening has that name"))
    }

    /// The game, in which `token` holds each person's seat.
    pub fn table(self, token: &str, now: Time) -> Result<Table> {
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
        if pace > limits::PACE {
            return Err(Error::bad(format_args!("the pace is at most {} ms a move", limits::PACE)));
        }
        if self.imitates.len() > MAX_IMITATED
            || self.imitates.iter().any(|it| it.len() > 2 * IMITATED_MOVES)
        {
            return Err(Error::bad(format_args!(
                "a computer imitates at most {MAX_IMITATED} lines of {IMITATED_MOVES} moves"
            )));
        }
        for line in &self.imitates {
            Game::from_transcript(Rules::Othello, line).map_err(Error::bad)?;
        }
        let mut seats = Both { black: self.black.seat(token)?, white: self.white.seat(token)? };
        if self.lot && secret::number() & 1 == 1 {
            std::mem::swap(&mut seats.black, &mut seats.white);
        }
        let table = new_table(game, seats, self.clock, now)?;
        Ok(Table { public: self.public, pace, lot: self.lot, imitates: self.imitates, ..table })
    }
}

/// `control`, if it is within the limits.
pub fn checked_clock(control: TimeControl) -> Result<TimeControl> {
    if limits::CLOCK.contains(&control.seconds) && control.increment <= limits::INCREMENT {
        return Ok(control);
    }
    Err(Error::bad(format_args!(
        "a clock has {} second to {} hours, and adds at most {} seconds a move",
        limits::CLOCK.start(),
        limits::CLOCK.end() / 3600,
        limits::INCREMENT
    )))
}

/// A private game that goes on from `game`.
pub fn new_table(
    game: Game,
    seats: Both<Seat>,
    control: Option<TimeControl>,
    now: Time,
) -> Result<Table> {
    let clock = control.map(checked_clock).transpose()?.map(Clock::for_people);
    Ok(Table {
        id: secret::id(),
        created: now,
        version: 0,
        session: Session::new(game, seats, clock),
        public: false,
        event: None,
        pace: PACE,
        trouble: None,
        lot: false,
        absent: Vec::new(),
        seen: Both::default(),
        given_up: false,
        offer: None,
        remark: None,
        imitates: Vec::new(),
        next: None,
    })
}
