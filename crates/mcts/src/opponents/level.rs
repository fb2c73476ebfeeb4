//! Ten strengths of the agent, and its full one. The weak ones err as people do.

use std::{fmt, str::FromStr};

use montano_core::{Move, Position, SquareSet};
use rand::{Rng, RngExt};

use crate::{Agent, Budget, INTERACTIVE_SIMS, Settings, heuristics};

/// How a level thinks.
struct Style {
    /// The simulations for each move. The solver's reach follows from them.
    sims: u64,
    /// The share of its judgement that is a beginner's, who counts flips and covets corners.
    greed: f32,
    /// The most discs by which it misjudges a move, either way.
    noise: f32,
    /// The same for the last moves. The solver is exact there, and people still miscount.
    late_noise: f32,
}

/// `bench/ladder.py` measures the steps between these.
#[rustfmt::skip]
const LADDER: [Style; 10] = [
    Style { sims:      1, greed: 0.80, noise: 2.5, late_noise: 2.5 },
    Style { sims:      1, greed: 0.68, noise: 3.0, late_noise: 3.0 },
    Style { sims:      1, greed: 0.54, noise: 3.0, late_noise: 3.0 },
    Style { sims:      1, greed: 0.36, noise: 3.0, late_noise: 3.0 },
    Style { sims:      4, greed: 0.20, noise: 2.5, late_noise: 3.5 },
    Style { sims:     12, greed: 0.08, noise: 2.0, late_noise: 5.0 },
    Style { sims:     36, greed: 0.02, noise: 1.0, late_noise: 4.0 },
    Style { sims:    128, greed: 0.00, noise: 0.0, late_noise: 0.0 },
    Style { sims:  1_000, greed: 0.00, noise: 0.0, late_noise: 0.0 },
    Style { sims: 10_000, greed: 0.00, noise: 0.0, late_noise: 0.0 },
];

/// The ratings of the first levels on the fixed scale, by `montano rate`. The others are beyond its
/// strongest anchor.
const RATINGS: [u16; 8] = [570, 680, 800, 980, 1240, 1460, 1720, 1920];

const FULL: Style = Style { sims: INTERACTIVE_SIMS, greed: 0.0, noise: 0.0, late_noise: 0.0 };

/// So that games vary, every step of the ladder starts one with this much noise, which fades over these moves.
const OPENING_NOISE: f32 = 4.5;
const OPENING_MOVES: f32 = 14.0;
const LATE_EMPTIES: u32 = 12;
const MEMORY: usize = 32 << 20;

/// A strength from 1 to 10, or `max`. Its budget is in simulations, so it is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The strongest of the ten.
    pub const TOP: Self = Self(LADDER.len() as u8);
    /// Above the ten: the search that a command has by default, with no noise in the opening.
    pub const MAX: Self = Self(Self::TOP.0 + 1);

    /// The level with this number, if it is from 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::TOP.0 { Some(Self(number)) } else { None }
    }

    /// The ten levels, the weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::TOP.0).map(Self)
    }

    /// Its number, which is 11 for [`MAX`](Self::MAX).
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its rating on the fixed scale with the built-in model, if the scale reaches it.
    pub fn rating(self) -> Option<f64> {
        RATINGS.get(usize::from(self.0 - 1)).copied().map(f64::from)
    }

    fn style(self) -> &'static Style {
        LADDER.get(usize::from(self.0 - 1)).unwrap_or(&FULL)
    }

    pub(crate) fn settings(self) -> Settings {
        let mut settings = Settings::new(Budget::Sims(self.style().sims));
        settings.memory = MEMORY;
        settings
    }

    /// The move that looks best to this level. No move is drawn blindly: one can only be chosen
    /// over another that it believes to be less than twice its noise better.
    pub(crate) fn choose(
        self,
        agent: &mut Agent,
        position: &Position,
        rng: &mut impl Rng,
    ) -> Option<Move> {
        let Style { greed, noise, late_noise, .. } = *self.style();
        let noise = if position.empties() <= LATE_EMPTIES { late_noise } else { noise };
        let played = 60_u32.saturating_sub(position.empties()) as f32;
        let noise = noise.max(OPENING_NOISE * (1.0 - played / OPENING_MOVES));
        if self == Self::MAX || (greed, noise) == (0.0, 0.0) || position.legal_squares().len() < 2 {
            return agent.choose(position);
        }
        let judged = agent.analyze(position).moves.into_iter().map(|scored| {
            let seen =
                (1.0 - greed) * scored.score.discs() + greed * greedy_value(position, scored.play);
            (scored.play, seen + rng.random_range(-noise..=noise))
        });
        judged.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(play, _)| play)
    }
}

/// What a beginner thinks that a move is worth, in discs.
fn greedy_value(position: &Position, play: Move) -> f32 {
    play.square().map_or(0.0, |square| {
        let place = match square {
            _ if SquareSet::CORNERS.contains(square) => 20.0,
            _ if heuristics::EDGES.contains(square) => 2.0,
            _ => 0.0,
        };
        // Each flip takes a disc from one side and gives it to the other.
        place + 2.0 * heuristics::flips(position, square).len() as f32
    })
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::MAX { f.pad("max") } else { self.0.fmt(f) }
    }
}

/// Text that names no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number from 1 to {}", Level::TOP.0)]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        if text.trim().eq_ignore_ascii_case("max") {
            return Ok(Self::MAX);
        }
        let number = text.trim().parse().ok().filter(|number| (1..=Self::TOP.0).contains(number));
        number.map(Self).ok_or(ParseLevelError)
    }
}
