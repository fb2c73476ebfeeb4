//! The limits of the routes, under any host. `docs/web.md` states them.

use std::{ops::RangeInclusive, time::Duration};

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
/// The bytes for one search.
pub const SEARCH_MEMORY: usize = 64 << 20;
