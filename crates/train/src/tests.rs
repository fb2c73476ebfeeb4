//! Training as a whole, on every device of this build.

use std::sync::Arc;

use montano_core::{Symmetry, kernel::Portable};
use montano_net::{Model, Provenance, shape::Shape, weights::Weights};
use montano_selfplay::{
    Control, Series, Shard, generate,
    recipe::{Preset, Recipe, Targets},
    targets::{Sample, ShardSet, games_of},
};
use tempfile::TempDir;

use crate::{
    Device, Error, Loss,
    loader::Loader,
    ops::into_vec,
    round::{Plan, Round},
    state::State,
    trainer::Trainer,
};

const PLAN: Plan = Plan { samples: 40_000, batch: 256, rates: (1.0, 0.5), window: 1, seed: 0 };

/// Every device. A build for GPUs must find one, or its tests would say nothing of them.
pub(crate) fn devices() -> Vec<Device> {
    let all = Device::all();
    let has_gpu = all.iter().any(Device::is_gpu);
    assert_eq!(has_gpu, cfg!(feature = "gpu"), "there is no GPU; Mesa's software Vulkan will do");
    all
}

pub(crate) fn own_games(count: u64) -> (TempDir, ShardSet) {
    let directory = tempfile::tempdir().unwrap();
    generate(
        &Recipe::default(),
        directory.path(),
        &Arc::new(Model::untrained()),
        Series::new(1, 4),
        count,
        Control::default(),
    )
    .unwrap();
    let data = ShardSet::open(&[directory.path()], Err).unwrap();
    (directory, data)
}

/// A recipe that shares hardly a size or a number with the default.
pub(crate) fn other_recipe() -> Recipe {
    let (mut recipe, base) = (Recipe::default(), Shape::of_version_1());
    let (patterns, move_patterns) = (base.patterns[5..].to_vec(), base.move_patterns[..3].to_vec());
    let layers = vec![64, 32, 96];
    recipe.network = Shape {
        views: 8,
        width: 96,
        layers,
        buckets: 4,
        patterns,
        move_patterns,
        disc_counts: true,
    };
    (recipe.loss.huber, recipe.loss.policy_weight, recipe.loss.range_penalty) = (3.0, 1.0, 0.01);
    recipe.optimiser.head_rate /= 3.0;
    recipe
}

fn untrained(recipe: &Recipe) -> State {
    State::new(&Weights::random(&recipe.network, 1))
}

fn train(
    device: &Device,
    state: &State,
    recipe: &Recipe,
    data: &ShardSet,
    plan: Plan,
) -> Result<(State, Loss), Error> {
    device.run(state, recipe, plan.batch, |trainer| {
        let mut round = Round::new(&trainer, data.selection(), plan);
        let (trainer, loss) = round.train_until(trainer, plan.samples, &|_| true)?;
        Ok((trainer.into_state(), loss))
    })
}

/// Each bucket's samples in a first batch of this size.
fn first_batch(data: &ShardSet, recipe: &Recipe, batch: usize) -> Vec<Vec<Sample>> {
    Loader::new(data.selection(), recipe, batch, 9).next_samples().unwrap()
}

pub(crate) fn largest(numbers: impl Iterator<Item = f32>) -> f32 {
    numbers.fold(0.0, |largest, number| number.abs().max(largest))
}

#[test]
fn the_export_gives_burns_outputs() {
    let (cpu, (_directory, data)) = (Device::default(), own_games(200));
    for recipe in [Recipe::of_version_1(), other_recipe()] {
        let (state, _) = train(&cpu, &untrained(&recipe), &recipe, &data, PLAN).unwrap();
        let (weights, buckets) =
            (state.average.to_weights(&recipe.network), first_batch(&data, &recipe, 1000));
        let model = Model::from_weights(&weights, Provenance::default());
        // Against the weights as rounded, only the rounding of activations is left.
        for (floats, discs, logit) in [(&weights, 2.5, 0.25), (&model.to_weights(), 0.4, 0.005)] {
            let trainer = Trainer::new(&State::new(floats), &recipe, &cpu.backend, cpu.layout);
            let outputs =
                trainer.passes.forward(trainer.average(), &buckets, |outputs, _, _, _| {
                    [outputs.value, outputs.policy].map(into_vec::<f32, _, _>)
                });
            assert!(largest(outputs[0][0][0].iter().copied()) > 20.0, "too small to tell");
            for (samples, parts) in buckets.iter().zip(&outputs) {
                let [[values, policies]] = &parts[..] else {
                    panic!("a small bucket has one part")
                };
                let policies = policies.chunks(policies.len() / samples.len());
                for ((sample, value), policy) in samples.iter().zip(values).zip(policies) {
                    let fast = model.activate(Portable, sample.board.transformed(sample.symmetry));
                    let error = fast.margin(Portable) - value.clamp(-64.0, 64.0);
                    assert!(error.abs() < discs, "{error} discs");
                    let squares = sample.legal.into_iter().map(|at| sample.symmetry.square(at));
                    let logits: Vec<_> = squares.map(|at| fast.logit(Portable, at)).collect();
                    let shift = logits.iter().map(|logit| logit.exp()).sum::<f32>().ln();
                    let error = largest(logits.iter().zip(policy).map(|(a, b)| a - shift - b));
                    assert!(error < logit, "{error} in a log-probability");
                }
            }
        }
    }
}

#[test]
fn any_number_of_threads_gives_the_same_weights() {
    let (recipe, (_directory, data)) = (Recipe::default(), own_games(200));
    // Beyond 16 threads, features are split between tasks. A large batch has several micro-batches
    // in a bucket, and momentum.
    for plan in [PLAN, Plan { batch: 8192, ..PLAN }] {
        let [one, many] = [1, 40].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let work = || train(&Device::default(), &untrained(&recipe), &recipe, &data, plan);
            pool.install(work).unwrap()
        });
        assert!(one == many);
    }
}

#[test]
fn every_device_takes_the_same_steps() {
    let (mut recipe, (_directory, data)) = (Recipe::default(), own_games(100));
    recipe.network = Preset::Small.shape();
    let start = untrained(&recipe);
    // A batch of 8 leaves buckets empty, and one of 3000 has momentum.
    for (batch, steps) in [(8, 30), (3000, 8)] {
        let plan = Plan { batch, samples: batch as u64 * steps, ..PLAN };
        let moves = |device: &Device| {
            let (state, loss) = train(device, &start, &recipe, &data, plan).unwrap();
            let [before, after] = [&start, &state].map(|state| {
                let Weights { embedding, buckets, .. } = state.average.to_weights(&recipe.network);
                [embedding, buckets.into_iter().flatten().flat_map(|layer| layer.weights).collect()]
            });
            let moves = [0, 1].map(|part| -> Vec<f32> {
                after[part]
                    .iter()
                    .zip(&before[part])
                    .map(|(after, before)| after - before)
                    .collect()
            });
            (moves, loss)
        };
        let (expected, expected_loss) = moves(&Device::default());
        for device in &devices()[1..] {
            let (found, loss) = moves(device);
            assert_eq!(loss.samples(), expected_loss.samples());
            assert!((loss.total() - expected_loss.total()).abs() < 1e-3, "{device}: {loss:?}");
            for (found, expected) in found.iter().zip(&expected) {
                let apart: f32 = found.iter().zip(expected).map(|(a, b)| (a - b).powi(2)).sum();
                let moved: f32 = expected.iter().map(|step| step * step).sum();
                assert!(apart.sqrt() < 0.05 * moved.sqrt(), "{device}: {apart} and {moved}");
            }
        }
    }
}

#[test]
fn a_round_loses_nothing_by_leaving_its_device() {
    let (mut recipe, (_directory, data)) = (Recipe::default(), own_games(100));
    recipe.network = Preset::Small.shape();
    let plan = Plan { batch: 3000, samples: 12_000, window: 20_000, ..PLAN };
    for device in devices() {
        let [straight, resumed] = [false, true].map(|leaves| {
            let work = device.run(&untrained(&recipe), &recipe, plan.batch, |trainer| {
                let mut round = Round::new(&trainer, data.selection(), plan);
                let (mut trainer, _) = round.train_until(trainer, 6000, &|_| true)?;
                if leaves {
                    trainer = Trainer::new(
                        &trainer.into_state(),
                        &recipe,
                        &device.backend,
                        device.layout,
                    );
                }
                Ok(round.train_until(trainer, plan.samples, &|_| true)?.0.into_state())
            });
            work.unwrap()
        });
        assert!(straight.optimiser.momentum.iter().any(|&word| word != 0));
        assert_eq!(straight.optimiser.steps, resumed.optimiser.steps);
        if device.is_gpu() {
            // A GPU may tune its kernels between the two, and so add in another order.
            let [one, other] =
                [straight, resumed].map(|state| state.weights.to_weights(&recipe.network));
            let apart = largest(one.embedding.iter().zip(&other.embedding).map(|(a, b)| a - b));
            assert!(apart < 2e-4, "{device}: {apart}");
        } else {
            assert!(straight == resumed, "{device}");
        }
    }
}

#[test]
fn a_loss_that_is_not_finite_stops_training() {
    let (mut recipe, (_directory, data)) = (Recipe::default(), own_games(4));
    recipe.network = Preset::Small.shape();
    let mut weights = Weights::random(&recipe.network, 1);
    weights.buckets[2][2].biases[0] = f32::NAN;
    for device in devices() {
        let outcome =
            train(&device, &State::new(&weights), &recipe, &data, Plan { samples: 500, ..PLAN });
        assert!(matches!(outcome, Err(Error::Diverged(_))), "{device}");
    }
}

#[test]
fn held_out_games_are_not_trained_on() {
    let (_directory, data) = own_games(40);
    let shard = Shard::load(&data.paths[0]).unwrap();
    let held_out: Vec<_> = games_of(&shard).into_iter().filter(|game| game.is_held_out).collect();
    let buckets = first_batch(&data, &Recipe::of_version_1(), usize::MAX);
    assert_eq!(held_out.len(), 2);
    assert_eq!(
        buckets.concat().len() as u64 + held_out.iter().map(|game| game.positions()).sum::<u64>(),
        shard.positions()
    );

    let late = &buckets[1];
    held_out[0].samples(&Targets::default(), &mut Vec::new(), |unseen, _| {
        assert!(late.iter().all(|sample| sample.board != unseen.board))
    });
    assert!(Symmetry::ALL.iter().all(|&turn| late.iter().any(|sample| sample.symmetry == turn)));
}

#[test]
fn the_untrained_models_games_teach_the_opening_by_their_results() {
    let (_directory, data) = own_games(40);
    let opening = first_batch(&data, &Recipe::default(), usize::MAX).pop().unwrap();
    let size = opening.iter().map(|sample| sample.value.abs()).sum::<f32>() / opening.len() as f32;
    assert!(size > 10.0, "{size}");
}
