//! How a budget is spent on one move: on the tree, and on the solver.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use montano_core::{Position, Rules};
use montano_solve::Limit;

use crate::{Budget, Settings, search::Stop};

/// The simulations a second that are assumed until a search has been timed.
pub(crate) const USUAL_PACE: f64 = 1e6;
/// A search with fewer simulations says too little about the pace.
const FEWEST_TO_TIME: u64 = 2000;
/// How much more work the solver has for each further empty square.
const GROWTH_PER_EMPTY: f64 = 2.3;
/// With a clock, the most shares that one move takes, and that are kept for the solver.
const MOST_SHARES: f64 = 2.5;

/// What to do next about a move.
pub(crate) enum Step<'a> {
    Search(Stop<'a>),
    Solve(Limit<'a>),
    Play,
}

/// How the tree search stands.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    /// The simulations so far for this move.
    pub sims: u64,
    /// The time that they took, without that of making room for them.
    pub simulating: Duration,
    /// The share of the root's visits that went to moves other than the one it would play.
    pub doubt: f32,
}

pub(crate) struct Plan<'a> {
    settings: &'a Settings,
    position: &'a Position,
    interrupt: &'a AtomicBool,
    started: Instant,
    /// The usual time for the move, and the most, unless the budget is in simulations.
    times: Option<(Duration, Duration)>,
    /// Simulations a second, on all threads together.
    pub pace: f64,
}

impl<'a> Plan<'a> {
    pub fn new(
        settings: &'a Settings,
        position: &'a Position,
        interrupt: &'a AtomicBool,
        pace: f64,
    ) -> Self {
        let times = match settings.budget {
            Budget::Sims(_) => None,
            Budget::MoveTime(time) => Some((time, time)),
            Budget::Clock(left) => {
                let share = share_of_clock(settings, position, left, pace);
                Some((share, share.mul_f64(MOST_SHARES).min(usable(left).mul_f64(0.7))))
            }
        };
        Self { settings, position, interrupt, started: Instant::now(), times, pace }
    }

    /// When the move must be made, unless the budget is in simulations.
    pub fn deadline(&self) -> Option<Instant> {
        self.limit(self.times.map(|(_, most)| most)).deadline
    }

    /// The first stretch of the tree search. If the solver follows, this gives it a guess, and a
    /// move to fall back on.
    pub fn first(&self) -> Stop<'a> {
        let empties = self.position.empties();
        match self.times {
            Some((usual, most)) => {
                // A fair share of the time, unless the solver is sure to be quick.
                let sims = GROWTH_PER_EMPTY.powi(empties as i32 - 8) as u64;
                let end = self.started.elapsed().saturating_add(usual / 4).min(most);
                Stop { sims, limit: self.limit(Some(end)) }
            }
            None => {
                let all = sims_in(self.settings.budget);
                // A tree search costs more than a small endgame does.
                let guess = if empties < 15 { 0.0 } else { (all / 8.0).min(20_000.0) };
                let sims = if self.solves(all) { guess } else { all };
                Stop { sims: sims as u64, limit: self.limit(None) }
            }
        }
    }

    /// What follows the first stretch.
    pub fn after_first(&mut self, standing: Standing) -> Step<'a> {
        let Some((usual, most)) = self.times else {
            let solves = self.solves(sims_in(self.settings.budget));
            return if solves { Step::Solve(self.limit(None)) } else { Step::Play };
        };
        if standing.sims >= FEWEST_TO_TIME {
            self.pace = standing.sims as f64 / standing.simulating.as_secs_f64();
        }
        let time = usual.as_secs_f64().midpoint(most.as_secs_f64());
        if self.solves(time * self.pace) {
            return Step::Solve(self.limit(Some(most)));
        }
        self.after_more(standing)
    }

    /// What follows a later stretch. With a clock, a clear choice leaves time for a hard one.
    pub fn after_more(&self, standing: Standing) -> Step<'a> {
        let Some((usual, most)) = self.times else { return Step::Play };
        let (tuning, elapsed) = (&self.settings.tuning, self.started.elapsed());
        let (enough, stretch) = match self.settings.budget {
            Budget::Clock(_) => {
                let shares = tuning.clear_shares + tuning.shares_per_doubt * standing.doubt;
                (usual.mul_f32(shares).min(most), usual / 8)
            }
            _ => (most, most),
        };
        if self.limit(Some(enough)).is_reached() {
            return Step::Play;
        }
        let limit = self.limit(Some(elapsed.saturating_add(stretch).min(enough)));
        Step::Search(Stop { sims: u64::MAX, limit })
    }

    fn solves(&self, sims: f64) -> bool {
        self.position.empties() <= reach(self.settings, self.position, sims)
    }

    fn limit(&self, time: Option<Duration>) -> Limit<'a> {
        let deadline = time.and_then(|time| self.started.checked_add(time));
        Limit { deadline, interrupt: Some(self.interrupt) }
    }
}

impl Budget {
    /// This budget, or the share of a clock with `left` on it if that is less in `position`.
    #[must_use]
    pub fn within_clock(self, left: Duration, position: &Position) -> Self {
        self.within_move_time(share_of_clock(&Settings::new(self), position, left, USUAL_PACE))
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
        Budget::MoveTime(time) => time.as_secs_f64() * USUAL_PACE,
        Budget::Clock(left) => left.as_secs_f64() * USUAL_PACE / 8.0,
    }
}

/// The most empty squares that the solver is given in place of `sims` simulations.
fn reach(settings: &Settings, position: &Position, sims: f64) -> u32 {
    let empties = f64::from(settings.tuning.handover) + (sims / 100_000.0).log(GROWTH_PER_EMPTY);
    // With free placement nearly every empty square is a move.
    let free = position.rules() == Rules::ClassicFreePlacement;
    settings.exact.unwrap_or((if free { empties * 0.7 } else { empties }) as u32)
}

/// Some time is kept back for what a move costs outside the search, and for a busy machine.
fn usable(left: Duration) -> Duration {
    left.saturating_sub(Duration::from_millis(20)).mul_f64(0.95)
}

/// An equal share for each move until the solver takes over, after which moves are nearly free.
fn share_of_clock(settings: &Settings, position: &Position, left: Duration, pace: f64) -> Duration {
    let usable = usable(left);
    let solved_from = reach(settings, position, usable.as_secs_f64() * pace / 2.0);
    let moves_before = position.empties().saturating_sub(solved_from).div_ceil(2);
    usable.div_f64(f64::from(moves_before) + MOST_SHARES)
}
