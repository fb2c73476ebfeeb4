//! Round robins and gauntlets, and what any tournament refuses.

use std::collections::HashMap;

use montano_tournament::{Change, Format, MAX_PLAYERS, Reason, Tournament};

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
        let mut single = field(config(Format::RoundRobin, |_| {}), players);
        pair_all(&mut single);
        let met = games(&single);
        assert!(met.iter().all(|(&[a, b], &count)| count == 1 && !met.contains_key(&[b, a])));
        assert_eq!(met.len(), players * (players - 1) / 2);
        assert_eq!(single.rounds().len(), players.next_multiple_of(2) - 1);
        assert!(color_balance(&single).iter().all(|balance| balance.abs() <= 1), "{players}");

        let mut double =
            field(config(Format::DoubleRoundRobin, |config| config.games = 3), players);
        pair_all(&mut double);
        assert_eq!(games(&double).into_values().collect::<Vec<_>>(), vec![3; 2 * met.len()]);
        assert_eq!(double.fixtures().len(), double.config().games_for(players));
    }
}

#[test]
fn a_gauntlet_has_the_first_player_in_every_game() {
    let mut event = field(config(Format::Gauntlet, |_| {}), 7);
    pair_all(&mut event);
    assert!(games(&event).keys().all(|players| players.contains(&0)));
    assert_eq!((games(&event).len(), color_balance(&event)[0]), (6, 0));
}

#[test]
fn all_who_stay_meet_once_whoever_comes_or_goes() {
    proptest!(cases(200), |(players in 3..10_usize, rounds in 1..3, gone: Index)| {
        let mut event = field(config(Format::RoundRobin, |_| {}), players);
        (0..rounds).for_each(|_| drop(pair(&mut event)));
        let gone = gone.index(2 * players);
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
    });
}

#[test]
fn a_round_robin_of_an_odd_number_says_who_sits_out() {
    let mut event = named(config(Format::RoundRobin, |_| {}), &["North", "East", "South"]);
    pair_all(&mut event);
    let idle: Vec<_> = event.rounds().iter().map(|round| round.sitting_out.clone()).collect();
    assert_eq!(idle, [[0], [1], [2]]);
    let said = "Sitting out, for no points: North in round 1; East in round 2; South in round 3.";
    assert!(event.table().text().contains(said) && event.html().contains(said));

    for (format, players) in [(Format::RoundRobin, 4), (Format::Swiss, 3), (Format::Gauntlet, 3)] {
        let mut event = field(config(format, |_| {}), players);
        pair(&mut event);
        assert!(!event.table().text().contains("Sitting out"), "{format}");
    }
}

#[test]
fn a_refused_change_changes_nothing() {
    let mut event = field(config(Format::Swiss, |config| config.rounds = Some(2)), 5);
    let first = pair(&mut event);
    event.apply(&Change::typed(1, "33-31").unwrap()).unwrap();
    let before = event.table();
    let round = |tables, bye| Change::Pair { tables, bye };
    for (change, reason) in [
        (Change::Unpair, Reason::RoundHasResults),
        (Change::Rounds { rounds: 0 }, Reason::RoundsOutOfRange),
        (Change::Clear { game: 0 }, Reason::NoSuchGame(0)),
        (Change::typed(3, "33-31").unwrap(), Reason::NoSuchGame(3)),
        (Change::enter("player 2"), Reason::NameTaken("Player 2".into())),
        (
            Change::Rename { player: 1, name: "player 2".into() },
            Reason::NameTaken("Player 2".into()),
        ),
        (Change::Return { player: 5 }, Reason::NoSuchPlayer(5)),
        (round(vec![[0, 1], [2, 1]], None), Reason::CannotPair("Player 1".into())),
        (round(vec![[0, 9]], None), Reason::NoSuchPlayer(9)),
        (round(vec![], Some(0)), Reason::EmptyRound),
    ] {
        assert_eq!(event.apply(&change).unwrap_err().reason(), &reason);
        assert_eq!(event.table(), before);
    }
    event.apply(&Change::Clear { game: 1 }).unwrap();
    event.apply(&Change::Unpair).unwrap();
    assert_eq!(pair(&mut event), first);

    let mut full = field(config(Format::Swiss, |config| config.games = 1000), MAX_PLAYERS);
    assert!(full.apply(&Change::enter("One more")).is_err());
    let tables = (0..MAX_PLAYERS / 2).map(|table| [2 * table, 2 * table + 1]).collect();
    assert!(full.apply(&Change::Pair { tables, bye: None }).is_err());
}
