//! The fast paths against the whole network in burn, and the targets against known games.

use std::sync::Arc;

use burn::tensor::{Device, activation::log_softmax};
use montano_core::{Game, Rules, Symmetry, kernel::Portable};
use montano_net::{
    Model, Provenance,
    features::{FEATURES, ROWS, STARTS},
    shape::{PHASES, SQUARES, WIDTH},
    weights::Weights,
};
use montano_selfplay::{Importer, Recipe, Shard, generate, shard_paths};
use tempfile::TempDir;

use crate::{
    Dataset, Error,
    batch::{self, numbers},
    dataset::Chunk,
    loss::{HUBER_DISCS, POLICY_WEIGHT},
    network::{INPUT_STIFFNESS, whole::Network},
    sample::{Sample, is_held_out, samples},
    step, table,
    trainer::{Stretch, Trainer},
};

const STRETCH: Stretch =
    Stretch { samples: 40_000, batch: 256, rates: (1.0, 0.5), horizon: 1, seed: 0 };

fn own_games(count: u64) -> (TempDir, Dataset) {
    let directory = tempfile::tempdir().unwrap();
    generate(directory.path(), &Arc::new(Model::untrained()), Recipe::new(1, 4), count, &|_| true)
        .unwrap();
    let data = Dataset::open(&[directory.path()], Err).unwrap();
    (directory, data)
}

/// Weights that have learned a little, and a batch of each phase.
fn trained() -> (Weights, [Vec<Sample>; PHASES]) {
    let (_directory, data) = own_games(200);
    let mut trainer = Trainer::new(Weights::random(1));
    trainer.train(&data.paths, STRETCH, &|_| true).unwrap();
    let chunk = Chunk::load(&[&data.paths[0]], 9).unwrap();
    (trainer.average().clone(), std::array::from_fn(|phase| chunk.batch(0, 10, phase)))
}

fn largest(numbers: impl Iterator<Item = f32>) -> f32 {
    numbers.fold(0.0, |largest, number| number.abs().max(largest))
}

#[test]
fn the_export_gives_burns_outputs() {
    let (weights, batches) = trained();
    let model = Model::from_weights(&weights, Provenance::default());
    // Against the weights as rounded, only the rounding of activations is left.
    for (floats, discs, logit) in [(&weights, 2.5, 0.25), (&model.to_weights(), 0.4, 0.001)] {
        let network = Network::new(floats, &Device::flex());
        for (head, samples) in network.heads.iter().zip(&batches) {
            let outputs = head.forward(network.inputs(&batch::rows(samples)));
            let (margins, logits) = (numbers(outputs.margin), numbers(outputs.logits));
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
        let late = network.heads[0].forward(network.inputs(&batch::rows(&batches[0])));
        assert!(
            largest(numbers(late.margin).into_iter()) > 20.0,
            "the outputs should dwarf the tolerance"
        );
    }
}

#[test]
fn the_sparse_step_has_the_gradients_of_the_whole_network() {
    let (weights, batches) = trained();
    let (phase, device) = (1, Device::flex().autodiff());
    let samples = &batches[phase];
    let network = Network::new(&weights, &device);
    let sums = network.sums(&batch::rows(samples));
    let inputs = sums.clone().clamp(0.0, 1.0);
    let strain = (sums - inputs.clone()).square().sum() * (INPUT_STIFFNESS / 2.0);
    let outputs = network.heads[phase].forward(inputs);
    let targets = batch::targets(samples, &device);
    let value = (((outputs.margin - targets.value) / HUBER_DISCS).square() + 1.0).sqrt() - 1.0;
    let policy = -(log_softmax(outputs.logits + targets.legality, 1) * targets.policy);
    let loss = value.sum() + policy.sum() * POLICY_WEIGHT;
    let mut gradients = (loss.clone() + strain + outputs.strain).backward();

    let sparse = step::backward(&weights.table, &weights.heads[phase], samples);
    assert!((sparse.loss.total() - loss.into_scalar::<f64>() / samples.len() as f64).abs() < 1e-4);
    let (mut of_table, sums) = (vec![0.0; ROWS * WIDTH], [sparse.sums]);
    for (feature, start) in STARTS.into_iter().enumerate().take(FEATURES) {
        let (touched, rows) = table::row_gradients(feature, &sums);
        for (place, row) in touched.into_iter().zip(rows) {
            of_table[(start + place) as usize * WIDTH..][..WIDTH].copy_from_slice(&row);
        }
    }
    let dense_table = numbers(network.table.weight.val().grad(&gradients).unwrap());
    for (fast, dense) in
        [(of_table, dense_table), (sparse.head, network.heads[phase].gradient(&mut gradients))]
    {
        assert_eq!(fast.len(), dense.len());
        let error = largest(fast.iter().zip(&dense).map(|(a, b)| a - b));
        assert!(error < 1e-3 * largest(dense.into_iter()), "{error}");
    }
}

#[test]
fn a_loss_that_is_not_finite_stops_training() {
    let (_directory, data) = own_games(4);
    let mut weights = Weights::random(1);
    weights.heads[2][2].biases[0] = f32::NAN;
    let outcome = Trainer::new(weights).train(&data.paths, STRETCH, &|_| true);
    assert!(matches!(outcome, Err(Error::Diverged(_))));
}

#[test]
fn held_out_games_are_not_trained_on() {
    let (_directory, data) = own_games(40);
    let shard = Shard::load(&data.paths[0]).unwrap();
    let held_out: Vec<_> = shard.games().iter().filter(|game| is_held_out(game)).collect();
    let chunk = Chunk::load(&[&data.paths[0]], 0).unwrap();
    assert_eq!(held_out.len(), 2);
    assert_eq!(
        chunk.len() as u64 + held_out.iter().map(|game| game.positions()).sum::<u64>(),
        shard.positions()
    );

    let late = chunk.batch(0, 1, 1);
    samples(held_out[0], &mut Vec::new(), |unseen, _| {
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
        samples(&shard.games()[0], &mut Vec::new(), |sample, _| {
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
