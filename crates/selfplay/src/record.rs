//! One game with what the search thought of each move.

use montano_core::{
    Color, Game, Move, Position, Rules, SquareSet, derive_seed, kernel::Kernel, with_kernel,
};
use montano_mcts::Analysis;
use serde::{Deserialize, Serialize};

/// What is known about the position before a move.
// Shards store the variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Label {
    /// Nothing to learn: a pass, or a move of a random opening.
    Unlabelled,
    /// A search estimated the score of each legal move.
    Searched,
    /// The solver proved the score of each legal move.
    Solved,
    /// Only that a player chose the move.
    Played,
}

impl Label {
    /// The discs that one unit of a stored score stands for.
    const fn unit(self) -> f32 {
        if matches!(self, Self::Solved) { 1.0 } else { 0.5 }
    }

    const fn has_scores(self) -> bool {
        matches!(self, Self::Searched | Self::Solved)
    }
}

/// A finished, legal game, labelled for training.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrainingGame {
    number: u64,
    rules: Rules,
    /// Black's discs, White's, and whether Black moves, unless the game starts at the start.
    setup: Option<(u64, u64, bool)>,
    #[serde(with = "serde_bytes")]
    moves: Vec<u8>,
    labels: Vec<Label>,
    /// For each ply with scores, one for each legal square, from a1 to h8.
    #[serde(with = "signed_bytes")]
    scores: Vec<i8>,
}

/// A move of a [`TrainingGame`].
#[derive(Clone, Copy, Debug)]
pub struct Ply<'a> {
    /// The position before the move.
    pub position: Position,
    /// The squares that were legal.
    pub legal: SquareSet,
    /// The move.
    pub played: Move,
    /// What is known about the position.
    pub label: Label,
    scores: &'a [i8],
}

impl Ply<'_> {
    /// The mover's margin after each legal square, from a1 to h8. Empty without a search.
    pub fn scores(&self) -> impl ExactSizeIterator<Item = f32> + Clone {
        let unit = self.label.unit();
        self.scores.iter().map(move |&score| f32::from(score) * unit)
    }
}

impl TrainingGame {
    pub(crate) fn new(number: u64, start: &Position) -> Self {
        let rules = start.rules();
        let discs = (
            start.discs(Color::Black).0,
            start.discs(Color::White).0,
            start.to_move() == Color::Black,
        );
        let setup = (*start != Position::start(rules)).then_some(discs);
        Self { number, rules, setup, moves: vec![], labels: vec![], scores: vec![] }
    }

    pub(crate) fn push(&mut self, played: Move, label: Label) {
        self.moves.push(played.to_byte());
        self.labels.push(label);
    }

    /// Adds a move, with the scores of all moves in the position before it.
    pub(crate) fn push_analysed(&mut self, played: Move, analysis: &Analysis) {
        let solved = analysis.moves.iter().all(|scored| scored.score.is_exact());
        let label = if solved { Label::Solved } else { Label::Searched };
        self.push(played, label);

        let mut by_square = [0; 64];
        let mut squares = SquareSet::EMPTY;
        for scored in &analysis.moves {
            if let Move::Place(square) = scored.play {
                by_square[square.index()] = (scored.score.discs() / label.unit()).round() as i8;
                squares = squares | square.into();
            }
        }
        self.scores.extend(squares.into_iter().map(|square| by_square[square.index()]));
    }

    /// The game's place among those made with it, from 0.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// A hash of its number and moves, which starts from `seed`.
    pub(crate) fn id(&self, seed: u64) -> u64 {
        let (black, white, _) = self.setup.unwrap_or_default();
        let moves = self.moves.iter().map(|&byte| byte.into());
        [self.number, black, white].into_iter().chain(moves).fold(seed, derive_seed)
    }

    /// A hash of its start and its moves, which is the same wherever the game is stored.
    pub fn hash(&self) -> u64 {
        let (black, white, _) = self.setup.unwrap_or_default();
        let moves = self.moves.iter().map(|&byte| byte.into());
        [black, white].into_iter().chain(moves).fold(self.rules as u64, derive_seed)
    }

    /// The rules that it was played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of positions to learn from.
    pub fn positions(&self) -> u64 {
        self.labels.iter().filter(|&&label| label != Label::Unlabelled).count() as u64
    }

    /// The number of opening moves that were played at random, or given.
    pub fn given(&self) -> usize {
        self.labels.iter().take_while(|&&label| label == Label::Unlabelled).count()
    }

    /// The game without its labels.
    pub fn game(&self) -> Game {
        let mut plies = Vec::new();
        let end = self.replay(&mut plies);
        let mut game = Game::from_position(plies.first().map_or(end, |ply| ply.position));
        for ply in plies {
            game.play(ply.played).expect("the game was checked when it was read");
        }
        game
    }

    /// Fills `plies` with the game's moves, and returns its last position.
    pub fn replay<'a>(&'a self, plies: &mut Vec<Ply<'a>>) -> Position {
        self.try_replay(plies).expect("the game was checked when it was read")
    }

    pub(crate) fn try_replay<'a>(&'a self, plies: &mut Vec<Ply<'a>>) -> Result<Position, String> {
        plies.clear();
        let end = with_kernel!(|kernel| self.walk(kernel, plies));
        end.ok_or_else(|| format!("game {} breaks off at ply {}", self.number, plies.len() + 1))
    }

    #[inline(always)]
    fn walk<'a>(&'a self, kernel: impl Kernel, plies: &mut Vec<Ply<'a>>) -> Option<Position> {
        let mut position = match self.setup {
            None => Position::start(self.rules),
            Some(_) if self.rules != Rules::Othello => return None,
            Some((black, white, black_moves)) => {
                let mover = if black_moves { Color::Black } else { Color::White };
                Position::from_discs(SquareSet(black), SquareSet(white), mover).ok()?
            }
        };
        let mut rest = &self.scores[..];
        for (&byte, &label) in self.moves.iter().zip(&self.labels) {
            let (played, legal) = (Move::from_byte(byte)?, position.legal_squares_with(kernel));
            let allowed = match played {
                Move::Place(square) => legal.contains(square),
                Move::Pass => label == Label::Unlabelled && position.must_pass(),
            };
            let count = if label.has_scores() { legal.len() as usize } else { 0 };
            let scores = allowed.then(|| rest.split_off(..count))??;
            plies.push(Ply { position, legal, played, label, scores });
            position = position.play_unchecked(kernel, played);
        }
        let whole = self.moves.len() == self.labels.len() && rest.is_empty();
        (whole && position.is_over()).then_some(position)
    }
}

/// A list of `i8` as bytes, which are the same in a file and many times quicker to read.
mod signed_bytes {
    use serde::{Deserializer, Serializer};

    pub fn serialize<S: Serializer>(numbers: &[i8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(numbers))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<i8>, D::Error> {
        serde_bytes::deserialize::<Vec<u8>, D>(deserializer).map(bytemuck::cast_vec)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use montano_net::Model;

    use super::*;
    use crate::{Series, play};

    #[test]
    fn a_record_that_is_not_a_whole_legal_game_is_refused() {
        let series = Series::new(1, 4);
        let agent = &mut series.agent(&Arc::new(Model::untrained()));
        let sound = play::game(agent, series, &Default::default(), 0);
        assert!(sound.try_replay(&mut Vec::new()).is_ok());
        let faults: [fn(&mut TrainingGame); 6] = [
            |game| game.moves[3] = 0,
            |game| game.moves[3] = 200,
            |game| game.scores.push(0),
            |game| game.scores.clear(),
            |game| game.labels.truncate(10),
            |game| game.setup = Some((1, 1, true)),
        ];
        for fault in faults {
            let mut game = sound.clone();
            fault(&mut game);
            assert!(game.try_replay(&mut Vec::new()).is_err());
        }
    }
}
