//! What every Swiss keeps to, whatever its size and results.

use std::{cell::Cell, collections::HashSet};

use montano_core::derive_seed;
use montano_tournament::{Change, Format, Tournament};

use crate::support::*;

type Met = HashSet<[usize; 2]>;

fn met(event: &Tournament) -> Met {
    let pairs = event.fixtures().iter().map(|game| game.players);
    pairs.flat_map(|[a, b]| [[a, b], [b, a]]).collect()
}

fn active(event: &Tournament) -> Vec<usize> {
    (0..event.players().len()).filter(|&player| !event.players()[player].withdrawn).collect()
}

/// Those who may have the next bye: no other has had fewer.
fn due_a_bye(event: &Tournament) -> Vec<usize> {
    let byes = |player| event.rounds().iter().filter(|round| round.bye == Some(player)).count();
    let fewest = active(event).into_iter().map(byes).min().unwrap();
    active(event).into_iter().filter(|&player| byes(player) == fewest).collect()
}

/// By trying everything: whether `left` can be paired with no rematch, and the bye for one of `byes`.
fn can_avoid_rematches(left: &[usize], met: &Met, byes: &[usize]) -> bool {
    let without = |gone: &[usize]| -> Vec<usize> {
        left.iter().copied().filter(|player| !gone.contains(player)).collect()
    };
    match left {
        [] => true,
        _ if left.len() % 2 == 1 => {
            byes.iter().any(|&p| can_avoid_rematches(&without(&[p]), met, &[]))
        }
        [first, rest @ ..] => rest.iter().any(|&other| {
            !met.contains(&[*first, other])
                && can_avoid_rematches(&without(&[*first, other]), met, &[])
        }),
    }
}

/// Pairs and plays a round, checks it, and returns whether it had a rematch.
fn checked_round(event: &mut Tournament) -> bool {
    let (met, players, due) = (met(event), active(event), due_a_bye(event));
    let (tables, bye) = pair(event);
    let mut seated: Vec<usize> = tables.iter().flatten().copied().chain(bye).collect();
    seated.sort_unstable();
    assert_eq!(seated, players);
    assert!(bye.is_none_or(|bye| due.contains(&bye)), "a second bye before all had one");
    let rematch = tables.iter().any(|table| met.contains(table));
    assert!(!(rematch && can_avoid_rematches(&players, &met, &due)), "a needless rematch");
    let seed = derive_seed(event.config().seed, event.rounds().len() as u64);
    score(event, |[black, _]| 28 + (derive_seed(seed, black as u64) % 9) as u8);
    rematch
}

fn swiss(players: usize, rounds: u32, seed: u64) -> Tournament {
    field(
        config(Format::Swiss, |config| (config.rounds, config.seed) = (Some(rounds), seed)),
        players,
    )
}

#[test]
fn fields_of_3_to_200_have_no_rematch_and_no_second_bye() {
    for players in (3..=34).chain([47, 64, 101, 200]) {
        let mut event =
            field(config(Format::Swiss, |config| config.seed = players as u64), players);
        while event.has_more_rounds() {
            checked_round(&mut event);
        }
        assert!(event.is_over() && event.next_round().is_err());
        let uneven = color_balance(&event).into_iter().map(i32::abs);
        assert!(uneven.clone().max() <= Some(4) && uneven.sum::<i32>() as usize <= 2 * players);
    }
}

#[test]
fn long_events_with_comings_and_goings_have_only_forced_rematches() {
    let (forced, rounds) = (Cell::new(0), vec((any::<Index>(), 0..10), 2..=14));
    proptest!(cases(300), |(players in 3..=11_usize, rounds in rounds, seed: u64)| {
        let mut event = swiss(players, rounds.len() as u32, seed);
        for (player, what) in rounds {
            if !event.has_more_rounds() {
                break;
            }
            forced.set(forced.get() + u32::from(checked_round(&mut event)));
            let player = player.index(event.players().len());
            let change = match what {
                0 => Change::Withdraw { player },
                1 => Change::Return { player },
                2 => Change::enter(&format!("Late {}", event.rounds().len())),
                _ => continue,
            };
            event.apply(&change).unwrap();
        }
    });
    assert!(forced.get() > 100, "only {} rounds put the rule to the test", forced.get());
}

#[test]
fn with_rounds_enough_all_play_all() {
    for players in 3..=12_usize {
        let mut event = swiss(players, players.next_multiple_of(2) as u32 - 1, 0);
        while event.has_more_rounds() {
            assert!(!checked_round(&mut event));
        }
        assert_eq!(met(&event).len(), players * (players - 1));
    }
}

#[test]
fn equal_scores_meet_and_the_last_gets_the_bye() {
    let mut event = swiss(32, 5, 4);
    for _ in 0..5 {
        let table = event.table();
        let points =
            |player| table.standings.iter().find(|row| row.player == player).unwrap().points;
        assert!(pair(&mut event).0.iter().all(|&[black, white]| points(black) == points(white)));
        assert_eq!(event.next_round().is_err(), event.pending().count() == 16);
        score(&mut event, |[black, white]| if black < white { 40 } else { 24 });
    }
    assert_eq!(event.table().standings[0].player, 0);

    let mut event = swiss(9, 3, 5);
    pair(&mut event);
    score(&mut event, |_| 40);
    let (losers, (_, bye)) = (event.table().standings.split_off(5), pair(&mut event));
    assert!(losers.iter().any(|row| Some(row.player) == bye));
}

#[test]
fn colours_alternate_when_scores_allow() {
    let mut event = swiss(20, 6, 6);
    while event.has_more_rounds() {
        pair(&mut event);
        score(&mut event, |_| 32);
    }
    assert_eq!(color_balance(&event), [0; 20]);
}
