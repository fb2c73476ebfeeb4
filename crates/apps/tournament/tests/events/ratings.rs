//! The intervals, on simulated players of known strength.

use montano_tournament::{Config, Format};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::support::*;

/// The share of the players' intervals that hold the truth. Ratings are evenly spread over `range`.
fn coverage(config: &Config, players: usize, range: f64, tilt: f64, events: usize) -> f64 {
    let (mut rng, mut covered) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    let truth = |player: usize| range * (player as f64 / (players - 1) as f64 - 0.5);
    for seed in 0..events {
        let mut config = config.clone();
        config.seed = seed as u64;
        let mut event = field(config, players);
        while event.has_more_rounds() {
            pair(&mut event);
            // Two games share an opening that favours one colour.
            let (mut game, mut favour) = (0, 0.0);
            score(&mut event, |[black, white]| {
                if game % 2 == 0 {
                    favour = tilt * rng.random_range(-1.0..1.0);
                }
                game += 1;
                let even = 1.0 / (1.0 + 10_f64.powf((truth(white) - truth(black)) / 400.0));
                let expected = even + favour * even.min(1.0 - even);
                let draw = 0.1 * expected.min(1.0 - expected);
                match rng.random::<f64>() {
                    chance if chance < expected - draw / 2.0 => 40,
                    chance if chance < expected + draw / 2.0 => 32,
                    _ => 24,
                }
            });
        }
        let rows = event.table().standings.into_iter();
        covered += rows
            .filter(|row| {
                (row.elo_low.unwrap()..=row.elo_high.unwrap()).contains(&truth(row.player))
            })
            .count();
    }
    covered as f64 / (players * events) as f64
}

#[test]
fn intervals_cover_the_truth_about_95_times_in_100() {
    for (format, games, players, range, tilt, events) in [
        (Format::RoundRobin, 20, 6, 400.0, 0.0, 300),
        (Format::RoundRobin, 20, 6, 400.0, 1.0, 300),
        (Format::RoundRobin, 2, 8, 600.0, 0.5, 300),
        (Format::RoundRobin, 20, 9, 1600.0, 0.5, 400),
        (Format::Gauntlet, 40, 5, 300.0, 0.5, 400),
        (Format::Swiss, 1, 24, 1000.0, 0.0, 80),
        (Format::Swiss, 1, 12, 300.0, 0.0, 100),
    ] {
        let share =
            coverage(&config(format, |config| config.games = games), players, range, tilt, events);
        println!(
            "{format}, {players} players over {range} Elo, {games} games, tilt {tilt}: {share:.3}"
        );
        assert!((0.93..=0.975).contains(&share), "{share}");
    }
    // Six games each cannot show how wide so wide a field is.
    let share = coverage(&config(Format::Swiss, |_| {}), 16, 1600.0, 0.0, 100);
    println!("Swiss, 16 players over 1600 Elo: {share:.3}");
    assert!(share > 0.89, "{share}");
}

#[test]
fn two_players_are_as_far_apart_as_their_score_says_and_a_sweep_is_finite() {
    let lead = |wins: usize| {
        let (mut event, mut game) = (field(config(Format::Gauntlet, |t| t.games = 1000), 2), 0);
        pair(&mut event);
        score(&mut event, |[black, _]| {
            game += 1;
            if (game * 7 % 1000 < wins) == (black == 0) { 40 } else { 24 }
        });
        let rows = event.table().standings;
        assert!(rows[0].elo_low > Some(0.0) && rows[0].elo == rows[1].elo.map(|elo| -elo));
        2.0 * rows[0].elo.unwrap()
    };
    // 400 x log10(750 / 250)
    assert!((lead(750) - 190.8).abs() < 1.0, "{}", lead(750));
    assert!((800.0..2400.0).contains(&lead(1000)), "{}", lead(1000));
}
