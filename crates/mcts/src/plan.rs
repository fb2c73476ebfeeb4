//! How a budget is spent on one move: on the tree, and on the solver.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use montano_core::{Position, Rules};
use montano_solve::Limit;

use crate::{Budget, Settings, search::Stop};

/// Converts time to the simulations that size the solver's share. It need only be roughly right,
/// because the solver stops at the deadline.
const SIMS_PER_SECOND: f64 = 2e6;
/// How much more work the solver has for each further empty square.
const GROWTH_PER_EMPTY: f64 = 2.3;

pub(crate) struct Plan<'a> {
    /// The end of the whole search.
    pub stop: Stop<'a>,
    /// If the position goes to the solver, the end of the search that gives it a first guess.
    pub before_solver: Option<Stop<'a>>,
}

impl<'a> Plan<'a> {
    pub fn new(settings: &Settings, position: &Position, interrupt: &'a AtomicBool) -> Self {
        let now = Instant::now();
        let empties = position.empties();
        let solves = |sims: f64| {
            empties <= settings.exact.unwrap_or_else(|| reach(settings, position, sims))
        };
        let limit = |deadline| Limit { deadline, interrupt: Some(interrupt) };
        let timed = |time: Duration| Stop { sims: u64::MAX, limit: limit(now.checked_add(time)) };
        let time = match settings.budget {
            Budget::Sims(sims) => {
                let stop = Stop { sims, limit: limit(None) };
                // A tree search costs more than a small endgame does.
                let guess = if empties < 15 { 0 } else { (sims / 8).min(20_000) };
                let before_solver = solves(sims as f64).then_some(Stop { sims: guess, ..stop });
                return Self { stop, before_solver };
            }
            Budget::MoveTime(time) => time,
            Budget::Clock(left) => share_of_clock(settings, position, left),
        };
        let before_solver = solves(time.as_secs_f64() * SIMS_PER_SECOND).then(|| Stop {
            // The tree's move is played if the solver fails, so it gets a fair share of the time,
            // unless the solver is sure to be quick.
            sims: (GROWTH_PER_EMPTY.powi(empties as i32 - 8)) as u64,
            ..timed(time / 4)
        });
        Self { stop: timed(time), before_solver }
    }
}

impl Budget {
    /// This budget, or the share of a clock with `left` on it if that is less in `position`.
    #[must_use]
    pub fn within_clock(self, left: Duration, position: &Position) -> Self {
        self.within_move_time(share_of_clock(&Settings::new(self), position, left))
    }

    /// This budget, or `time` for the move if that is less.
    #[must_use]
    pub fn within_move_time(self, time: Duration) -> Self {
        // Simulations are not timed, so they must fit with room to spare.
        let room = if matches!(self, Self::Sims(_)) { 4.0 } else { 1.0 };
        if sims_in(self) * room < sims_in(Self::MoveTime(time)) {
            self
        } else {
            Self::MoveTime(time)
        }
    }
}

/// The simulations that `budget` is worth for one move.
pub(crate) fn sims_in(budget: Budget) -> f64 {
    match budget {
        Budget::Sims(sims) => sims as f64,
        Budget::MoveTime(time) => time.as_secs_f64() * SIMS_PER_SECOND,
        Budget::Clock(left) => left.as_secs_f64() * SIMS_PER_SECOND / 8.0,
    }
}

/// The most empty squares that the solver is likely to finish in the time of `sims` simulations.
fn reach(settings: &Settings, position: &Position, sims: f64) -> u32 {
    let threads = if matches!(settings.budget, Budget::Sims(_)) { 1 } else { settings.threads };
    let scale = (sims * threads as f64 / 100_000.0).log(GROWTH_PER_EMPTY);
    let empties = f64::from(settings.tuning.handover) + scale;
    // With free placement nearly every empty square is a move.
    let free = position.rules() == Rules::ClassicFreePlacement;
    (if free { empties * 0.7 } else { empties }) as u32
}

/// An equal share for each move until the solver takes over, after which moves are nearly free.
fn share_of_clock(settings: &Settings, position: &Position, left: Duration) -> Duration {
    // Kept back for what a move costs outside the search, and for a busy machine.
    let usable = left.saturating_sub(Duration::from_millis(20)).mul_f64(0.95);
    let solved_from = settings
        .exact
        .unwrap_or_else(|| reach(settings, position, usable.as_secs_f64() * SIMS_PER_SECOND / 3.0));
    let moves_before = position.empties().saturating_sub(solved_from).div_ceil(2);
    usable.div_f64(f64::from(moves_before) + 2.5)
}
