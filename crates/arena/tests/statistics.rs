//! The intervals and the sequential test, on simulated players of known strength.

use montano_arena::{Sprt, Tally, Verdict};
use montano_core::Margin;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

/// Two games from an opening that favours one colour, by a player with this true score.
fn pair(score: f64, rng: &mut Rng) -> [Margin; 2] {
    let tilt = rng.random_range(0.0..0.8) * score.min(1.0 - score);
    [score + tilt, score - tilt]
        .map(|chance| Margin::new(if rng.random_bool(chance) { 2 } else { -2 }))
}

#[test]
fn intervals_cover_the_truth_95_times_in_100() {
    let mut rng = Rng::seed_from_u64(1);
    for score in [0.5, 0.7, 0.95] {
        let covered = (0..2000).filter(|_| {
            let mut tally = Tally::default();
            (0..100).for_each(|_| tally.add_pair(&pair(score, &mut rng)));
            let (low, high) = tally.score_interval();
            (low..=high).contains(&score)
        });
        let covered = covered.count();
        assert!((1860..=1970).contains(&covered), "{covered} of 2000 at {score}");
    }
}

#[test]
fn the_sequential_test_keeps_its_error_rates() {
    let (mut rng, sprt) = (Rng::seed_from_u64(2), Sprt { null: 0.0, alternative: 35.0 });
    for (score, wrong) in [(0.5, Verdict::Alternative), (0.5502, Verdict::Null)] {
        let mut verdict = || {
            let mut tally = Tally::default();
            loop {
                tally.add_pair(&pair(score, &mut rng));
                if let Some(verdict) = sprt.verdict(&tally) {
                    return verdict;
                }
            }
        };
        let errors = (0..2000).filter(|_| verdict() == wrong).count();
        assert!((50..=125).contains(&errors), "{errors} of 2000 at {score}");
    }
}

#[test]
fn a_clean_sweep_has_a_finite_rating_and_an_honest_interval() {
    let mut tally = Tally::default();
    (0..5).for_each(|_| tally.add_pair(&[Margin::MAX; 2]));
    let (elo, (low, high)) = (tally.elo(), tally.score_interval());
    assert!((0.5..0.6).contains(&low) && high == 1.0);
    assert!(0.0 < elo.low && elo.low < elo.mean && elo.mean < elo.high && elo.high.is_finite());
}
