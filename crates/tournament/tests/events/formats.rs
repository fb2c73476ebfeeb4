//! Round robins and gauntlets, and what any tournament refuses.

use std::collections::HashMap;

use montano_tournament::{Change, Format, MOST_PLAYERS, Tournament};
use rand::RngExt;

use crate::support::*;

fn pair_all(event: &mut Tournament) {
    while event.has_more_rounds() {
        assert_eq!(pair(event).1, None);
    }
}

/// How often each had Black against each other.
fn games(event: &Tournament) -> HashMap<[usize; 2], usize> {
    let mut games = HashMap::new();
    event.fixtures().iter().for_each(|game| *games.entry(game.players).or_default() += 1);
    games
}

#[test]
fn a_round_robin_takes_the_fewest_rounds_with_even_colours() {
    for players in 2..=17_usize {
        let mut single = field(terms(Format::RoundRobin, |_| {}), players);
        pair_all(&mut single);
        let met = games(&single);
        assert!(met.iter().all(|(&[a, b], &count)| count == 1 && !met.contains_key(&[b, a])));
        assert_eq!(met.len(), players * (players - 1) / 2);
        assert_eq!(single.rounds().len(), players.next_multiple_of(2) - 1);
        assert!(color_balance(&single).iter().all(|balance| balance.abs() <= 1), "{players}");

        let mut double = field(terms(Format::DoubleRoundRobin, |terms| terms.games = 3), players);
        pair_all(&mut double);
        assert_eq!(games(&double).into_values().collect::<Vec<_>>(), vec![3; 2 * met.len()]);
        assert_eq!(double.fixtures().len(), double.terms().games_for(players));
    }
}

#[test]
fn a_gauntlet_has_the_first_player_in_every_game() {
    let mut event = field(terms(Format::Gauntlet, |_| {}), 7);
    pair_all(&mut event);
    assert!(games(&event).keys().all(|players| players.contains(&0)));
    assert_eq!((games(&event).len(), color_balance(&event)[0]), (6, 0));
}

#[test]
fn all_who_stay_meet_once_whoever_comes_or_goes() {
    let mut rng = Rng::seed_from_u64(1);
    for _ in 0..200 {
        let players = rng.random_range(3..10);
        let mut event = field(terms(Format::RoundRobin, |_| {}), players);
        (0..rng.random_range(1..3)).for_each(|_| drop(pair(&mut event)));
        let gone = rng.random_range(0..2 * players);
        assert_eq!(event.apply(&Change::Withdraw { player: gone }).is_ok(), gone < players);
        event.apply(&Change::enter("Late")).unwrap();
        pair_all(&mut event);
        let met = games(&event);
        let count = |pair| met.get(&pair).copied().unwrap_or(0);
        for (a, b) in (0..=players).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let excused = gone < players && (a == gone || b == gone);
            assert!((usize::from(!excused)..=1).contains(&(count([a, b]) + count([b, a]))));
        }
        assert!(event.rounds().len() <= players + 3, "{players}: {}", event.rounds().len());
    }
}

#[test]
fn a_refused_change_changes_nothing() {
    let mut event = field(terms(Format::Swiss, |terms| terms.rounds = Some(2)), 5);
    let first = pair(&mut event);
    event.apply(&Change::typed(1, "33-31").unwrap()).unwrap();
    let before = event.table();
    for change in [
        Change::Unpair,
        Change::Rounds { rounds: 0 },
        Change::Clear { game: 0 },
        Change::typed(3, "33-31").unwrap(),
        Change::Rename { player: 1, name: "player 2".into() },
        Change::Return { player: 5 },
        Change::Pair { tables: vec![[0, 1], [2, 1]], bye: None },
        Change::Pair { tables: vec![[0, 9]], bye: None },
        Change::Pair { tables: vec![], bye: Some(0) },
    ] {
        assert!(event.apply(&change).is_err(), "{change:?}");
        assert_eq!(event.table(), before);
    }
    event.apply(&Change::Clear { game: 1 }).unwrap();
    event.apply(&Change::Unpair).unwrap();
    assert_eq!(pair(&mut event), first);

    let mut full = field(terms(Format::Swiss, |terms| terms.games = 1000), MOST_PLAYERS);
    assert!(full.apply(&Change::enter("One more")).is_err());
    let tables = (0..MOST_PLAYERS / 2).map(|table| [2 * table, 2 * table + 1]).collect();
    assert!(full.apply(&Change::Pair { tables, bye: None }).is_err());
}
