//! A game clock with an increment.

use std::fmt;

use montano_core::Color;
use serde::{Deserialize, Serialize};

use super::Time;
use crate::{
    error::{Error, Result},
    side::Both,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// Each side's time for the game.
    pub seconds: u32,
    /// The seconds added after each move.
    #[serde(default)]
    pub increment: u32,
}

impl TimeControl {
    pub fn checked(self) -> Result<Self> {
        if (1..=3 * 3600).contains(&self.seconds) && self.increment <= 300 {
            Ok(self)
        } else {
            Err(Error::bad("a clock has 1 second to 3 hours, and adds at most 300 seconds a move"))
        }
    }
}

impl fmt::Display for TimeControl {
    /// As GGF writes it: `05:00/00:03`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seconds, increment } = self;
        write!(f, "{:02}:{:02}", seconds / 60, seconds % 60)?;
        if *increment > 0 {
            write!(f, "/{:02}:{:02}", increment / 60, increment % 60)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// Each side's milliseconds, as of `since`.
    left: Both<Time>,
    /// When the mover's time began to run, if it is running.
    pub since: Option<Time>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: Both::each(|_| Time::from(control.seconds) * 1000), since: None }
    }

    /// Each side's milliseconds at `now`.
    pub fn read(&self, mover: Color, now: Time) -> Both<Time> {
        let (mut left, spent) = (self.left, self.since.map_or(0, |since| (now - since).max(0)));
        left[mover] = (left[mover] - spent).max(0);
        left
    }

    /// When the mover's flag falls.
    pub fn deadline(&self, mover: Color) -> Option<Time> {
        self.since.map(|since| since + self.left[mover])
    }

    pub fn stop(&mut self, mover: Color, now: Time) {
        (self.left, self.since) = (self.read(mover, now), None);
    }

    pub fn add_increment(&mut self, mover: Color) {
        self.left[mover] += Time::from(self.control.increment) * 1000;
    }
}
