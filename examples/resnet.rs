//! A residual network in burn that learns Reversi by self-play, plays a match, and speaks GTP.
//!
//! ```sh
//! cargo run --release --example resnet -- learn --minutes 10
//! cargo run --release --example resnet -- match
//! ```
//!
//! The network says how it evaluates, trains on a batch, saves and loads. Montano does the rest.

use std::{
    fs, io,
    path::PathBuf,
    time::{Duration, Instant},
};

use burn::{
    nn::{
        Linear, LinearConfig, PaddingConfig2d,
        conv::{Conv2d, Conv2dConfig},
    },
    optim::{AdamWConfig, GradientsParams, ModuleOptimizer},
    prelude::*,
    store::ModuleRecord,
    tensor::{
        Bytes,
        activation::{log_softmax, relu},
    },
};
use clap::{Parser, Subcommand};
use montano_arena::{Entrant, Match, serve_gtp};
use montano_core::{Board, Rules};
use montano_learn::{Error, Network, Run, RunOptions, TrainingBatch};
use montano_mcts::{
    Agent, Budget, Evaluator, EvaluatorError, Prediction, Settings, SharedEvaluator, Strategy,
};
use montano_store::RunDirectory;
use montano_train::tensors::{Targets, planes, read_predictions};

// Tensors come and go at every step, which the system's allocator answers with page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const WIDTH: usize = 32;
const BLOCKS: usize = 2;
const LEARNING_RATE: f64 = 2e-3;
/// The discs that an output of 1 stands for.
const VALUE_UNIT: f32 = 16.0;
/// Short generations suit a CPU. Raise `schedule.games` on a GPU.
const RECIPE: [&str; 5] = [
    "schedule.games=128",
    "selfplay.sims=8",
    "optimiser.batch=128",
    "gating.games=20",
    "gating.sims=8",
];

#[derive(Module, Debug)]
struct ResNet {
    stem: Conv2d,
    blocks: Vec<[Conv2d; 2]>,
    /// One plane is the policy, and the others lead to the value.
    heads: Conv2d,
    value: Linear,
}

impl ResNet {
    fn new(device: &Device) -> Self {
        let convolution = |inputs, outputs, size| {
            Conv2dConfig::new([inputs, outputs], [size; 2])
                .with_padding(PaddingConfig2d::Same)
                .init(device)
        };
        Self {
            stem: convolution(3, WIDTH, 3),
            blocks: (0..BLOCKS).map(|_| [(); 2].map(|()| convolution(WIDTH, WIDTH, 3))).collect(),
            heads: convolution(WIDTH, 5, 1),
            value: LinearConfig::new(4 * 64, 1).init(device),
        }
    }

    /// The mover's margin in discs, and a logit for each square.
    fn forward(&self, planes: Tensor<4>) -> (Tensor<1>, Tensor<2>) {
        let size = planes.dims()[0];
        // A plane of ones shows where the board ends.
        let ones = Tensor::ones([size, 1, 8, 8], &planes.device());
        let mut hidden = self.stem.forward(Tensor::cat(vec![planes, ones], 1));
        for [first, second] in &self.blocks {
            hidden = hidden.clone() + second.forward(relu(first.forward(relu(hidden))));
        }
        let heads = self.heads.forward(relu(hidden)).reshape([size, 5 * 64]);
        let values = self.value.forward(heads.clone().narrow(1, 64, 4 * 64));
        (values.reshape([size]) * VALUE_UNIT, heads.narrow(1, 0, 64))
    }
}

struct Learner {
    network: ResNet,
    optimiser: ModuleOptimizer,
    device: Device,
}

impl Learner {
    fn new(device: &Device) -> Self {
        Self {
            network: ResNet::new(device),
            optimiser: AdamWConfig::new().init(),
            device: device.clone(),
        }
    }
}

impl Evaluator for Learner {
    fn evaluate(&mut self, boards: &[Board], out: &mut [Prediction]) -> Result<(), EvaluatorError> {
        let (values, logits) = self.network.forward(planes(boards, &self.device));
        read_predictions(values, logits, out)
    }
}

impl Network for Learner {
    fn train_batch(&mut self, batch: TrainingBatch, rate: f32) -> Result<f64, EvaluatorError> {
        let (network, device) = (self.network.clone().train(), self.device.clone().autodiff());
        let (values, logits) = network.forward(planes(&batch.boards, &device));
        let targets = Targets::new(&batch, &device);
        let log_policy = log_softmax(logits.mask_fill(targets.illegal, -1e4), 1);
        let cross_entropy = -(log_policy * targets.policies).sum_dim(1).mean();
        let loss = (values - targets.values).abs().mean() / 8.0 + cross_entropy;

        let gradients = GradientsParams::from_grads(loss.backward(), &network);
        self.network =
            self.optimiser.step(LEARNING_RATE * f64::from(rate), network, gradients).valid();
        Ok(loss.into_scalar())
    }

    /// The length of the weights, the weights, and the optimiser's state.
    fn save(&mut self) -> Result<Vec<u8>, EvaluatorError> {
        let (weights, state) =
            (self.network.clone().into_record().into_bytes()?, self.optimiser.into_bytes()?);
        Ok([&(weights.len() as u64).to_le_bytes()[..], &weights, &state].concat())
    }

    fn load(&mut self, saved: &[u8]) -> Result<(), EvaluatorError> {
        let split = |(length, rest): (&[u8; 8], &[u8])| {
            let (weights, state) = rest.split_at_checked(u64::from_le_bytes(*length) as usize)?;
            Some([weights, state].map(|part| Bytes::from_bytes_vec(part.to_vec())))
        };
        let [weights, state] =
            saved.split_first_chunk().and_then(split).ok_or("not this network's file")?;
        self.network = self.network.clone().try_load_record(ModuleRecord::from_bytes(weights)?)?;
        self.optimiser = AdamWConfig::new().init().from_bytes(state)?;
        Ok(())
    }
}

/// A residual network that learns Reversi by self-play
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The run's directory
    #[arg(long, global = true, default_value = "data/resnet")]
    run: PathBuf,
    /// `cpu`, or `wgpu` or `cuda` in a build with that feature
    #[arg(long, global = true, default_value = "cpu")]
    device: montano_train::Device,
}

#[derive(Subcommand)]
enum Command {
    /// Learn by self-play. A run that is already there goes on
    Learn {
        #[arg(long, default_value_t = 10)]
        minutes: u32,
        /// Change a key of the recipe, as in schedule.games=2048
        #[arg(long)]
        set: Vec<String>,
    },
    /// Play the best network against `random` and `flips`
    Match,
    /// Be a GTP engine with the best network
    Gtp,
}

fn run(Cli { command, run, device }: Cli) -> Result<(), EvaluatorError> {
    let best = || -> Result<Learner, EvaluatorError> {
        let (mut learner, path) =
            (Learner::new(device.backend()), RunDirectory::of_own_network(&run).best_model());
        learner.load(&fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?)?;
        Ok(learner)
    };
    // Without the solver, a game shows the network alone.
    let mut settings = Settings::new(Budget::Sims(32));
    (settings.exact, settings.batch) = (Some(0), 8);
    match command {
        Command::Learn { minutes, set } => {
            let (mut options, end) =
                (RunOptions::default(), Instant::now() + Duration::from_mins(minutes.into()));
            RECIPE
                .into_iter()
                .chain(set.iter().map(String::as_str))
                .try_for_each(|key| options.recipe.set(key))?;
            let mut run = Run::with_network(&run, &options, || Learner::new(device.backend()))?;
            loop {
                let line = match run.advance(&|_| Instant::now() < end) {
                    Err(Error::Stopped) => break,
                    line => line?,
                };
                println!(
                    "generation {}: loss {:.3}, rating {:.0}",
                    line.generation,
                    line.loss,
                    line.rating.unwrap_or(f64::NAN)
                );
            }
        }
        Command::Match => {
            let player = Entrant::Evaluator(SharedEvaluator::new(best()?), settings);
            for (name, opponent) in
                [("random", Entrant::Random), ("flips", Entrant::Strategy(Strategy::Flips))]
            {
                let tally = Match::new(100).play([&player, &opponent], &|_| true)?.tally;
                let (score, (low, high)) = (100.0 * tally.score(), tally.score_interval());
                println!(
                    "against {name}: {score:.1}% (95% interval {:.1} to {:.1})",
                    100.0 * low,
                    100.0 * high
                );
            }
        }
        Command::Gtp => {
            let mut agent = Agent::new(montano_model::builtin(), settings);
            agent.set_evaluator(best()?);
            serve_gtp(agent, Rules::Othello, 0, io::stdin().lock(), io::stdout())?;
        }
    }
    Ok(())
}

fn main() {
    if let Err(error) = run(Cli::parse()) {
        eprintln!("error: {error}");
        std::process::exit(1);
    }
}
