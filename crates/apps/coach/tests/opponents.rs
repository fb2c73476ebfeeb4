//! How the levels and the strategies play, as the coach sees it.

use std::{collections::HashSet, sync::atomic::Ordering::Relaxed, time::Duration};

use montano_coach::{PlayerSummary, Review, Reviewer};
use montano_core::{Color, Game, Position, Rules, SquareSet};
use montano_mcts::{Analyst, Budget, Computer, Level, Settings, Strategy, heuristics};

fn level(number: u8, seed: u64) -> Computer {
    Computer::level(montano_model::builtin(), Level::new(number).unwrap(), seed)
}

/// The first `discs` moves of a game.
fn game(mut black: Computer, mut white: Computer, discs: u32) -> Game {
    Game::chosen(Rules::Othello, discs, |position| match position.to_move() {
        Color::Black => black.choose(position, None),
        Color::White => white.choose(position, None),
    })
}

/// Reviews of a level's games as Black against level 5.
fn reviews(number: u8, games: u64) -> Vec<Review> {
    let analyst = Analyst::new(montano_model::builtin(), Settings::new(Budget::Sims(1500)));
    let review =
        |seed| Reviewer::new(game(level(number, seed), level(5, !seed), 60).into()).run(&analyst);
    (0..games).map(review).collect()
}

#[test]
fn the_discs_lost_a_move_fall_as_the_level_rises() {
    let losses = [1, 4, 7].map(|number| {
        let mut summary = PlayerSummary::default();
        reviews(number, 6).iter().for_each(|review| summary.add(review, Color::Black));
        summary.overall.mean_loss()
    });
    assert!(losses[0] > losses[1] && losses[1] > losses[2], "{losses:?}");
}

#[test]
fn a_beginner_errs_from_greed_and_does_not_overlook_a_corner() {
    let (mut greedier, mut meeker, mut corners, mut taken) = (0, 0, 0, 0);
    for review in reviews(1, 24) {
        for each in review.moves.iter().filter(|each| each.position.to_move() == Color::Black) {
            let (Some(played), Some(best)) = (each.played.square(), each.best.square()) else {
                continue;
            };
            let [own, fewer] = [played, best].map(|at| heuristics::flips(&each.position, at).len());
            greedier += u32::from(own > fewer);
            meeker += u32::from(own < fewer);
            corners += u32::from(!(each.position.legal_squares() & SquareSet::CORNERS).is_empty());
            taken += u32::from(SquareSet::CORNERS.contains(played));
        }
    }
    assert!(greedier > 4 * meeker.max(20), "{greedier} against {meeker}");
    assert!(10 * taken >= 9 * corners, "{taken} of {corners}");
}

#[test]
fn twenty_games_against_one_level_open_in_many_ways() {
    for number in [1, 5, 10] {
        // The other side never varies, and turning the board is no variety.
        let opening =
            |seed| game(level(number, seed), Computer::strategy(Strategy::Mobility, 0), 13);
        let ends: HashSet<Position> =
            (0..20).map(|seed| opening(seed).position().canonical().0).collect();
        assert!(ends.len() >= 8, "level {number}: {}", ends.len());
    }
}

#[test]
fn a_level_keeps_nothing_between_moves() {
    for number in [2, 8] {
        let fresh = Game::chosen(Rules::Othello, 60, |at| level(number, 3).choose(at, None));
        assert_eq!(game(level(number, 3), level(number, 3), 60), fresh);
    }
}

#[test]
fn an_interrupted_or_hurried_computer_still_plays_legally() {
    for rules in [Rules::Othello, Rules::Classic, Rules::ClassicFreePlacement] {
        let interrupted = level(10, 1);
        interrupted.interrupter().store(true, Relaxed);
        for (mut computer, clock) in [(interrupted, None), (level(10, 1), Some(Duration::ZERO))] {
            let end = Game::chosen(rules, 64, |at| computer.choose(at, clock)).position();
            assert!(end.is_over() && computer.choose(&end, clock).is_none());
        }
    }
}
