use montano_core::Color;
use serde_json::{Value, json};

use super::hundredths;
use crate::{Phase, PlayerSummary, Reason, Review, openings};

pub(super) fn game(review: &Review) -> Value {
    let moves = review.moves.iter().map(|each| {
        let reason = each.plain_reason();
        json!({
            "move": each.played.to_string(),
            "best": each.best.to_string(),
            "loss": hundredths(each.loss.into()),
            "exact": each.exact,
            "black_score": hundredths(each.black_score().discs().into()),
            "number": each.number,
            "side": each.position.to_move().to_string().to_lowercase(),
            "phase": Phase::of(&each.position).to_string(),
            "given": each.given,
            "reason": reason.as_ref().map(Reason::to_string),
            "reason_kind": reason.as_ref().map(Reason::kind),
        })
    });
    let side = |color| {
        let mut summary = PlayerSummary::default();
        summary.add(review, color);
        player(&review.player(color), &summary)
    };
    let record = &review.record;
    json!({
        "game": record.place.game,
        "black": record.player(Color::Black),
        "white": record.player(Color::White),
        "result": record.final_result().map(|result| result.to_string()),
        "opening": openings::of_game(&record.game).map(|opening| opening.name),
        "moves": moves.collect::<Vec<_>>(),
        "summary": { "black": side(Color::Black), "white": side(Color::White) },
    })
}

pub(super) fn player(name: &str, summary: &PlayerSummary) -> Value {
    let mut object = json!({ "player": name, "games": summary.games });
    for (phase, errors) in summary.rows() {
        object[phase] = json!({
            "moves": errors.moves,
            "best_moves": errors.best_moves,
            "loss": hundredths(errors.loss),
        });
    }
    object
}
