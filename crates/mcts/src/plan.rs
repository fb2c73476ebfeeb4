//! How a budget is spent on one move: on the tree, and on the solver.

use std::time::Duration;

use montano_core::{Position, Rules};

use crate::{
    Budget, Settings, TimeLimit,
    clock::{Deadline, NodeLimit, SimLimit},
};

/// The simulations a second that are assumed until a search has been timed.
pub(crate) const USUAL_PACE: f64 = 1e6;
/// How much more work the solver has for each further empty square.
const GROWTH_PER_EMPTY: f64 = 2.3;
/// The solver's nodes that take as long as one simulation.
pub(crate) const NODES_PER_SIM: u64 = 24;
/// With a clock, the most shares that one move takes, and that are kept for the solver.
const MAX_SHARES: f64 = 2.5;
/// Simulations that are not timed must fit into a time limit this many times.
const ROOM: f64 = 4.0;

/// The time for a move.
#[derive(Clone, Copy)]
struct Times {
    usual: Duration,
    max: Duration,
}

impl Times {
    fn of(limit: TimeLimit, settings: &Settings, position: &Position, pace: f64) -> Self {
        match limit {
            TimeLimit::Move(time) => Self { usual: time, max: time },
            TimeLimit::Game(left) => {
                let usual = share_of_clock(settings, position, left, pace);
                Self { usual, max: usual.mul_f64(MAX_SHARES).min(usable(left).mul_f64(0.7)) }
            }
        }
    }

    fn min(self, other: Self) -> Self {
        Self { usual: self.usual.min(other.usual), max: self.max.min(other.max) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Plan<'a> {
    settings: &'a Settings,
    position: &'a Position,
    /// When the move must be made.
    pub deadline: Deadline<'a>,
    started: Duration,
    /// The most simulations.
    sims: u64,
    /// The time, if that and not the simulations will run out.
    times: Option<Times>,
    /// Whether it is for the tree alone.
    spares_solver: bool,
    /// Simulations a second, on all threads together.
    pub pace: f64,
}

impl<'a> Plan<'a> {
    /// A plan from now on. `deadline` has no end yet.
    pub fn new(
        settings: &'a Settings,
        limit: Option<TimeLimit>,
        position: &'a Position,
        deadline: Deadline<'a>,
        pace: f64,
    ) -> Self {
        let (sims, own) = match settings.budget {
            Budget::Sims(sims) => (sims, None),
            Budget::MoveTime(time) => (u64::MAX, Some(TimeLimit::Move(time))),
            Budget::Clock(left) => (u64::MAX, Some(TimeLimit::Game(left))),
            Budget::Unlimited => (u64::MAX, None),
        };
        let limits = own.into_iter().chain(limit);
        let times =
            limits.map(|limit| Times::of(limit, settings, position, pace)).reduce(Times::min);
        let started = times.map_or(Duration::ZERO, |_| deadline.clock.now());
        let end = times.map(|times| started.saturating_add(times.max));
        let times = times.filter(|times| sims as f64 * ROOM > times.usual.as_secs_f64() * pace);
        Self {
            settings,
            position,
            deadline: Deadline { end, ..deadline },
            started,
            sims,
            times,
            spares_solver: false,
            pace,
        }
    }

    /// Whether nothing but an interruption ends the search.
    pub fn is_endless(&self) -> bool {
        self.sims == u64::MAX && self.times.is_none()
    }

    /// This plan with a budget of `sims` simulations.
    pub fn with_sims(self, sims: u64) -> Self {
        Self { sims, ..self }
    }

    /// The first part of the tree search. If the solver follows, this gives it a guess, and a move
    /// to fall back on.
    pub fn first(&self) -> SimLimit<'a> {
        let empties = self.position.empties();
        let Some(Times { usual, .. }) = self.times else {
            // A tree search costs more than a small endgame does.
            let guess = if empties < 15 { 0 } else { (self.sims / 8).min(20_000) };
            let sims = if self.solves() { guess } else { self.sims };
            return SimLimit { sims, deadline: self.deadline };
        };
        // A fair share of the time, unless the solver is sure to be quick.
        let sims = (GROWTH_PER_EMPTY.powi(empties as i32 - 8) as u64).min(self.sims);
        SimLimit { sims, deadline: self.until(self.elapsed().saturating_add(usual / 4)) }
    }

    /// The tree's part of this plan, if it has this `share` of the time and the solver the rest.
    pub fn for_tree(self, share: f32) -> Self {
        let part =
            |Times { usual, .. }| Times { usual: usual.mul_f32(share), max: usual.mul_f32(share) };
        Self { times: self.times.map(part), spares_solver: true, ..self }
    }

    /// When selective solves must end. A budget of simulations gives them about as long as the tree.
    pub fn for_solver(&self) -> NodeLimit<'a> {
        let shares = self.settings.tuning.selective_shares;
        let deadline =
            self.times.map_or(self.deadline, |times| self.until(times.usual.mul_f32(shares)));
        NodeLimit { deadline, max: self.sims.saturating_mul(NODES_PER_SIM), done: 0.into() }
    }

    /// Whether a clock would rather keep its time than see a solve start that will not finish.
    pub fn is_late(&self) -> bool {
        let shares = self.settings.tuning.selective_shares / 2.0;
        self.times.is_some_and(|times| {
            times.usual < times.max && self.elapsed() > times.usual.mul_f32(shares)
        })
    }

    /// Whether the move has a deadline that may cut a proof short.
    pub fn is_timed(&self) -> bool {
        self.deadline.end.is_some()
    }

    /// Whether the solver follows the first part.
    pub fn solves(&self) -> bool {
        !self.spares_solver && self.position.empties() <= self.reach(0)
    }

    /// The most empty squares for a proof, with the budget and `done` simulations more.
    pub fn reach(&self, done: u64) -> u32 {
        reach(self.settings, self.position, self.worth() + done as f64)
    }

    /// The simulations that the budget is worth.
    pub fn worth(&self) -> f64 {
        let mean = |times: Times| times.usual.as_secs_f64().midpoint(times.max.as_secs_f64());
        self.times.map_or(f64::INFINITY, |times| mean(times) * self.pace).min(self.sims as f64)
    }

    /// The next part of a tree search that has run `done` simulations, and given the share
    /// `contested` of its visits to moves other than its choice. With a clock, a clear choice
    /// leaves time for a hard one.
    pub fn more(&self, done: u64, contested: f32) -> Option<SimLimit<'a>> {
        let (Times { usual, max }, tuning) = (self.times?, &self.settings.tuning);
        let (enough, part) = if usual < max {
            let shares = tuning.clear_shares + tuning.contested_shares * contested;
            (usual.mul_f32(shares), usual / 8)
        } else {
            (max, max)
        };
        let deadline = self.until(self.elapsed().saturating_add(part).min(enough));
        (done < self.sims && !deadline.has_come())
            .then(|| SimLimit { sims: self.sims - done, deadline })
    }

    fn elapsed(&self) -> Duration {
        self.deadline.now().saturating_sub(self.started)
    }

    /// The deadline at `time` after the start, or the move's if that is sooner.
    fn until(&self, time: Duration) -> Deadline<'a> {
        let end = self.deadline.end.map(|end| end.min(self.started.saturating_add(time)));
        Deadline { end, ..self.deadline }
    }
}

/// The simulations that `budget` is worth for one move.
pub(crate) fn sims_in(budget: Budget) -> f64 {
    match budget {
        Budget::Sims(sims) => sims as f64,
        Budget::MoveTime(time) => time.as_secs_f64() * USUAL_PACE,
        Budget::Clock(left) => left.as_secs_f64() * USUAL_PACE / 8.0,
        Budget::Unlimited => f64::INFINITY,
    }
}

/// About the solver's work for a proof.
pub(crate) fn proof_cost(empties: u32) -> f64 {
    2e6 * libm::pow(GROWTH_PER_EMPTY, f64::from(empties) - 20.0)
}

/// The most empty squares that the solver is given in place of `sims` simulations.
pub(crate) fn reach(settings: &Settings, position: &Position, sims: f64) -> u32 {
    // The platform's own logarithm could round another way in a browser.
    let further = libm::log(sims / 100_000.0) / libm::log(GROWTH_PER_EMPTY);
    let empties = f64::from(settings.tuning.handover) + further;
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
    // A solver that is told to start sooner than the time allows does not make later moves free.
    let by_time = Settings { exact: None, ..*settings };
    let sims = usable.as_secs_f64() * pace / 2.0;
    let solved_from = reach(settings, position, sims).min(reach(&by_time, position, sims));
    let moves_before = position.empties().saturating_sub(solved_from).div_ceil(2);
    usable.div_f64(f64::from(moves_before) + MAX_SHARES)
}
