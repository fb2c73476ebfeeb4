//! One game with its seats, and what each seat may do. The database holds it as JSON.

use montano_core::{Color, Game, Square};
use montano_formats::{Ending, GameResult, Outcome};
use serde::{Deserialize, Serialize};

use super::{Time, clock::Clock};
use crate::{
    error::{Error, Result},
    line,
    opponents::Opponent,
    request::Token,
    side::{Both, COLORS, Side},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    pub id: String,
    pub created: Time,
    /// Counts the changes, so that a client can tell which of two snapshots is newer.
    pub version: u64,
    #[serde(with = "line")]
    pub game: Game,
    /// The first plies, which the players did not choose.
    pub given: usize,
    /// The transcript of the moves that were taken back.
    pub undone: String,
    pub seats: Both<Seat>,
    pub clock: Option<Clock>,
    /// How it ended, if not on the board.
    pub end: Option<End>,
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

/// Each names the loser.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Resignation(Side),
    Timeout(Side),
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Open,
    Running,
    Finished,
    Cancelled,
}

impl Seat {
    pub fn token(&self) -> Option<&str> {
        if let Self::Person { token, .. } = self { Some(token) } else { None }
    }

    pub fn name(&self) -> Option<String> {
        match self {
            Self::Person { name, .. } => name.clone(),
            Self::Computer { id } => Some(id.name()),
            Self::Open => None,
        }
    }
}

impl Session {
    pub fn mover(&self) -> Color {
        self.game.position().to_move()
    }

    pub fn result(&self) -> Option<GameResult> {
        let lost = |loser: Side, ending| {
            Some(GameResult { outcome: Outcome::Winner(!Color::from(loser)), ending })
        };
        match self.end {
            Some(End::Resignation(loser)) => lost(loser, Ending::Resignation),
            Some(End::Timeout(loser)) => lost(loser, Ending::Timeout),
            Some(End::Cancelled) => None,
            None => self.game.position().result_for(Color::Black).map(GameResult::from),
        }
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some() || self.game.position().is_over()
    }

    fn open_seat(&self) -> Option<Color> {
        COLORS.into_iter().find(|&color| matches!(self.seats[color], Seat::Open))
    }

    pub fn status(&self) -> Status {
        match self.end {
            Some(End::Cancelled) => Status::Cancelled,
            _ if self.is_over() => Status::Finished,
            _ if self.open_seat().is_some() => Status::Open,
            _ => Status::Running,
        }
    }

    /// The seats that are not a computer's.
    pub fn people(&self) -> u32 {
        let is_person = |&color: &Color| !matches!(self.seats[color], Seat::Computer { .. });
        COLORS.into_iter().filter(is_person).count() as u32
    }

    /// Whether two people play from different screens.
    pub fn is_online(&self) -> bool {
        self.people() == 2 && self.seats.black.token() != self.seats.white.token()
    }

    /// Whether it is played in earnest: without hints, and with no move taken back.
    fn is_earnest(&self) -> bool {
        self.is_online() || (self.event.is_some() && self.people() > 0)
    }

    pub fn is_coached(&self) -> bool {
        self.is_over() || !self.is_earnest()
    }

    /// The computer whose turn it is.
    pub fn computer_to_move(&self) -> Option<&Opponent> {
        let Seat::Computer { id } = &self.seats[self.mover()] else { return None };
        (self.status() == Status::Running).then_some(id)
    }

    /// The colours that `token` holds, which is at least one.
    pub fn held_by(&self, token: &Token) -> Result<Vec<Color>> {
        let holds = |&color: &Color| self.seats[color].token().is_some_and(|own| token.is(own));
        let colors: Vec<_> = COLORS.into_iter().filter(holds).collect();
        if colors.is_empty() {
            return Err(Error::forbidden("you have no seat in this game"));
        }
        Ok(colors)
    }

    /// Applies `action` with the clock stopped. Only people's time runs, from the first move on.
    pub fn change(
        &mut self,
        now: Time,
        action: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let mover = self.mover();
        if let Some(clock) = &mut self.clock {
            clock.stop(mover, now);
        }
        action(self)?;
        self.resume(now);
        Ok(())
    }

    /// Starts the mover's time afresh, so that nobody pays for a server that was down.
    pub fn resume(&mut self, now: Time) {
        let runs = self.status() == Status::Running
            && self.computer_to_move().is_none()
            && line::plies(&self.game) > self.given;
        if let Some(clock) = &mut self.clock {
            clock.since = runs.then_some(now);
        }
        self.version += 1;
    }

    fn check_running(&self) -> Result<()> {
        match self.status() {
            Status::Open => Err(Error::conflict("the other seat is still empty")),
            Status::Finished | Status::Cancelled => Err(Error::conflict("the game is over")),
            Status::Running => Ok(()),
        }
    }

    fn check_time(&self) -> Result<()> {
        // The clock is stopped during a change, so any time reads the same.
        match self.clock.map(|clock| clock.read(self.mover(), 0)[self.mover()]) {
            Some(0) => Err(Error::conflict("time has run out")),
            _ => Ok(()),
        }
    }

    pub fn join(&mut self, seat: Seat) -> Result<()> {
        let open = self.open_seat().filter(|_| !self.is_over());
        self.seats[open.ok_or_else(|| Error::conflict("this game has no free seat"))?] = seat;
        Ok(())
    }

    /// A person's move. `ply` is the number of moves that they saw, which exposes a repeat.
    pub fn play(&mut self, token: &Token, square: Square, ply: usize) -> Result<()> {
        let held = self.held_by(token)?;
        self.check_running()?;
        let (mover, plies) = (self.mover(), line::plies(&self.game));
        if ply != plies {
            return Err(Error::conflict(format_args!("the game has had {plies} moves, not {ply}")));
        }
        if !held.contains(&mover) {
            return Err(Error::conflict(format_args!("it is {mover}'s turn")));
        }
        self.check_time()?;
        self.place(square)?;
        if let Some(clock) = &mut self.clock {
            clock.add_increment(mover);
        }
        Ok(())
    }

    pub fn place(&mut self, square: Square) -> Result<()> {
        (self.undone, self.trouble) = (String::new(), None);
        line::place(&mut self.game, square)
    }

    /// Resigns for the token's side, or at one screen for the mover. An open game is called off.
    pub fn resign(&mut self, token: &Token) -> Result<()> {
        let held = self.held_by(token)?;
        if self.status() == Status::Open {
            self.end = Some(End::Cancelled);
            return Ok(());
        }
        self.check_running()?;
        let loser = if held.contains(&self.mover()) { self.mover() } else { held[0] };
        self.end = Some(End::Resignation(loser.into()));
        Ok(())
    }

    /// The ply of the last move that a person chose, if it may be taken back.
    pub fn undo_point(&self) -> Option<usize> {
        if self.is_earnest() || self.end.is_some() {
            return None;
        }
        let placed = self.game.plies().filter(|(_, played)| played.square().is_some());
        let chosen = placed.enumerate().skip(self.given);
        let by_people = chosen.filter(|(_, (at, _))| self.seats[at.to_move()].token().is_some());
        by_people.last().map(|(ply, _)| ply)
    }

    pub fn undo(&mut self, token: &Token) -> Result<()> {
        self.held_by(token)?;
        self.check_time()?;
        let ply = self.undo_point().ok_or_else(|| Error::conflict("no move can be taken back"))?;
        self.undone.insert_str(0, &self.game.transcript()[2 * ply..]);
        (self.game, self.trouble) = (line::cut(&self.game, ply)?, None);
        Ok(())
    }

    pub fn can_redo(&self) -> bool {
        self.end.is_none() && !self.undone.is_empty()
    }

    /// Plays a person's move again, with the computer's answers to it.
    pub fn redo(&mut self, token: &Token) -> Result<()> {
        self.held_by(token)?;
        self.check_time()?;
        if !self.can_redo() {
            return Err(Error::conflict("no move can be played again"));
        }
        while let Some(square) = self.undone.get(..2).and_then(|text| text.parse().ok()) {
            line::place(&mut self.game, square)?;
            self.undone.drain(..2);
            if self.computer_to_move().is_none() {
                break;
            }
        }
        Ok(())
    }
}
