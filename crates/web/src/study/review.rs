//! The review of a whole game.

use axum::extract::State;
use montano_coach::{PlayerSummary, Review, ReviewedMove};
use montano_core::{Game, Position};
use montano_formats::Record;
use montano_mcts::{Agent, Analysis, Budget};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Subject,
    coach::{agent, rounded},
};
use crate::{
    App,
    engine::Alarm,
    error::{Error, Result},
    limits, line,
    request::{Json, Query},
    side::{Both, Side},
};

#[derive(Deserialize)]
pub struct Range {
    /// The plies to leave out.
    #[serde(default)]
    from: usize,
}

pub async fn review(
    State(app): State<App>,
    Query(Range { from }): Query<Range>,
    mut subject: Subject,
) -> Result<Json<Value>> {
    subject.check_fair(&app).await?;
    let Record { game, given, .. } = &mut subject.record;
    let left_out = line::cut(game, from)?;
    let mut rest = Game::from_position(left_out.position());
    for &played in game.moves().iter().skip(left_out.moves().len()) {
        rest.play(played).map_err(Error::internal)?;
    }
    (*game, *given) = (rest, given.saturating_sub(left_out.moves().len()));

    let positions: Vec<_> = subject.record.game.positions().collect();
    let _place = app.engine.place()?;
    let mut agent = agent(&app, Budget::Sims(montano_arena::limits::BATCH_SIMS));
    let mut searches = Vec::new();
    // One turn for each position lets the games that are being played go on in between.
    for position in positions {
        let analysis;
        (agent, analysis) = assess(&app, agent, position).await?;
        searches.push(analysis);
    }
    let judge = move || to_json(&Review::new(subject.record, &searches), from);
    Ok(Json(app.engine.take_turn(judge).await?))
}

/// The search that `montano review` makes, cut short if it runs past the limit.
async fn assess(app: &App, mut agent: Agent, position: Position) -> Result<(Agent, Analysis)> {
    let search = move |alarm: Alarm| {
        agent.reset(0);
        alarm.start(agent.interrupter());
        let analysis = agent.assess(&position);
        (agent, analysis)
    };
    app.engine.take_timed_turn(limits::REVIEW_TIME, search).await
}

fn to_json(review: &Review, from: usize) -> Value {
    let judged = |each: &ReviewedMove| {
        let reason = each.reason();
        json!({
            "number": each.number.map(|number| number as usize + from),
            "side": Side::from(each.position.to_move()),
            "move": each.played.to_string(),
            "best": each.best.to_string(),
            "loss": rounded(each.loss),
            "exact": each.exact,
            "given": each.given,
            "black_score": rounded(each.black_score().discs()),
            "reason": reason.map(|reason| json!({ "kind": reason.kind(), "text": reason.to_string() })),
        })
    };
    let summary = Both::each(|color| {
        let mut summary = PlayerSummary::default();
        summary.add(review, color);
        let errors = summary.overall;
        json!({ "moves": errors.moves, "best_moves": errors.best_moves, "loss": rounded(errors.loss as f32) })
    });
    let placed = review.moves.iter().filter(|each| each.number.is_some());
    json!({ "moves": placed.map(judged).collect::<Vec<_>>(), "summary": summary })
}
