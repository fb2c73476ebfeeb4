//! What can be done to a game. Who may do it is for the front end to say.

mod take_back;
mod timing;

use montano_core::{Color, Game, IllegalMove, Square};
use montano_formats::{GameResult, Record};
use serde::{Deserialize, Serialize};

use self::take_back::Rewind;
use crate::{
    results::{
        Both,
        game::{Role, Status},
    },
    session::{
        clock::{Clock, Time},
        end::End,
        line,
    },
};

/// Whatever a front end keeps about a side's player.
pub trait Seat: Clone {
    /// Whether a person or a computer sits here, or nobody yet.
    fn role(&self) -> Role;
}

impl Seat for Role {
    fn role(&self) -> Role {
        *self
    }
}

/// Something that cannot be done as the game stands. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SessionError {
    /// The game has not begun.
    #[error("the other seat is still empty")]
    SeatEmpty,
    /// No seat is open.
    #[error("this game has no free seat")]
    SeatsTaken,
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The mover's flag has fallen.
    #[error("time has run out")]
    OutOfTime,
    /// The clock is stopped.
    #[error("the game is paused")]
    Paused,
    /// The game is not timed.
    #[error("the game has no clock")]
    NoClock,
    /// There is no move to take back.
    #[error("no move can be taken back")]
    NothingToUndo,
    /// No move has been taken back.
    #[error("no move can be played again")]
    NothingToRedo,
    /// The rules forbid the move.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

type Done = Result<(), SessionError>;

/// A game with its seats. Its JSON is stored, so a new field needs a default.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session<S = Role> {
    #[serde(with = "line")]
    game: Game,
    /// The first plies, which the players did not choose.
    given: usize,
    /// The transcript of the moves that were taken back.
    undone: String,
    /// The take-backs since the last new move, the latest last.
    #[serde(default)]
    rewinds: Vec<Rewind>,
    seats: Both<S>,
    clock: Option<Clock>,
    end: Option<End>,
}

impl<S: Seat> Session<S> {
    /// Goes on from `game`, whose moves count as given. The clock waits for [`resume`](Self::resume).
    pub fn new(game: Game, seats: Both<S>, clock: Option<Clock>) -> Self {
        let mut record = Record::from(game);
        record.given = record.game.moves().len();
        Self::from_record(&record, seats, clock)
    }

    /// As [`new`](Self::new), with the record's given moves and its result.
    pub fn from_record(record: &Record, seats: Both<S>, clock: Option<Clock>) -> Self {
        let (mut game, given) = (record.game.clone(), line::plies_in(&record.game, record.given));
        let end = record.result.map(|result| End::Declared(result.into()));
        if end.is_none() {
            line::pass_if_forced(&mut game);
        }
        Self { game, given, undone: String::new(), rewinds: Vec::new(), seats, clock, end }
    }

    /// The moves so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The discs placed so far.
    pub fn plies(&self) -> usize {
        line::plies(&self.game)
    }

    /// The first plies, which the players did not choose.
    pub fn given(&self) -> usize {
        self.given
    }

    /// Who has each side.
    pub fn seats(&self) -> &Both<S> {
        &self.seats
    }

    /// For what a front end keeps in a seat. Its role must stay as it is.
    pub fn seat_mut(&mut self, color: Color) -> &mut S {
        &mut self.seats[color]
    }

    /// Whether a player has made a move.
    pub fn has_begun(&self) -> bool {
        self.plies() > self.given
    }

    /// The side to move.
    pub fn mover(&self) -> Color {
        self.game.position().to_move()
    }

    /// The seat whose move the game waits for.
    pub fn to_move(&self) -> Option<&S> {
        (self.status() == Status::Running).then(|| &self.seats[self.mover()])
    }

    /// How it ended, if not on the board.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// Whether it has a result, or was called off.
    pub fn is_over(&self) -> bool {
        self.end.is_some() || self.game.position().is_over()
    }

    /// Its result, once it has one.
    pub fn result(&self) -> Option<GameResult> {
        let on_board = || self.game.position().result_for(Color::Black).map(GameResult::from);
        self.end.map_or_else(on_board, End::result)
    }

    /// How far it has come.
    pub fn status(&self) -> Status {
        match self.end {
            Some(End::Cancelled) => Status::Cancelled,
            _ if self.is_over() => Status::Finished,
            _ if self.open_seat().is_some() => Status::Open,
            _ => Status::Running,
        }
    }

    /// The moves and the result, without names or dates.
    pub fn record(&self) -> Record {
        let mut record = Record::from(self.game.clone());
        (record.result, record.given) = (self.result(), line::moves_in(&self.game, self.given));
        record
    }

    fn open_seat(&self) -> Option<Color> {
        self.seats.iter().find(|(_, seat)| seat.role() == Role::Open).map(|(color, _)| color)
    }

    /// Refuses unless both seats are taken and the game goes on.
    pub fn check_running(&self) -> Done {
        match self.status() {
            Status::Open => Err(SessionError::SeatEmpty),
            Status::Finished | Status::Cancelled => Err(SessionError::Over),
            Status::Running => Ok(()),
        }
    }

    /// Applies `action` with the clock stopped, wholly or not at all.
    fn change(&mut self, now: Time, action: impl FnOnce(&mut Self) -> Done) -> Done {
        let mut next = self.clone();
        next.stop_clock(now);
        action(&mut next)?;
        next.resume(now);
        *self = next;
        Ok(())
    }

    /// Takes the open seat.
    pub fn join(&mut self, seat: S, now: Time) -> Done {
        let open = self.open_seat().filter(|_| !self.is_over()).ok_or(SessionError::SeatsTaken)?;
        self.change(now, |session| {
            session.seats[open] = seat;
            Ok(())
        })
    }

    /// The mover's disc, and the pass that it may force.
    pub fn play(&mut self, square: Square, now: Time) -> Done {
        self.check_running()?;
        self.check_time(now)?;
        if self.is_paused() && self.to_move().map(Seat::role) == Some(Role::Person) {
            return Err(SessionError::Paused);
        }
        self.change(now, |session| {
            (session.undone, session.rewinds) = Default::default();
            session.place(square)
        })
    }

    fn place(&mut self, square: Square) -> Done {
        let mover = self.mover();
        line::place(&mut self.game, square)?;
        if let Some(clock) = self.clock_of(mover) {
            clock.add_increment(mover);
        }
        Ok(())
    }

    /// Ends the game away from the board. Only a game that is running can be given a result.
    pub fn finish(&mut self, end: End, now: Time) -> Done {
        if (self.status(), end) != (Status::Open, End::Cancelled) {
            self.check_running()?;
        }
        self.overrule(end, now);
        Ok(())
    }

    /// Puts `end` in place of however the game stands or has ended. Its moves stay.
    pub fn overrule(&mut self, end: End, now: Time) {
        self.stop_clock(now);
        self.end = Some(end);
    }
}
