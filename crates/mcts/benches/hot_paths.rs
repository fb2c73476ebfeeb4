//! The three operations that a search spends its time on, over the positions of one game.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_main};
use montano_core::{Game, Position, Rules, kernel::Kernel, with_kernel};
use montano_mcts::{Agent, Budget, Settings};

const GAME: &str = "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1";
const SIMS: u64 = 10_000;

fn benches() {
    let game = Game::from_transcript(Rules::Othello, GAME).expect("the game is legal");
    let positions: Vec<Position> = game.positions().collect();
    let (model, mut criterion) =
        (montano_model::builtin(), Criterion::default().configure_from_args());
    let mut group = criterion.benchmark_group("hot paths");

    group.throughput(Throughput::Elements(positions.len() as u64));
    group.bench_function("move generation", |bencher| {
        with_kernel!(|kernel| bencher.iter(|| kernel.enter(|| {
            for position in black_box(&positions) {
                black_box(position.board().flipping_squares(kernel));
            }
        })))
    });
    group.bench_function("evaluation", |bencher| {
        with_kernel!(|kernel| bencher.iter(|| kernel.enter(|| {
            for position in black_box(&positions) {
                black_box(model.activate(kernel, position.board()).margin(kernel));
            }
        })))
    });

    let mut agent = Agent::new(model.clone(), Settings::new(Budget::Sims(SIMS)));
    group.throughput(Throughput::Elements(SIMS)).bench_function("simulation", |bencher| {
        bencher.iter(|| {
            agent.reset(0);
            assert_eq!(agent.assess(&positions[24]).sims, SIMS);
        });
    });
}

criterion_main!(benches);
