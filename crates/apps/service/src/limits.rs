//! The limits of the routes, under any host. `docs/web.md` states them.

use std::{ops::RangeInclusive, time::Duration};

use montano_mcts::BATCH_SIMS;

/// The bytes of a game file to read.
pub const FILE: usize = 1 << 20;
/// The games taken from one file.
pub const GAMES_IN_FILE: usize = 5000;
/// The characters of a name.
pub const NAME: usize = 40;
/// The models that are offered as opponents.
pub const MODELS: usize = 500;
/// The seconds of a clock.
pub const CLOCK: RangeInclusive<u32> = 1..=3 * 3600;
/// The seconds that a clock adds after a move.
pub const INCREMENT: u32 = 300;
/// The milliseconds that a computer can be asked to take over a move.
pub const PACE: u32 = 5000;
/// The search for a computer's move.
pub const MOVE_TIME: Duration = Duration::from_secs(5);
/// The search for hints.
pub const HINT_TIME: Duration = Duration::from_millis(400);
/// The search of each position in a review.
pub const REVIEW_TIME: Duration = Duration::from_millis(500);
/// For each depth of a review, the simulations for a position and the time for any one search.
pub const REVIEW_DEPTHS: [(u64, Duration); 4] = [
    (BATCH_SIMS / 8, REVIEW_TIME),
    (BATCH_SIMS, REVIEW_TIME),
    (BATCH_SIMS * 4, Duration::from_secs(1)),
    (BATCH_SIMS * 16, Duration::from_secs(2)),
];
/// The time after which a review in steps says how far it has come.
pub const REVIEW_STEP: Duration = Duration::from_millis(300);
/// The reviews in steps that are under way.
pub const REVIEWS: usize = 256;
/// Those of them that keep their solver from step to step.
pub const SOLVING_REVIEWS: usize = 16;
/// One step of an analysis that deepens.
pub const DEEPENING_STEP: Duration = Duration::from_millis(250);
/// The analyses that deepen at once.
pub const DEEPENINGS: usize = 8;
/// The milliseconds for which one keeps its place while another waits.
pub const DEEPENING_SHARE: i64 = 30_000;
/// The bytes for one.
pub const DEEPENING_MEMORY: usize = 96 << 20;
/// The empty squares of an endgame that is made up for practice.
pub const ENDGAME: RangeInclusive<u32> = 4..=16;
/// The bytes for one search.
pub const SEARCH_MEMORY: usize = 64 << 20;
