//! One self-play game.

use montano_core::{Color, Game, Move, Position, derive_seed, kernel::Portable};
use montano_mcts::{Agent, Analysis, Task};
use rand::{Rng, RngExt, SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Label, Series, TrainingGame, recipe::SelfPlay};

/// The most random moves of a long opening.
const LONG_OPENING: u32 = 40;
/// The temperature in solved positions, at which only equal moves are chosen between.
const PERFECT: f32 = 0.1;

/// A game under way, which waits at each position that needs a search.
pub(crate) struct Playing<'a> {
    pub record: TrainingGame,
    style: &'a SelfPlay,
    position: Position,
    rng: Xoshiro256PlusPlus,
    agent_seed: u64,
    /// The empty squares from which moves are searched.
    search_from: u32,
    /// The side that flips as many discs as it can, if any.
    greedy: Option<Color>,
    /// A random legal move of the position.
    any: Move,
}

/// Plays the game with this number.
pub(crate) fn game(
    agent: &mut Agent,
    series: Series,
    style: &SelfPlay,
    number: u64,
) -> TrainingGame {
    let mut game = Playing::new(series, style, number);
    agent.reset(game.seed());
    while let Some(position) = game.next_position() {
        game.take(agent.score_moves(&position));
    }
    game.record
}

impl<'a> Playing<'a> {
    pub fn new(series: Series, style: &'a SelfPlay, number: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(derive_seed(series.seed, number));
        let agent_seed = rng.random();
        let given = series.opening(style, number).map(|opening| {
            opening.game(series.rules).expect("the recipe was checked under these rules")
        });
        let is_long = rng.random_bool(style.long_openings);
        let longest = if is_long { LONG_OPENING } else { style.opening_moves as u32 };
        let random_moves = if given.is_some() { 0 } else { rng.random_range(0..=longest) };

        let opening = given.unwrap_or_else(|| Game::new(series.rules));
        let (mut record, position) =
            (TrainingGame::new(number, &opening.start()), opening.position());
        opening.moves().iter().for_each(|&played| record.push(played, Label::Unlabelled));
        let search_from = position.empties() - random_moves;
        // Without greedy games no random number is drawn, so that the other games stay those of their seeds.
        let is_greedy = style.greedy_games > 0.0 && rng.random_bool(style.greedy_games);
        let greedy = is_greedy.then(|| if rng.random() { Color::Black } else { Color::White });
        Self { record, style, position, rng, agent_seed, search_from, greedy, any: Move::Pass }
    }
}

impl Task for Playing<'_> {
    const SCORES_EVERY_MOVE: bool = true;

    fn seed(&self) -> u64 {
        self.agent_seed
    }

    fn next_position(&mut self) -> Option<Position> {
        loop {
            self.any = self.position.legal_moves().choose(&mut self.rng)?;
            if self.any != Move::Pass && self.position.empties() <= self.search_from {
                return Some(self.position);
            }
            self.record.push(self.any, Label::Unlabelled);
            self.position = self.position.play_unchecked(Portable, self.any);
        }
    }

    fn take(&mut self, analysis: Analysis) {
        let chosen = choose(&self.position, &analysis, self.style, self.greedy, &mut self.rng);
        let played = chosen.unwrap_or(self.any);
        self.record.push_analysed(played, &analysis);
        self.position = self.position.play_unchecked(Portable, played);
    }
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
