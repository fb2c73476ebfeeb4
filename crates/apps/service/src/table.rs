//! A stored game: its session, who holds its seats, and what they may do. Hosts keep it as JSON.

use montano_core::{Color, Square};
use montano_formats::{Record, Tag};
use montano_frontend::{
    results::{
        Both, Side,
        game::{self, Offer, Role, Status},
    },
    session::{Clock, End, Session, SessionError, Time, line},
};
use montano_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::{
    error::{Error, Result},
    frame,
    opponent::Opponent,
    request::{Token, Zone},
};

/// A game as a host stores it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    /// Its name in the routes.
    pub id: String,
    /// When it was made.
    pub created: Time,
    /// Counts the changes, so that a client can tell which of two snapshots is newer.
    pub version: u64,
    /// Its moves, seats and clock.
    #[serde(flatten)]
    pub session: Session<Seat>,
    /// Whether the lobby lists it.
    pub public: bool,
    /// The tournament that arranged it.
    pub event: Option<String>,
    /// The least milliseconds that a computer takes over a move.
    pub pace: u32,
    /// Why the computer cannot move.
    pub trouble: Option<String>,
    /// Whether a lot gave the colours.
    #[serde(default)]
    pub lot: bool,
    /// Those who have not yet opened the game, or have left it while its clock waits.
    #[serde(default)]
    pub absent: Vec<Side>,
    /// When each side was last at the board, while the clock waits.
    #[serde(default)]
    pub seen: Both<Time>,
    /// Whether one of its two players has deleted it.
    #[serde(default)]
    pub given_up: bool,
    /// The latest offer, until it is accepted or lapses.
    pub offer: Option<Offer>,
    /// Why it was called off, or has a result that it was not played to.
    pub remark: Option<Message>,
    /// Transcripts that its computer follows while the game is in one of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub imitates: Vec<String>,
    /// The game that follows it between the same players, with the same tokens.
    pub next: Option<String>,
}

/// Who has one side of a [`Table`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Seat {
    /// Two people at one screen share a token.
    Person {
        /// The name to show.
        name: Option<String>,
        /// The secret that holds the seat.
        token: String,
    },
    /// A computer.
    Computer {
        /// Which one.
        id: Opponent,
        /// What a tournament calls it.
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String>,
    },
    /// For whoever has the link.
    Open,
}

impl montano_frontend::session::Seat for Seat {
    fn role(&self) -> Role {
        match self {
            Self::Person { .. } => Role::Person,
            Self::Computer { .. } => Role::Computer,
            Self::Open => Role::Open,
        }
    }
}

impl Seat {
    /// The secret that holds a person's seat.
    pub fn token(&self) -> Option<&str> {
        if let Self::Person { token, .. } = self { Some(token) } else { None }
    }

    /// The computer that sits here.
    pub fn computer(&self) -> Option<&Opponent> {
        if let Self::Computer { id, .. } = self { Some(id) } else { None }
    }

    /// The name to show.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Person { name, .. } => name.clone(),
            Self::Computer { id, name } => name.clone().or_else(|| Some(id.name())),
            Self::Open => None,
        }
    }

    /// Changes the name to show.
    pub fn rename(&mut self, new: &str) {
        if let Self::Person { name, .. } | Self::Computer { name, .. } = self {
            *name = Some(new.to_owned());
        }
    }

    fn player(&self) -> game::Player {
        let role = montano_frontend::session::Seat::role(self);
        game::Player { role, name: self.name(), id: self.computer().map(Opponent::to_string) }
    }
}

/// A player who has not been heard from for so many milliseconds has left the board. The page calls
/// every few seconds while a clock waits.
const PRESENCE: Time = 12_000;

impl Table {
    /// The next version, with `action` applied. Every change goes this way.
    pub fn change(
        mut self,
        now: Time,
        action: impl FnOnce(&mut Self, Time) -> Result<()>,
    ) -> Result<Self> {
        let (plies, was_over) = (self.session.plies(), self.session.is_over());
        action(&mut self, now)?;
        if self.session.is_over() != was_over {
            self.offer = None;
        }
        if self.session.plies() != plies {
            self.trouble = None;
        }
        self.version += 1;
        Ok(self)
    }

    /// The seats that are not a computer's.
    pub fn people(&self) -> u32 {
        self.session.seats().iter().filter(|(_, seat)| seat.computer().is_none()).count() as u32
    }

    /// Whether two people play from different screens.
    pub fn is_online(&self) -> bool {
        let Both { black, white } = self.session.seats();
        self.people() == 2 && black.token() != white.token()
    }

    /// Whether it is played without hints, and with no move taken back.
    fn is_competitive(&self) -> bool {
        self.is_online() || (self.event.is_some() && self.people() > 0)
    }

    /// Whether the coach may help in it now.
    pub fn is_coached(&self) -> bool {
        self.session.is_over() || !self.is_competitive()
    }

    /// The computer whose turn it is.
    pub fn computer_to_move(&self) -> Option<&Opponent> {
        self.session.to_move()?.computer()
    }

    /// The colours that `token` holds, which is at least one.
    pub(crate) fn held_by(&self, token: &Token) -> Result<Vec<Color>> {
        let seats = self.session.seats().iter();
        let held = seats.filter(|(_, seat)| seat.token().is_some_and(|own| token.is(own)));
        let colors: Vec<_> = held.map(|(color, _)| color).collect();
        if colors.is_empty() {
            return Err(Error::forbidden("you have no seat in this game"));
        }
        Ok(colors)
    }

    /// A person's move. `ply` is the number of moves that they saw, which exposes a repeat.
    pub(crate) fn play(
        &mut self,
        token: &Token,
        square: Square,
        ply: usize,
        now: Time,
    ) -> Result<()> {
        let held = self.held_by(token)?;
        self.session.check_running()?;
        let (mover, plies) = (self.session.mover(), self.session.plies());
        if ply != plies {
            return Err(Error::conflict(format_args!("the game has had {plies} moves, not {ply}")));
        }
        if !held.contains(&mover) {
            return Err(Error::conflict(format_args!("it is {mover}'s turn")));
        }
        self.arrive(token, now)?;
        // To move on is to turn the other's offer down.
        self.offer.take_if(|offer| offer.by != mover.into());
        Ok(self.session.play(square, now)?)
    }

    /// Has the clock of a new game wait until its people have come.
    pub fn await_players(&mut self) {
        let people = self.session.seats().iter().filter(|(_, seat)| seat.token().is_some());
        self.absent = people.map(|(color, _)| color.into()).collect();
        if !self.absent.is_empty() {
            self.session.hold_clock();
        }
    }

    fn clock_waits(&self) -> bool {
        !self.session.is_over() && self.session.clock().is_some_and(Clock::is_waiting)
    }

    /// Those who are not at the board.
    pub fn absent_at(&self, now: Time) -> Vec<Side> {
        let people = self.session.seats().iter().filter(|(_, seat)| seat.token().is_some());
        let is_absent = |&color: &Color| {
            self.absent.contains(&color.into())
                || self.clock_waits() && now - self.seen[color] > PRESENCE
        };
        people.map(|(color, _)| color).filter(is_absent).map(Side::from).collect()
    }

    /// Notes that the token's player is at the board. The clock starts once all are.
    pub(crate) fn arrive(&mut self, token: &Token, now: Time) -> Result<()> {
        for color in self.held_by(token)? {
            self.absent.retain(|&side| side != color.into());
            self.seen[color] = now;
        }
        if self.clock_waits() && self.absent_at(now).is_empty() {
            self.session.start_clock(now)?;
        }
        Ok(())
    }

    /// Notes that the token's player has gone, so that a clock that waits goes on waiting.
    pub(crate) fn leave(&mut self, token: &Token, _now: Time) -> Result<()> {
        let sides = self.held_by(token)?.into_iter().map(Side::from);
        if self.clock_waits() {
            let new: Vec<Side> = sides.filter(|side| !self.absent.contains(side)).collect();
            self.absent.extend(new);
        }
        Ok(())
    }

    /// Gives the open seat to a guest. A clock waits for whoever made the game, who may have left.
    pub(crate) fn join(&mut self, seat: Seat, now: Time) -> Result<()> {
        let host = self.session.seats().iter().filter(|(_, seat)| seat.token().is_some());
        let host = host.map(|(color, _)| color.into()).collect();
        self.session.join(seat, now)?;
        if self.session.clock().is_some() {
            self.session.hold_clock();
            (self.absent, self.seen) = (host, Both::each(|_| now));
        }
        Ok(())
    }

    /// Resigns for `side`, or else for the token's, which at one screen is the mover's. An open
    /// game is called off.
    pub(crate) fn resign(&mut self, token: &Token, side: Option<Side>, now: Time) -> Result<()> {
        let (held, mover) = (self.held_by(token)?, self.session.mover());
        let loser = match side.map(Color::from) {
            Some(color) if held.contains(&color) => color,
            Some(color) => return Err(Error::forbidden(format_args!("you do not play {color}"))),
            None if held.contains(&mover) => mover,
            None => held[0],
        };
        let is_open = self.session.status() == Status::Open;
        let end = if is_open { End::Cancelled } else { End::Resignation(loser.into()) };
        Ok(self.session.finish(end, now)?)
    }

    /// Ends a game without a result, whether or not its seats are taken, until its first move.
    pub(crate) fn call_off(&mut self, token: &Token, now: Time) -> Result<()> {
        let caller = self.held_by(token)?[0];
        if self.event.is_some() {
            return Err(Error::forbidden("only the organiser can call off a tournament's game"));
        }
        if self.session.has_begun() && !self.session.is_over() {
            return Err(Error::conflict("the game has begun, so it can no longer be called off"));
        }
        self.session.finish(End::Cancelled, now)?;
        let name = self.session.seats()[caller].name().unwrap_or_else(|| caller.to_string());
        self.remark = Some(message!("remark-called-off", name = name));
        Ok(())
    }

    pub(crate) fn set_paused(&mut self, token: &Token, paused: bool, now: Time) -> Result<()> {
        self.held_by(token)?;
        if self.is_competitive() {
            return Err(Error::conflict("others wait for this game, so it cannot be paused"));
        }
        Ok(self.session.set_paused(paused, now)?)
    }

    /// Here a resignation or a fallen flag is final.
    fn allows_take_backs(&self) -> bool {
        !self.is_competitive() && self.session.end().is_none()
    }

    pub(crate) fn undo(&mut self, token: &Token, now: Time) -> Result<()> {
        self.held_by(token)?;
        let allowed = self.allows_take_backs().then_some(&mut self.session);
        Ok(allowed.ok_or(SessionError::NothingToUndo)?.undo(now)?)
    }

    pub(crate) fn redo(&mut self, token: &Token, now: Time) -> Result<()> {
        self.held_by(token)?;
        let allowed = self.allows_take_backs().then_some(&mut self.session);
        Ok(allowed.ok_or(SessionError::NothingToRedo)?.redo(now)?)
    }

    /// The game as anyone may see it.
    pub fn view(&self, now: Time) -> game::Game {
        let (session, game) = (&self.session, self.session.game());
        let clock = session.clock().zip(session.time_left(now)).map(|(clock, left)| game::Clock {
            control: clock.control,
            left,
            running: clock.is_running().then(|| session.mover().into()),
            waiting: clock.is_waiting() && !session.is_over(),
            paused: session.is_paused(),
        });
        let placed = game.plies().filter(|(_, played)| played.square().is_some());
        let movers = placed.map(|(at, _)| if at.to_move() == Color::Black { 'X' } else { 'O' });
        game::Game {
            id: self.id.clone(),
            version: self.version,
            status: session.status(),
            line: line::of(game),
            movers: movers.collect(),
            given: session.given(),
            frame: frame::of(game),
            players: Both::each(|color| session.seats()[color].player()),
            clock,
            result: session.result().map(Into::into),
            online: self.is_online(),
            public: self.public,
            event: self.event.clone(),
            pace: self.pace,
            coached: self.is_coached(),
            can_undo: self.allows_take_backs() && session.undo_point().is_some(),
            can_redo: self.allows_take_backs() && session.can_redo(),
            trouble: self.trouble.clone(),
            lot: self.lot,
            absent: self.absent_at(now),
            given_up: self.given_up,
            offer: self.offer,
            remark: self.remark.as_ref().map(Message::to_string),
            remark_message: self.remark.clone(),
            created: self.created,
            next: self.next.clone(),
        }
    }

    /// The game with its names, result, and date in `zone`.
    pub fn record(&self, zone: Zone) -> Record {
        let (mut record, seats) = (self.session.record(), self.session.seats());
        let tags = [
            (Tag::Black, seats.black.name()),
            (Tag::White, seats.white.name()),
            (Tag::Event, self.event.clone()),
            (Tag::Date, Some(zone.date(self.created))),
            (Tag::TimeControl, self.session.clock().map(|clock| clock.control.to_string())),
        ];
        record.tags.extend(tags.into_iter().filter_map(|(tag, text)| Some((tag, text?))));
        record
    }
}
