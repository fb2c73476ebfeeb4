//! Deadlines, by a clock that moves only when it is read.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use montano_core::{Game, Rules};
use montano_mcts::{Budget, Clock, TimeLimit};

use crate::support::{agent, random_position};

const TICK: Duration = Duration::from_micros(100);

#[derive(Default)]
struct Ticks(AtomicU32);

impl Clock for Ticks {
    fn now(&self) -> Duration {
        TICK * self.0.fetch_add(1, Relaxed)
    }
}

#[test]
fn a_time_limit_wins_over_every_budget_and_over_the_solver() {
    let (limit, day) = (Duration::from_millis(10), Duration::from_secs(86_400));
    let budgets =
        [Budget::Sims(1 << 40), Budget::Sims(10), Budget::MoveTime(day), Budget::Unlimited];
    for (budget, exact) in
        budgets.into_iter().flat_map(|budget| [(budget, None), (budget, Some(64))])
    {
        let clock = Arc::<Ticks>::default();
        let mut agent = agent(0, |settings| {
            (settings.budget, settings.exact, settings.memory) = (budget, exact, 8 << 20);
        })
        .with_clock(clock.clone());
        agent.set_time_limit(Some(TimeLimit::Move(limit)));
        let position = random_position(Rules::Othello, 36, 1);
        assert!(position.play(agent.analyze(&position).best().unwrap()).is_ok());
        assert!(clock.now() < limit + 20 * TICK, "{budget:?} {exact:?}");
    }
}

#[test]
fn a_clock_lasts_the_game_and_most_of_it_is_used() {
    for exact in [None, Some(30)] {
        let (clock, all) = (Arc::<Ticks>::default(), Duration::from_millis(200));
        let mut agent =
            agent(1 << 40, |settings| (settings.exact, settings.memory) = (exact, 8 << 20))
                .with_clock(clock.clone());
        let mut game = Game::new(Rules::Othello);
        while !game.position().is_over() {
            agent.set_time_limit(Some(TimeLimit::Game(all.checked_sub(clock.now()).unwrap())));
            game.play(agent.choose(&game.position()).unwrap()).unwrap();
            game.position()
                .legal_moves()
                .next()
                .into_iter()
                .for_each(|any| game.play(any).unwrap());
        }
        assert!((all / 2..all).contains(&clock.now()), "{:?}", clock.now());
    }
}

#[test]
fn simulations_read_no_clock_and_an_ample_limit_changes_nothing() {
    for empties in [40, 16] {
        let (clock, position) =
            (Arc::<Ticks>::default(), random_position(Rules::Othello, empties, 2));
        let mut agent = agent(5000, |_| {}).with_clock(clock.clone());
        let free = agent.analyze(&position);
        assert_eq!(clock.now(), Duration::ZERO);
        agent.reset(0);
        agent.set_time_limit(Some(TimeLimit::Game(Duration::from_secs(600))));
        assert_eq!(agent.analyze(&position), free);
    }
}
