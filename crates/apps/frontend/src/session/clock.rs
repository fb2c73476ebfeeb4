//! A game clock with an increment.

use std::time::Duration;

use montano_core::Color;
use serde::{Deserialize, Serialize};

use crate::results::{Both, game::TimeControl};

/// Milliseconds, or a moment as the milliseconds since any fixed one.
pub type Time = i64;

/// What an undo leaves on a clock that has already spent the increment.
const LAST_SECOND: Time = 1000;

/// Whose time runs, and from when.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Timed {
    /// Only people's, from the first move on.
    #[default]
    People,
    /// A computer's too, from the start.
    Everyone,
    /// Nobody's until it is started.
    Waiting,
    /// Only people's, whether or not a move has been made.
    Started,
}

/// Both sides' time in a game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Clock {
    /// What it was set to.
    pub control: TimeControl,
    /// Each side's milliseconds, as of `since`.
    left: Both<Time>,
    /// When the mover's time began to run, if it is running.
    pub(crate) since: Option<Time>,
    #[serde(default)]
    pub(crate) timed: Timed,
    #[serde(default)]
    pub(crate) paused: bool,
}

impl Clock {
    /// A clock that runs only for people, from the first move on.
    pub fn for_people(control: TimeControl) -> Self {
        let left = Both::each(|_| Time::from(control.seconds) * 1000);
        Self { control, left, since: None, timed: Timed::People, paused: false }
    }

    /// `time` for each side's whole game, whoever plays it, from the start.
    pub fn sudden_death(time: Duration) -> Self {
        let control = TimeControl { seconds: time.as_secs() as u32, increment: 0 };
        let left = Both::each(|_| time.as_millis() as Time);
        Self { control, left, since: None, timed: Timed::Everyone, paused: false }
    }

    /// Whether either side's time runs.
    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    /// Whether it has yet to be started.
    pub fn is_waiting(&self) -> bool {
        self.timed == Timed::Waiting
    }

    /// Each side's milliseconds at `now`.
    pub(crate) fn read(&self, mover: Color, now: Time) -> Both<Time> {
        let (mut left, spent) = (self.left, self.since.map_or(0, |since| (now - since).max(0)));
        left[mover] = (left[mover] - spent).max(0);
        left
    }

    /// When the mover's flag falls.
    pub(crate) fn deadline(&self, mover: Color) -> Option<Time> {
        self.since.map(|since| since + self.left[mover])
    }

    pub(crate) fn stop(&mut self, mover: Color, now: Time) {
        (self.left, self.since) = (self.read(mover, now), None);
    }

    pub(crate) fn add_increment(&mut self, mover: Color) {
        self.left[mover] += Time::from(self.control.increment) * 1000;
    }

    /// Never so far that the flag falls.
    pub(crate) fn remove_increment(&mut self, mover: Color) {
        let (left, increment) = (self.left[mover], Time::from(self.control.increment) * 1000);
        self.left[mover] = if left > increment { left - increment } else { left.min(LAST_SECOND) };
    }
}
