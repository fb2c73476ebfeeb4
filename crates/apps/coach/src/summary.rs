//! Each player's errors, by phase.

use std::collections::BTreeMap;

use montano_core::{Color, Move};

use crate::{Phase, Review};

/// The messages that name a summary's [rows](PlayerSummary::rows).
pub(crate) const ROW_NAMES: [&str; 4] =
    ["phase-opening", "phase-midgame", "phase-endgame", "report-all"];

/// The errors in some moves. Passes and given moves are not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Errors {
    /// The moves.
    pub moves: u64,
    /// Those that lost nothing.
    pub best_moves: u64,
    /// The discs lost in all.
    pub loss: f64,
}

impl Errors {
    /// The discs lost for each move.
    pub fn mean_loss(&self) -> f64 {
        self.loss / self.moves.max(1) as f64
    }
}

/// One player's errors.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayerSummary {
    /// The games reviewed.
    pub games: u64,
    /// The errors in each of [`Phase::ALL`].
    pub phases: [Errors; 3],
    /// The errors in all of them.
    pub overall: Errors,
}

impl PlayerSummary {
    /// Adds the moves of one side of a game.
    pub fn add(&mut self, review: &Review, color: Color) {
        self.games += 1;
        let own = review.moves.iter().filter(|each| each.position.to_move() == color);
        for each in own.filter(|each| !each.given && each.played != Move::Pass) {
            for errors in [&mut self.phases[Phase::of(&each.position) as usize], &mut self.overall]
            {
                errors.moves += 1;
                errors.best_moves += u64::from(each.loss == 0.0);
                errors.loss += f64::from(each.loss);
            }
        }
    }

    /// Each phase's name and errors, then those of `all`.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (String, Errors)> {
        let phases = Phase::ALL.iter().map(Phase::to_string).zip(self.phases);
        phases.chain([("all".to_owned(), self.overall)])
    }
}

/// The errors of every player in some games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// By name. A player without one goes by the colour.
    pub players: BTreeMap<String, PlayerSummary>,
}

impl Summary {
    /// Adds both sides of a game.
    pub fn add(&mut self, review: &Review) {
        for color in [Color::Black, Color::White] {
            self.players.entry(review.player(color)).or_default().add(review, color);
        }
    }
}
