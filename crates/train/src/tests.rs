//! The export against the whole network in burn, and the targets against known games.

use std::sync::Arc;

use burn::tensor::Device as Backend;
use montano_core::{Game, Rules, Symmetry, kernel::Portable};
use montano_net::{
    Model, Provenance,
    shape::{SQUARES, Shape},
    weights::Weights,
};
use montano_recipe::{Recipe, Targets};
use montano_selfplay::{Importer, Series, Shard, generate, shard_paths};
use tempfile::TempDir;

use crate::{
    Dataset, Device, Error,
    dataset::Chunk,
    definition::{
        batch::{self, numbers},
        network::{Network, clip},
    },
    fast::Trainer,
    sample::{Sample, is_held_out, samples},
    trainer::Plan,
};

fn plan(recipe: &Recipe) -> Plan<'_> {
    Plan { recipe, samples: 40_000, batch: 256, rates: (1.0, 0.5), horizon: 1, seed: 0 }
}

pub(crate) fn own_games(count: u64) -> (TempDir, Dataset) {
    let directory = tempfile::tempdir().unwrap();
    generate(directory.path(), &Arc::new(Model::untrained()), Series::new(1, 4), count, &|_| true)
        .unwrap();
    let data = Dataset::open(&[directory.path()], Err).unwrap();
    (directory, data)
}

/// A recipe that shares hardly a size or a number with the default.
pub(crate) fn other_recipe() -> Recipe {
    let (mut recipe, base) = (Recipe::default(), Shape::of_version_1());
    let (patterns, move_patterns) = (base.patterns[5..].to_vec(), base.move_patterns[..3].to_vec());
    let layers = vec![64, 32, 96];
    recipe.network =
        Shape { views: 8, width: 96, layers, heads: 4, patterns, move_patterns, disc_counts: true };
    (recipe.loss.huber, recipe.loss.policy_weight, recipe.loss.range_penalty) = (3.0, 1.0, 0.01);
    recipe.optimiser.head_rate /= 3.0;
    recipe
}

/// Weights that have learned a little, and their games.
pub(crate) fn trained(recipe: &Recipe) -> (Trainer, Dataset, TempDir) {
    let (directory, data) = own_games(200);
    let mut trainer = Trainer::new(&Weights::random(&recipe.network, 1));
    Device::default().train(&mut trainer, &data.paths, plan(recipe), &|_| true).unwrap();
    (trainer, data, directory)
}

/// Each head's samples in the first of some batches.
pub(crate) fn first_batch(data: &Dataset, recipe: &Recipe, batches: usize) -> Vec<Vec<Sample>> {
    let (mut chunk, mut heads) = (Chunk::default(), vec![Vec::new(); recipe.network.heads]);
    chunk.load(&[&data.paths[0]], recipe, 9).unwrap();
    chunk.write_batch(0, batches, &mut heads);
    heads
}

pub(crate) fn largest(numbers: impl Iterator<Item = f32>) -> f32 {
    numbers.fold(0.0, |largest, number| number.abs().max(largest))
}

#[test]
fn the_export_gives_burns_outputs() {
    for recipe in [Recipe::of_version_1(), other_recipe()] {
        let (trainer, data, _directory) = trained(&recipe);
        let (weights, batches) = (trainer.averaged(), first_batch(&data, &recipe, 10));
        let model = Model::from_weights(&weights, Provenance::default());
        // Against the weights as rounded, only the rounding of activations is left.
        for (floats, discs, logit) in [(&weights, 2.5, 0.25), (&model.to_weights(), 0.4, 0.001)] {
            let outputs = |head: usize| {
                let heads = &floats.heads[head..=head];
                let network = Network::with_heads(floats, heads, &Backend::flex());
                let rows = batch::rows(&recipe.network, &batches[head]);
                let outputs = network.forward(clip(network.sums(&rows)));
                (numbers(outputs.margin), numbers(outputs.logits))
            };
            for (head, samples) in batches.iter().enumerate() {
                let (margins, logits) = outputs(head);
                for ((sample, margin), logits) in
                    samples.iter().zip(&margins).zip(logits.chunks(SQUARES))
                {
                    let fast = model.activate(Portable, sample.board.transformed(sample.symmetry));
                    let error = fast.margin(Portable) - margin.clamp(-64.0, 64.0);
                    assert!(error.abs() < discs, "{error} discs");
                    let squares = sample.symmetry.set(sample.legal).into_iter();
                    let error =
                        largest(squares.map(|at| fast.logit(Portable, at) - logits[at.index()]));
                    assert!(error < logit, "{error} in a logit");
                }
            }
            assert!(
                largest(outputs(0).0.into_iter()) > 20.0,
                "the outputs should dwarf the tolerance"
            );
        }
    }
}

#[test]
fn any_number_of_threads_gives_the_same_weights() {
    // Beyond 16 threads, features are split between tasks.
    let [one, many] = [1, 40].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| trained(&Recipe::default()).0)
    });
    assert!(one == many);
}

#[test]
fn a_loss_that_is_not_finite_stops_training() {
    let (recipe, (_directory, data)) = (Recipe::default(), own_games(4));
    let mut weights = Weights::random(&recipe.network, 1);
    weights.heads[2][2].biases[0] = f32::NAN;
    let outcome =
        Device::default().train(&mut Trainer::new(&weights), &data.paths, plan(&recipe), &|_| true);
    assert!(matches!(outcome, Err(Error::Diverged(_))));
}

#[test]
fn held_out_games_are_not_trained_on() {
    let (_directory, data) = own_games(40);
    let shard = Shard::load(&data.paths[0]).unwrap();
    let held_out: Vec<_> = shard.games().iter().filter(|game| is_held_out(game)).collect();
    let heads = first_batch(&data, &Recipe::of_version_1(), 1);
    assert_eq!(held_out.len(), 2);
    assert_eq!(
        heads.concat().len() as u64 + held_out.iter().map(|game| game.positions()).sum::<u64>(),
        shard.positions()
    );

    let late = &heads[1];
    samples(held_out[0], &Targets::default(), &mut Vec::new(), |unseen, _| {
        assert!(late.iter().all(|sample| sample.board != unseen.board))
    });
    assert!(Symmetry::ALL.iter().all(|&turn| late.iter().any(|sample| sample.symmetry == turn)));
}

#[test]
fn targets_take_the_movers_side_through_passes_and_draws() {
    let drawn = "d3c5f6f5f4c3c4d2e2b4d1f3b5e3f2f1a4d6e6e7f7b6e8c6b3a5d7a3e1a6g1a2c2c7b8d8c8g8g6h6g5h5g4h4h3g7h8f8h7a8a7b7a1b2g3g2h2h1c1b1";
    let mut with_pass = Game::from_transcript(Rules::Othello, "d3c3b3b2f5a3a1c1e3").unwrap();
    while let Some(next) = with_pass.position().legal_moves().next() {
        with_pass.play(next).unwrap();
    }
    assert_ne!(with_pass.position().board().final_margin().discs(), 0);
    for game in [Game::from_transcript(Rules::Othello, drawn).unwrap(), with_pass] {
        let directory = tempfile::tempdir().unwrap();
        let mut importer =
            Importer::new(directory.path(), Arc::new(Model::untrained()), None, 0).unwrap();
        importer.add(game.clone(), 0).unwrap();
        importer.finish().unwrap();
        let shard = Shard::load(&shard_paths(directory.path()).unwrap()[0]).unwrap();
        let mut count = 0;
        samples(&shard.games()[0], &Targets::default(), &mut Vec::new(), |sample, _| {
            let mover = game
                .positions()
                .find(|position| position.board() == sample.board)
                .unwrap()
                .to_move();
            assert_eq!(sample.value, f32::from(game.position().result_for(mover).unwrap()));
            count += 1;
        });
        assert_eq!(count, game.transcript().len() / 2);
    }
}
