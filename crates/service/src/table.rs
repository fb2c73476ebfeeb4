//! A stored game: its session, who holds its seats, and what they may do. Hosts keep it as JSON.

use std::time::{Duration, SystemTime};

use montano_core::{Color, Square};
use montano_formats::{Record, Tag};
use montano_results::{
    Both,
    game::{self, Role, Status},
};
use montano_session::{End, Refusal, Session, Time, line};
use serde::{Deserialize, Serialize};

use crate::{
    error::{Error, Result},
    frame,
    opponent::Opponent,
    request::Token,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub id: String,
    pub created: Time,
    /// Counts the changes, so that a client can tell which of two snapshots is newer.
    pub version: u64,
    #[serde(flatten)]
    pub session: Session<Seat>,
    pub public: bool,
    /// The tournament that arranged it.
    pub event: Option<String>,
    /// The least milliseconds that a computer takes over a move.
    pub pace: u32,
    /// Why the computer cannot move.
    pub trouble: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Seat {
    /// Two people at one screen share a token.
    Person {
        name: Option<String>,
        token: String,
    },
    Computer {
        id: Opponent,
    },
    /// For whoever has the link.
    Open,
}

impl montano_session::Seat for Seat {
    fn role(&self) -> Role {
        match self {
            Self::Person { .. } => Role::Person,
            Self::Computer { .. } => Role::Computer,
            Self::Open => Role::Open,
        }
    }
}

impl Seat {
    pub fn token(&self) -> Option<&str> {
        if let Self::Person { token, .. } = self { Some(token) } else { None }
    }

    pub fn computer(&self) -> Option<&Opponent> {
        if let Self::Computer { id } = self { Some(id) } else { None }
    }

    fn player(&self) -> game::Player {
        let name = match self {
            Self::Person { name, .. } => name.clone(),
            _ => self.computer().map(Opponent::name),
        };
        let role = montano_session::Seat::role(self);
        game::Player { role, name, id: self.computer().map(Opponent::to_string) }
    }
}

/// The day of `time` as game files write it: `2024.12.31`.
pub fn date(time: Time) -> String {
    let time = SystemTime::UNIX_EPOCH + Duration::from_millis(time.max(0) as u64);
    humantime::format_rfc3339_seconds(time).to_string()[..10].replace('-', ".")
}

impl Table {
    /// The next version, with `action` applied. Every change goes this way.
    pub fn change(
        mut self,
        now: Time,
        action: impl FnOnce(&mut Self, Time) -> Result<()>,
    ) -> Result<Self> {
        let plies = self.session.plies();
        action(&mut self, now)?;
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
        Ok(self.session.play(square, now)?)
    }

    /// Resigns for the token's side, or at one screen for the mover. An open game is called off.
    pub(crate) fn resign(&mut self, token: &Token, now: Time) -> Result<()> {
        let (held, mover) = (self.held_by(token)?, self.session.mover());
        let end = match self.session.status() {
            Status::Open => End::Cancelled,
            _ => End::Resignation(if held.contains(&mover) { mover } else { held[0] }.into()),
        };
        Ok(self.session.finish(end, now)?)
    }

    /// Here a resignation or a fallen flag is final.
    fn allows_take_backs(&self) -> bool {
        !self.is_competitive() && self.session.end().is_none()
    }

    pub(crate) fn undo(&mut self, token: &Token, now: Time) -> Result<()> {
        self.held_by(token)?;
        let allowed = self.allows_take_backs().then_some(&mut self.session);
        Ok(allowed.ok_or(Refusal::NothingToUndo)?.undo(now)?)
    }

    pub(crate) fn redo(&mut self, token: &Token, now: Time) -> Result<()> {
        self.held_by(token)?;
        let allowed = self.allows_take_backs().then_some(&mut self.session);
        Ok(allowed.ok_or(Refusal::NothingToRedo)?.redo(now)?)
    }

    /// The game as anyone may see it.
    pub fn view(&self, now: Time) -> game::Game {
        let (session, game) = (&self.session, self.session.game());
        let clock = session.clock().zip(session.time_left(now)).map(|(clock, left)| game::Clock {
            control: clock.control,
            left,
            running: clock.is_running().then(|| session.mover().into()),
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
        }
    }

    /// The game with its names, date and result.
    pub fn record(&self) -> Record {
        let (mut record, seats) = (self.session.record(), self.session.seats());
        let tags = [
            (Tag::Black, seats.black.player().name),
            (Tag::White, seats.white.player().name),
            (Tag::Event, self.event.clone()),
            (Tag::Date, Some(date(self.created))),
            (Tag::TimeControl, self.session.clock().map(|clock| clock.control.to_string())),
        ];
        record.tags.extend(tags.into_iter().filter_map(|(tag, text)| Some((tag, text?))));
        record
    }
}
