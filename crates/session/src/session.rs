//! What can be done to a game. Who may do it is for the front end to say.

use montano_core::{Color, Game, IllegalMove, Square};
use montano_formats::{GameResult, Record};
use montano_results::{
    Both,
    game::{Role, Status},
};
use serde::{Deserialize, Serialize};

use crate::{
    clock::{Clock, Time, Timed},
    end::End,
    line,
};

/// Whatever a front end keeps about a side's player.
pub trait Seat: Clone {
    fn role(&self) -> Role;
}

impl Seat for Role {
    fn role(&self) -> Role {
        *self
    }
}

/// Something that cannot be done as the game stands. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the other seat is still empty")]
    SeatEmpty,
    #[error("this game has no free seat")]
    SeatsTaken,
    #[error("the game is over")]
    Over,
    #[error("time has run out")]
    OutOfTime,
    #[error("no move can be taken back")]
    NothingToUndo,
    #[error("no move can be played again")]
    NothingToRedo,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

type Done = Result<(), Refusal>;

/// How the game stood before a take-back.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Rewind {
    plies: usize,
    end: Option<End>,
}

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

    pub fn seats(&self) -> &Both<S> {
        &self.seats
    }

    pub fn mover(&self) -> Color {
        self.game.position().to_move()
    }

    /// The seat whose move the game waits for.
    pub fn to_move(&self) -> Option<&S> {
        (self.status() == Status::Running).then(|| &self.seats[self.mover()])
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// Each side's milliseconds.
    pub fn time_left(&self, now: Time) -> Option<Both<Time>> {
        self.clock.map(|clock| clock.read(self.mover(), now))
    }

    /// When the mover's flag falls, if the clock is running.
    pub fn deadline(&self) -> Option<Time> {
        self.clock?.deadline(self.mover())
    }

    /// How it ended, if not on the board.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some() || self.game.position().is_over()
    }

    pub fn result(&self) -> Option<GameResult> {
        let on_board = || self.game.position().result_for(Color::Black).map(GameResult::from);
        self.end.map_or_else(on_board, End::result)
    }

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
            Status::Open => Err(Refusal::SeatEmpty),
            Status::Finished | Status::Cancelled => Err(Refusal::Over),
            Status::Running => Ok(()),
        }
    }

    fn check_time(&self, now: Time) -> Done {
        let has_fallen = self.deadline().is_some_and(|deadline| deadline <= now);
        if has_fallen { Err(Refusal::OutOfTime) } else { Ok(()) }
    }

    /// Applies `action` with the clock stopped, wholly or not at all.
    fn change(&mut self, now: Time, action: impl FnOnce(&mut Self) -> Done) -> Done {
        let mut next = self.clone();
        if let Some(clock) = &mut next.clock {
            clock.stop(self.mover(), now);
        }
        action(&mut next)?;
        next.resume(now);
        *self = next;
        Ok(())
    }

    /// Starts the mover's time afresh, as when the game is taken up after a stop.
    pub fn resume(&mut self, now: Time) {
        let (mover, has_begun) = (self.to_move().map(Seat::role), self.plies() > self.given);
        if let Some(clock) = &mut self.clock {
            let runs = match clock.timed {
                Timed::People => mover == Some(Role::Person) && has_begun,
                Timed::Everyone => mover.is_some(),
            };
            clock.since = runs.then_some(now);
        }
    }

    /// Takes the open seat.
    pub fn join(&mut self, seat: S, now: Time) -> Done {
        let open = self.open_seat().filter(|_| !self.is_over()).ok_or(Refusal::SeatsTaken)?;
        self.change(now, |session| {
            session.seats[open] = seat;
            Ok(())
        })
    }

    /// The mover's disc, and the pass that it may force.
    pub fn play(&mut self, square: Square, now: Time) -> Done {
        self.check_running()?;
        self.check_time(now)?;
        let mover = self.mover();
        self.change(now, |session| {
            line::place(&mut session.game, square)?;
            (session.undone, session.rewinds) = Default::default();
            if let Some(clock) = &mut session.clock
                && (clock.timed == Timed::Everyone || session.seats[mover].role() == Role::Person)
            {
                clock.add_increment(mover);
            }
            Ok(())
        })
    }

    /// Ends the game away from the board. Only a game that is running can be given a result.
    pub fn finish(&mut self, end: End, now: Time) -> Done {
        if (self.status(), end) != (Status::Open, End::Cancelled) {
            self.check_running()?;
        }
        self.change(now, |session| {
            session.end = Some(end);
            Ok(())
        })
    }

    /// Ends the game if the mover's time is up, and says whether it was.
    pub fn drop_flag(&mut self, now: Time) -> bool {
        self.check_time(now).is_err() && self.finish(End::Timeout(self.mover().into()), now).is_ok()
    }

    /// The plies that [`undo`](Self::undo) would leave.
    pub fn undo_point(&self) -> Option<usize> {
        if self.end.is_some() && !self.game.position().is_over() {
            return Some(self.plies());
        }
        let placed = self.game.plies().filter(|(_, played)| played.square().is_some());
        let chosen = placed.enumerate().skip(self.given);
        let is_person = |color| self.seats[color].role() == Role::Person;
        chosen.filter(|(_, (at, _))| is_person(at.to_move())).last().map(|(ply, _)| ply)
    }

    /// Takes back an end away from the board, or else a person's last move and all after it.
    pub fn undo(&mut self, now: Time) -> Done {
        self.rewind(self.undo_point().ok_or(Refusal::NothingToUndo)?, now)
    }

    /// Goes back to where the game stood after `plies`, given ones or not. After a loss on time,
    /// it goes on without a clock.
    pub fn rewind(&mut self, plies: usize, now: Time) -> Done {
        self.check_time(now)?;
        let earlier = line::cut(&self.game, plies).map_err(|_| Refusal::NothingToUndo)?;
        self.change(now, |session| {
            if matches!(session.end, Some(End::Timeout(_))) {
                session.clock = None;
            }
            let stood = Rewind { plies: session.plies(), end: session.end.take() };
            session.rewinds.push(stood);
            session.undone.insert_str(0, &session.game.transcript()[2 * plies..]);
            (session.game, session.given) = (earlier, session.given.min(plies));
            Ok(())
        })
    }

    pub fn can_redo(&self) -> bool {
        !(self.undone.is_empty() && self.rewinds.is_empty())
    }

    /// Reverses the last take-back.
    pub fn redo(&mut self, now: Time) -> Done {
        self.check_time(now)?;
        if !self.can_redo() {
            return Err(Refusal::NothingToRedo);
        }
        self.change(now, |session| {
            let (stood, from) = (session.rewinds.pop(), session.plies());
            // A stored game may lack `rewinds`. It then goes to a person's next turn.
            let is_there = |session: &Self| match stood {
                Some(stood) => session.plies() >= stood.plies,
                None => {
                    session.plies() > from && session.seats[session.mover()].role() == Role::Person
                }
            };
            while !is_there(session)
                && let Some(square) = session.undone.get(..2).and_then(|text| text.parse().ok())
            {
                line::place(&mut session.game, square)?;
                session.undone.drain(..2);
            }
            session.end = stood.and_then(|stood| stood.end);
            Ok(())
        })
    }
}
