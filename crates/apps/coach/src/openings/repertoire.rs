//! The moves that a player has prepared with one colour, and the replies that they have not.

use std::collections::{HashSet, VecDeque};

use montano_core::{Color, Game, Move, Position, kernel::Portable};
use montano_mcts::Book;

/// A reply that loses at most this many discs is sound enough to need an answer.
const SOUND: f32 = 2.0;

/// A move, as the positions before and after it in their canonical orientation.
type Step = (Position, Position);

fn step(position: &Position, play: Move) -> Step {
    (position.canonical().0, position.play_unchecked(Portable, play).canonical().0)
}

/// A sound reply to which the player has no move.
#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    /// The game up to and with that reply.
    pub game: Game,
    /// The discs that the reply loses by the book.
    pub loss: f32,
}

/// A player's own moves, found in any orientation and by any move order.
pub struct Repertoire {
    color: Color,
    /// The player's moves, and the replies that lead to more of them.
    steps: HashSet<Step>,
}

impl Repertoire {
    /// The repertoire of every move that `color` makes in these games of Othello.
    pub fn new<'a>(color: Color, games: impl IntoIterator<Item = &'a Game>) -> Self {
        let plies = games.into_iter().flat_map(Game::plies);
        Self { color, steps: plies.map(|(position, play)| step(&position, play)).collect() }
    }

    /// Takes out the last move of `game`, and with it whatever only that move leads to.
    pub fn remove(&mut self, game: &Game) {
        if let Some((position, play)) = game.plies().filter(|ply| ply.1 != Move::Pass).last() {
            self.steps.remove(&step(&position, play));
        }
    }

    /// Its lines from the start, each ending in a move of the player's, and its gaps, the earliest first.
    pub fn lines_and_gaps(&self, book: &Book) -> (Vec<Game>, Vec<Gap>) {
        let (mut lines, mut gaps) = (Vec::new(), Vec::new());
        let (mut open, mut seen) = (VecDeque::from([Game::default()]), HashSet::new());
        let known: HashSet<_> = self.steps.iter().map(|step| step.0).collect();
        while let Some(game) = open.pop_front() {
            let position = game.position();
            let (is_own, scores) = (position.to_move() == self.color, book.moves(&position));
            // Openings are known by their moves after f5.
            let mut moves: Vec<Move> = position.legal_moves().collect();
            moves.sort_by_key(|play| play.to_string() != "f5");
            for play in moves {
                let (made, mut next) = (step(&position, play), game.clone());
                next.play(play).expect("the move is legal");
                let loss = scores.iter().find(|each| each.play == play);
                let loss = loss.map(|each| scores[0].discs - each.discs).filter(|&it| it <= SOUND);
                let is_prepared = match is_own {
                    true => self.steps.contains(&made),
                    false => {
                        known.contains(&made.1) && (self.steps.contains(&made) || loss.is_some())
                    }
                };
                if is_prepared && seen.insert(made) {
                    lines.extend(is_own.then(|| next.clone()));
                    open.push_back(next);
                } else if let Some(loss) = loss.filter(|_| !is_own && !is_prepared)
                    && seen.insert((made.1, made.1))
                {
                    gaps.push(Gap { game: next, loss });
                }
            }
        }
        let stems: HashSet<&[Move]> = lines
            .iter()
            .flat_map(|line| (0..line.moves().len()).map(|length| &line.moves()[..length]))
            .collect();
        let mut whole: Vec<_> =
            lines.iter().filter(|line| !stems.contains(line.moves())).cloned().collect();
        whole.sort_by_key(Game::transcript);
        (whole, gaps)
    }
}
