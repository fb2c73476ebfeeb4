//! When a game's clock runs.

use montano_core::Color;

use super::{Done, Seat, Session, SessionError};
use crate::{
    results::{Both, game::Role},
    session::{
        clock::{Clock, Time, Timed},
        end::End,
    },
};

impl<S: Seat> Session<S> {
    /// Its clock, if it is timed.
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

    pub(super) fn check_time(&self, now: Time) -> Done {
        let has_fallen = self.deadline().is_some_and(|deadline| deadline <= now);
        if has_fallen { Err(SessionError::OutOfTime) } else { Ok(()) }
    }

    /// The clock, if it times this side.
    pub(super) fn clock_of(&mut self, color: Color) -> Option<&mut Clock> {
        let is_person = self.seats[color].role() == Role::Person;
        self.clock.as_mut().filter(|clock| is_person || clock.timed == Timed::Everyone)
    }

    pub(super) fn stop_clock(&mut self, now: Time) {
        let mover = self.mover();
        if let Some(clock) = &mut self.clock {
            clock.stop(mover, now);
        }
    }

    /// Starts the mover's time afresh, as when the game is taken up after a stop.
    pub fn resume(&mut self, now: Time) {
        let (mover, has_begun) = (self.to_move().map(Seat::role), self.has_begun());
        if let Some(clock) = &mut self.clock {
            let runs = match clock.timed {
                Timed::People => mover == Some(Role::Person) && has_begun,
                Timed::Everyone => mover.is_some(),
                Timed::Waiting => false,
                Timed::Started => mover == Some(Role::Person),
            };
            clock.since = (runs && !clock.paused).then_some(now);
        }
    }

    /// Keeps a new game's clock from running, whatever is played, until it is started.
    pub fn hold_clock(&mut self) {
        if let Some(clock) = &mut self.clock {
            (clock.timed, clock.since) = (Timed::Waiting, None);
        }
    }

    /// Lets the time of people run from now on, even before the first move.
    pub fn start_clock(&mut self, now: Time) -> Done {
        self.set_clock(now, |clock| clock.timed = Timed::Started)
    }

    /// Stops the clock or lets it go on. No person can move during a pause.
    pub fn set_paused(&mut self, paused: bool, now: Time) -> Done {
        self.set_clock(now, |clock| clock.paused = paused)
    }

    /// Whether a player has stopped the clock.
    pub fn is_paused(&self) -> bool {
        !self.is_over() && self.clock.is_some_and(|clock| clock.paused)
    }

    fn set_clock(&mut self, now: Time, set: impl FnOnce(&mut Clock)) -> Done {
        self.check_running()?;
        self.check_time(now)?;
        self.change(now, |session| session.clock.as_mut().map(set).ok_or(SessionError::NoClock))
    }

    /// Ends the game if the mover's time is up, and says whether it was.
    pub fn drop_flag(&mut self, now: Time) -> bool {
        self.check_time(now).is_err() && self.finish(End::Timeout(self.mover().into()), now).is_ok()
    }
}
