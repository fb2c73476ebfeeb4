//! A shard's positions with the targets that training gives them, for other frameworks.

use std::collections::BTreeSet;

use montano_core::{Board, Square, SquareSet};
use montano_net::shape::SQUARES;

use super::{Content, PolicyTarget, games_of, sample::lone_sample};
use crate::{Label, Shard, recipe::Recipe};

/// A position to learn from.
pub struct Example {
    /// The discs, as the mover sees them.
    pub board: Board,
    /// The legal squares.
    pub legal: SquareSet,
    /// The policy's target. It is all zeros if nothing is known of the moves.
    pub policy: [f32; SQUARES],
    /// The value's target, in discs.
    pub value: f32,
    /// Whether that is proved.
    pub exact: bool,
    /// The mover's margin after each square, or NaN.
    pub move_scores: [f32; SQUARES],
    /// The mover's margin at the end of the game, or NaN.
    pub result: f32,
    /// The number of the game, from 0.
    pub game: u64,
    /// One of [`Shard::game_ids`].
    pub game_id: u64,
    /// Whether training keeps the game to measure the loss on.
    pub held_out: bool,
}

impl Example {
    /// The examples of a shard, in the order of play, with the targets of `recipe`.
    pub fn all_of(shard: &Shard, recipe: &Recipe) -> Vec<Self> {
        let mut ids = shard.game_ids();
        let (policy_target, games) = (PolicyTarget::new(&recipe.targets), games_of(shard));
        let policy = |sample| {
            let mut shares = [0.0; SQUARES];
            for (square, share) in policy_target.of(&sample) {
                shares[square.index()] = share;
            }
            shares
        };
        let (mut all, mut plies, mut targets) = (Vec::new(), Vec::new(), Vec::new());
        for ((whole, game), game_id) in shard.games().iter().zip(&games).zip(&mut ids) {
            game.samples(&recipe.targets, &mut plies, |sample, end| targets.push((sample, end)));
            let labelled = plies.iter().filter(|ply| ply.label != Label::Unlabelled);
            all.extend(labelled.zip(targets.drain(..).rev()).map(|(ply, (sample, result))| Self {
                board: sample.board,
                legal: ply.legal,
                policy: policy(sample),
                value: sample.value,
                exact: ply.label == Label::Solved,
                move_scores: by_square(ply.legal.into_iter().zip(ply.scores())),
                result,
                game: whole.number(),
                game_id,
                held_out: game.is_held_out,
            }));
        }
        let held_out = games.iter().filter_map(|game| match &game.content {
            Content::Labelled(positions) if game.is_held_out => Some(positions[0].game),
            _ => None,
        });
        let held_out: BTreeSet<u64> = held_out.collect();
        all.extend(shard.labelled().zip(ids).map(|(labelled, game_id)| {
            let sample = lone_sample(&labelled);
            let knows_moves = labelled.played.is_some() || labelled.best().is_some();
            Self {
                board: sample.board,
                legal: labelled.position.legal_squares(),
                policy: if knows_moves { policy(sample) } else { [0.0; SQUARES] },
                value: sample.value,
                exact: labelled.exact,
                move_scores: by_square(labelled.move_scores.iter().copied()),
                result: labelled.result.map_or(f32::NAN, f32::from),
                game: labelled.game.saturating_sub(1),
                game_id,
                held_out: held_out.contains(&labelled.game),
            }
        }));
        all
    }
}

fn by_square(scores: impl Iterator<Item = (Square, f32)>) -> [f32; SQUARES] {
    let mut all = [f32::NAN; SQUARES];
    scores.for_each(|(square, score)| all[square.index()] = score);
    all
}
