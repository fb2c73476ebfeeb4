//! Reviews as the command and the routes give them.

use montano_core::{Color, Move};
use montano_frontend::results::{Both, Discs, review as result};
use montano_messages::Language;

use crate::{Errors, Phase, PlayerSummary, Reason, Review, ReviewedMove, openings};

impl Review {
    /// As the command gives it: with passes, and with reasons only for clear losses.
    pub fn to_result(&self, language: Language) -> result::Review {
        let spelled = |reason: &Reason| reason.message().text(language);
        let moves = self.moves.iter().map(|each| judged(each, each.plain_reason(), spelled));
        self.with_moves(moves.collect())
    }

    /// As the routes give it: without passes, and with a reason for every loss. The game began
    /// `earlier` discs before the part that was reviewed.
    pub fn to_page(&self, earlier: u32) -> result::Review<result::Reason> {
        let spelled = |reason: &Reason| result::Reason {
            kind: reason.kind().to_owned(),
            text: reason.to_string(),
            values: reason.message().values.clone(),
            squares: reason.squares().into_iter().map(|square| square.to_string()).collect(),
            lesson: reason.lesson().map(|(id, step)| format!("{id}/{step}")),
        };
        let moves = self.moves.iter().filter_map(|each| {
            let number = Some(each.number? + earlier);
            Some(result::ReviewedMove { number, ..judged(each, each.reason(), spelled) })
        });
        self.with_moves(moves.collect())
    }

    fn with_moves<R>(&self, moves: Vec<result::ReviewedMove<R>>) -> result::Review<R> {
        let record = &self.record;
        result::Review {
            game: record.place.game,
            black: record.player(Color::Black).map(str::to_owned),
            white: record.player(Color::White).map(str::to_owned),
            result: record.final_result().map(|result| result.to_string()),
            opening: openings::of_game(&record.game).map(|opening| opening.name.to_owned()),
            moves,
            summary: Both::each(|color| {
                let mut summary = PlayerSummary::default();
                summary.add(self, color);
                summary.to_result(self.player(color))
            }),
        }
    }
}

fn judged<R>(
    each: &ReviewedMove,
    reason: Option<Reason>,
    spell: impl Fn(&Reason) -> R,
) -> result::ReviewedMove<R> {
    let transcript = |line: Option<&[Move]>| reason.as_ref().and(line).map(Move::transcript);
    result::ReviewedMove {
        refutation: transcript(each.refutation()),
        best_line: transcript(each.best_line()),
        played: each.played.to_string(),
        best: each.best.to_string(),
        loss: Discs::new(each.loss),
        exact: each.exact,
        book: each.is_from_book,
        black_score: Discs::new(each.black_score().discs()),
        number: each.number,
        side: each.position.to_move().into(),
        phase: Phase::of(&each.position).to_string(),
        given: each.given,
        changes_result: each.changes_result,
        change: each.change().map(str::to_owned),
        reason: reason.as_ref().map(spell),
        reason_kind: reason.map(|reason| reason.kind().to_owned()),
    }
}

impl PlayerSummary {
    /// As the command and the routes give it.
    pub fn to_result(&self, player: String) -> result::PlayerErrors {
        let counted = |Errors { moves, best_moves, loss }| result::Errors {
            moves,
            best_moves,
            loss: Discs::new(loss),
        };
        let ([opening, midgame, endgame], all) = (self.phases.map(counted), counted(self.overall));
        result::PlayerErrors {
            player,
            games: self.games,
            opening,
            midgame,
            endgame,
            all,
            totals: all,
        }
    }
}
