//! Puzzles as the command and the routes give them.

use montano_formats::Record;
use montano_frontend::results::{Discs, puzzle as result};

use super::{Candidate, Found, Puzzle};

impl Puzzle {
    /// As the routes give it.
    pub fn to_result(&self) -> result::Puzzle {
        let best = self.best();
        let candidate = |each: &Candidate| result::Candidate {
            play: each.play.to_string(),
            score: each.score.into(),
            exact: each.score.is_exact(),
            loss: Discs::new(best.score.discs() - each.score.discs()),
            reply: each.reply.map(|square| square.to_string()),
        };
        result::Puzzle {
            position: self.position().to_string(),
            canonical: self.position().canonical().0.to_string(),
            best: best.play.to_string(),
            score: best.score.into(),
            exact: self.is_exact(),
            answers: self.answers().map(|square| square.to_string()).collect(),
            moves: self.moves().iter().map(candidate).collect(),
        }
    }
}

impl Found {
    /// As the command gives it. It is from `record`, in the file called `file`.
    pub fn to_result(&self, record: &Record, file: &str) -> result::FoundPuzzle {
        let position = self.puzzle.position();
        result::FoundPuzzle {
            puzzle: self.puzzle.to_result(),
            played: self.played.map(|square| square.to_string()),
            loss: self.played.and_then(|square| self.puzzle.loss(square)).map(Discs::new),
            empties: position.empties(),
            side: position.to_move().into(),
            player: record.player(position.to_move()).map(str::to_owned),
            file: file.to_owned(),
            game: record.place.game,
            number: self.number,
        }
    }
}
