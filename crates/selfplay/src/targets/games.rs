//! A shard's games as training sees them: which are held out, and how a model knows its own.

use std::collections::BTreeMap;

use montano_core::{Rules, derive_seed};
use montano_net::TrainingData;

use super::{
    Sample,
    sample::{lone_sample, samples},
};
use crate::{LabelledPosition, Ply, Shard, TrainingGame, recipe::Targets};

/// One game in this many is held out of training, to measure the loss on.
const HELD_OUT_EVERY: u64 = 32;
/// The fingerprint of [`Model::untrained`](montano_net::Model::untrained).
const UNTRAINED: u32 = 0x837f_b149;

/// A game of a shard, or the labelled positions that the shard has of one.
pub struct ShardGame<'a> {
    /// What a model knows it by.
    pub id: GameId,
    /// Whether it is kept for validation.
    pub is_held_out: bool,
    /// Its moves or positions.
    pub content: Content<'a>,
}

/// What a [`ShardGame`] holds.
pub enum Content<'a> {
    /// A whole game, and whether the network that searched it knew anything.
    Whole(&'a TrainingGame, bool),
    /// Positions that were imported with their labels.
    Labelled(Vec<LabelledPosition>),
}

/// What [`TrainingData`] knows a game by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameId {
    /// A game of self-play.
    SelfPlay {
        /// The hash of its shard's first game.
        shard: u32,
        /// Its place in the shard.
        index: u32,
    },
    /// The hash of an imported game.
    Imported(u32),
}

/// The games of a shard, and then those of its labelled positions.
///
/// Self-play holds out by number, starting with the second game, so that any two have one. Numbers
/// start again in each imported file, so those games are held out by their hash.
pub fn games_of(shard: &Shard) -> Vec<ShardGame<'_>> {
    let first = shard.games().first().map_or(0, TrainingGame::hash) as u32;
    let games = shard.games().iter().zip(0..).map(|(game, index)| match shard.origin() {
        Some((_, network)) => ShardGame {
            id: GameId::SelfPlay { shard: first, index },
            is_held_out: game.number() % HELD_OUT_EVERY == 1,
            content: Content::Whole(game, network != UNTRAINED),
        },
        None => ShardGame {
            id: GameId::Imported(game.hash() as u32),
            is_held_out: game.hash().is_multiple_of(HELD_OUT_EVERY),
            content: Content::Whole(game, true),
        },
    });
    games.chain(labelled_games(shard)).collect()
}

fn labelled_games(shard: &Shard) -> impl Iterator<Item = ShardGame<'_>> {
    let (mut games, mut is_row_numbered) = (BTreeMap::<u64, Vec<_>>::new(), true);
    for labelled in shard.labelled() {
        is_row_numbered &= games.last_key_value().is_none_or(|(&last, _)| last < labelled.game);
        games.entry(labelled.game).or_default().push(labelled);
    }
    let (count, last) = (games.len() as u64, games.keys().last().copied().unwrap_or(0));
    games.into_iter().zip(0..).map(move |((number, positions), index)| {
        let boards = positions.iter().map(|labelled| labelled.position.board());
        let hashes =
            boards.map(|board| derive_seed(derive_seed(0, board.mover.0), board.opponent.0));
        let hash = hashes.fold(0, u64::wrapping_add);
        let is_held_out = if is_row_numbered {
            // The file named no games, but neighbouring rows are likely from one.
            index >= count - count / HELD_OUT_EVERY
        } else if last < 2 * HELD_OUT_EVERY {
            hash.is_multiple_of(HELD_OUT_EVERY)
        } else {
            // A game of a large file can have positions in several shards.
            number % HELD_OUT_EVERY == 2
        };
        ShardGame {
            id: GameId::Imported(hash as u32),
            is_held_out,
            content: Content::Labelled(positions),
        }
    })
}

impl<'a> ShardGame<'a> {
    /// The number of positions to learn from.
    pub fn positions(&self) -> u64 {
        match &self.content {
            Content::Whole(game, _) => game.positions(),
            Content::Labelled(positions) => positions.len() as u64,
        }
    }

    /// The rules that it was played by.
    pub fn rules(&self) -> Rules {
        match &self.content {
            Content::Whole(game, _) => game.rules(),
            Content::Labelled(positions) => positions[0].position.rules(),
        }
    }

    /// Gives `each` the samples, each with the mover's final margin, or its score where that is not
    /// known. A whole game's come last first, and `plies` is left with its moves.
    pub fn samples(
        &self,
        targets: &Targets,
        plies: &mut Vec<Ply<'a>>,
        mut each: impl FnMut(Sample, f32),
    ) {
        match &self.content {
            Content::Whole(game, true) => samples(game, targets.lambda as f32, plies, each),
            // An untrained network's scores say nothing, so only the result can teach the opening.
            Content::Whole(game, false) => samples(game, 1.0, plies, each),
            Content::Labelled(positions) => {
                plies.clear();
                for labelled in positions {
                    let sample = lone_sample(labelled);
                    each(sample, labelled.result.map_or(sample.value, f32::from));
                }
            }
        }
    }

    /// Whether a model with this data has been trained on the game, or may have been.
    pub fn is_in(&self, data: &TrainingData) -> bool {
        match self.id {
            GameId::SelfPlay { shard, index } => {
                !self.is_held_out && data.self_play.get(&shard).is_some_and(|&games| index < games)
            }
            GameId::Imported(hash) => {
                let is_full = data.imported.len() >= TrainingData::MAX_IMPORTED;
                data.imported.contains(&hash) || is_full && !self.is_held_out
            }
        }
    }

    /// Lists the game in `data`.
    pub fn add_to(&self, data: &mut TrainingData) {
        match self.id {
            GameId::SelfPlay { shard, index } => _ = data.self_play.insert(shard, index + 1),
            GameId::Imported(_) if self.is_held_out => {}
            GameId::Imported(hash) => _ = data.imported.insert(hash),
        }
    }
}

/// Adds the games of `more` to those of `data`.
pub fn merge(data: &mut TrainingData, more: &TrainingData) {
    for (&shard, &games) in &more.self_play {
        let known = data.self_play.entry(shard).or_default();
        *known = games.max(*known);
    }
    let room = TrainingData::MAX_IMPORTED.saturating_sub(data.imported.len());
    let new: Vec<_> = more.imported.difference(&data.imported).take(room).copied().collect();
    data.imported.extend(new);
    data.unlisted_games = data.unlisted_games.saturating_add(more.unlisted_games);
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_untrained_model_has_its_fingerprint() {
        assert_eq!(montano_net::Model::untrained().fingerprint(), super::UNTRAINED);
    }
}
