//! The results of `match`, `rate` and `evaluate`.

use std::time::Duration;

use montano_arena::{Anchor, Effort, Rating, Report, SuiteScore, Tally, Verdict};
use serde_json::{Value, json};

/// Each player's mean seconds a game.
pub fn per_game(report: &Report, time: fn(&Effort) -> Option<Duration>) -> [Option<f64>; 2] {
    report
        .efforts
        .map(|effort| Some(time(&effort)?.as_secs_f64() / report.tally.games().max(1) as f64))
}

/// Which of a sequential test's two leads it accepts.
pub fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Null => "low",
        Verdict::Alternative => "high",
    }
}

/// A match that took `elapsed`.
pub fn of_match(report: &Report, elapsed: Duration) -> Value {
    let tally = &report.tally;
    let (elo, (score_low, score_high)) = (tally.elo(), tally.score_interval());
    json!({
        "games": tally.games(),
        "wins": tally.wins,
        "draws": tally.draws,
        "losses": tally.losses,
        "score": tally.score(),
        "score_low": score_low,
        "score_high": score_high,
        "elo": elo.mean,
        "elo_low": elo.low,
        "elo_high": elo.high,
        "mean_margin": tally.mean_margin(),
        "distinct_games": report.distinct_games,
        "forfeits": report.forfeits,
        "seconds_per_game": per_game(report, |effort| Some(effort.wall)),
        "cpu_seconds_per_game": per_game(report, |effort| effort.cpu),
        "sprt": report.verdict.map(verdict_name),
        "seconds": elapsed.as_secs_f64(),
    })
}

/// A player's place on the fixed scale.
pub fn of_rating(Rating { elo, results, .. }: &Rating) -> Value {
    let against = |(anchor, tally): &(Anchor, Tally)| json!({ "elo": anchor.elo(), "wins": tally.wins, "draws": tally.draws, "losses": tally.losses });
    let games: u64 = results.iter().map(|(_, tally)| tally.games()).sum();
    let anchors: Vec<_> = results.iter().map(against).collect();
    json!({ "elo": elo.mean, "elo_low": elo.low, "elo_high": elo.high, "games": games, "anchors": anchors })
}

/// The answers to a test suite.
pub fn of_suite(score: &SuiteScore) -> Value {
    json!({
        "positions": score.positions,
        "best_move_share": score.best_move_share(),
        "discs_lost": score.discs_lost(),
        "score_error": score.score_error(),
    })
}

/// What a user must know of those answers, if anything.
pub fn caveat(score: &SuiteScore) -> Option<String> {
    let (unscored, max) = (score.positions - score.scored, SuiteScore::MAX_TO_SOLVE);
    (unscored > 0).then(|| {
        format!(
            "in {unscored} positions of more than {max} empty squares, the file has no score for \
         the chosen move; it counts as not the best, and is left out of the discs lost"
        )
    })
}
