//! One self-play game.

use montano_core::{Color, Game, Move, Position, derive_seed, kernel::Portable};
use montano_mcts::{Agent, Analysis};
use rand::{Rng, RngExt, SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Label, Series, TrainingGame, recipe::SelfPlay};

/// The most random moves of a long opening.
const LONG_OPENING: u32 = 40;
/// The temperature in solved positions, at which only equal moves are chosen between.
const PERFECT: f32 = 0.1;

pub(crate) fn game(
    agent: &mut Agent,
    series: Series,
    style: &SelfPlay,
    number: u64,
) -> TrainingGame {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(derive_seed(series.seed, number));
    agent.reset(rng.random());
    let given = series.opening(style, number).map(|opening| {
        opening.game(series.rules).expect("the recipe was checked under these rules")
    });
    let is_long = rng.random_bool(style.long_openings);
    let longest = if is_long { LONG_OPENING } else { style.opening_moves as u32 };
    let random_moves = if given.is_some() { 0 } else { rng.random_range(0..=longest) };

    let opening = given.unwrap_or_else(|| Game::new(series.rules));
    let (mut record, mut position) =
        (TrainingGame::new(number, &opening.start()), opening.position());
    opening.moves().iter().for_each(|&played| record.push(played, Label::Unlabelled));
    let search_from = position.empties() - random_moves;
    // Without greedy games no random number is drawn, so that the other games stay those of their seeds.
    let is_greedy = style.greedy_games > 0.0 && rng.random_bool(style.greedy_games);
    let greedy = is_greedy.then(|| if rng.random() { Color::Black } else { Color::White });

    while let Some(any) = position.legal_moves().choose(&mut rng) {
        let mut played = any;
        if any != Move::Pass && position.empties() <= search_from {
            let analysis = agent.score_moves(&position);
            played = choose(&position, &analysis, style, greedy, &mut rng).unwrap_or(any);
            record.push_analysed(played, &analysis);
        } else {
            record.push(played, Label::Unlabelled);
        }
        position = position.play_unchecked(Portable, played);
    }
    record
}

/// The move to play, or none if any will do. A `greedy` side flips as many discs as it can.
fn choose(
    position: &Position,
    analysis: &Analysis,
    style: &SelfPlay,
    greedy: Option<Color>,
    rng: &mut impl Rng,
) -> Option<Move> {
    let scores = analysis.moves.iter().map(|scored| (scored.play, scored.score.discs()));
    if let Some(side) = greedy.filter(|&side| side == position.to_move()) {
        let discs = |play| position.play_unchecked(Portable, play).discs(side).len() as f32;
        sample(scores.map(|(play, _)| (play, discs(play))), PERFECT, rng)
    } else if analysis.score.is_exact() {
        sample(scores, PERFECT, rng)
    } else if rng.random_bool(style.random_moves) {
        None
    } else {
        sample(scores, style.temperature as f32, rng)
    }
}

/// A move drawn from the softmax of its merits. The draw goes by square, so that it does not
/// depend on which of several equal moves the solver met first.
fn sample(
    merits: impl Iterator<Item = (Move, f32)>,
    temperature: f32,
    rng: &mut impl Rng,
) -> Option<Move> {
    let random_bits: u64 = rng.random();
    let noisy = merits.map(|(play, merit)| {
        let bits = derive_seed(random_bits, play.to_byte().into()) >> 41;
        let gumbel = -(-((bits as f32 + 0.5) / (1 << 23) as f32).ln()).ln();
        (merit + temperature * gumbel, play)
    });
    noisy.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, play)| play)
}
