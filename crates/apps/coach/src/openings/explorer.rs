use montano_core::{Move, Position, Symmetry};
use montano_formats::Record;

/// Counts the moves that games play from one position, in any orientation and by any move order.
#[derive(Clone, Debug)]
pub struct Explorer {
    position: Position,
    counts: Vec<MoveCount>,
}

/// The games with one move, and how they ended for the side that played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveCount {
    /// The move, in the orientation of the explorer's position.
    pub play: Move,
    /// The games, those without a result included.
    pub games: u64,
    /// Those won.
    pub wins: u64,
    /// Those drawn.
    pub draws: u64,
    /// Those lost.
    pub losses: u64,
}

impl MoveCount {
    /// The share of the points, if any game has a result.
    pub fn score(&self) -> Option<f64> {
        let decided = self.wins + self.draws + self.losses;
        (decided > 0).then(|| (self.wins as f64 + self.draws as f64 / 2.0) / decided as f64)
    }
}

impl Explorer {
    /// An explorer that has seen no game.
    pub fn new(position: Position) -> Self {
        let none = |play| MoveCount { play, games: 0, wins: 0, draws: 0, losses: 0 };
        Self { position, counts: position.legal_moves().map(none).collect() }
    }

    /// Counts a game, if it plays on from the position.
    pub fn add(&mut self, record: &Record) {
        let mut alike =
            record.game.plies().filter(|(at, _)| at.empties() == self.position.empties());
        let played = alike.find_map(|(at, played)| {
            let turn =
                Symmetry::ALL.into_iter().find(|&turn| at.transformed(turn) == self.position)?;
            Some(played.transformed(turn))
        });
        let Some(count) = self.counts.iter_mut().find(|count| Some(count.play) == played) else {
            return;
        };
        count.games += 1;
        match record.final_result().map(|result| result.outcome.winner()) {
            Some(Some(winner)) if winner == self.position.to_move() => count.wins += 1,
            Some(Some(_)) => count.losses += 1,
            Some(None) => count.draws += 1,
            None => {}
        }
    }

    /// The moves that were played, the commonest first.
    pub fn moves(&self) -> Vec<MoveCount> {
        let mut played: Vec<_> =
            self.counts.iter().copied().filter(|count| count.games > 0).collect();
        played.sort_by_key(|count| std::cmp::Reverse(count.games));
        played
    }
}
