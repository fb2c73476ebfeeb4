//! From a game or a position, as its file gives it, to rows.

use montano_core::{Color, Game, Margin, Move, Position};
use montano_formats::{Place, Record};

use crate::{Label, LabelError, LabelledPosition, TrainingGame};

/// A game or a position, with whatever labels its file gives it.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The game, or the position as a game without moves.
    pub record: Record,
    labels: Labels,
}

/// The labels that a record has no room for.
#[derive(Clone, Debug)]
enum Labels {
    None,
    Game(TrainingGame),
    Position(LabelledPosition),
}

impl From<Record> for Entry {
    fn from(record: Record) -> Self {
        Self { record, labels: Labels::None }
    }
}

impl Entry {
    pub(crate) fn of_game(game: TrainingGame, number: u64) -> Self {
        let mut record = Record::from(game.game());
        (record.given, record.place.game) = (game.given(), number);
        Self { record, labels: Labels::Game(game) }
    }

    pub(crate) fn of_position(labelled: LabelledPosition, place: Place) -> Self {
        let mut record = Record::from(Game::from_position(labelled.position));
        (record.label, record.place) = (labelled.score, place);
        if labelled.exact {
            let scores = labelled.move_scores.iter();
            record.scores =
                scores.map(|&(at, score)| (at.into(), Margin::new(score as i32))).collect();
            record.scores.sort_by_key(|&(_, margin)| -margin);
        }
        Self { record, labels: Labels::Position(labelled) }
    }

    /// The last position, if the file gives it a score. Its moves' scores are taken to include the
    /// best move's.
    ///
    /// # Errors
    /// If a label is out of range, or is of a move that is illegal.
    pub fn labelled(&self) -> Result<Option<LabelledPosition>, LabelError> {
        Ok(Some(self.last_row()?).filter(|row| row.score.is_some()))
    }

    fn last_row(&self) -> Result<LabelledPosition, LabelError> {
        if let Labels::Position(labelled) = &self.labels {
            return Ok(labelled.clone());
        }
        let record = &self.record;
        let mut row = LabelledPosition::new(record.game.position(), record.place.game);
        for &(play, margin) in &record.scores {
            row.position.play(play)?;
            row.move_scores.extend(play.square().map(|square| (square, margin.into())));
        }
        let best = record.scores.iter().map(|&(_, margin)| margin).max();
        (row.score, row.exact) = (best.map(f32::from).or(record.label), best.is_some());
        row.checked()
    }

    /// Its positions, in the order of play: each in which a player chose a square, and then the
    /// last unless the moves have ended the game.
    pub(crate) fn rows(&self) -> Result<Vec<LabelledPosition>, LabelError> {
        let Record { game, given, place, .. } = &self.record;
        let result = game.position().result_for(Color::Black);
        let row = |position: Position, played| {
            let mut row = LabelledPosition::new(position, place.game);
            let is_black = position.to_move() == Color::Black;
            (row.played, row.result) =
                (Some(played), result.map(|margin| if is_black { margin } else { -margin }));
            row.score = row.result.map(f32::from);
            row
        };
        if let Labels::Game(game) = &self.labels {
            let mut plies = Vec::new();
            game.replay(&mut plies);
            let labelled = plies.iter().filter(|ply| ply.label != Label::Unlabelled).map(|ply| {
                let mut row = row(ply.position, ply.played);
                row.move_scores = ply.legal.into_iter().zip(ply.scores()).collect();
                row.score = row.best().map(|(_, score)| score).or(row.score);
                row.exact = ply.label == Label::Solved;
                row
            });
            return Ok(labelled.collect());
        }
        let chosen = game.plies().skip(*given).filter(|&(_, played)| played != Move::Pass);
        let mut rows: Vec<_> = chosen.map(|(position, played)| row(position, played)).collect();
        if result.is_none() || game.moves().is_empty() {
            rows.push(self.last_row()?);
        }
        Ok(rows)
    }
}
