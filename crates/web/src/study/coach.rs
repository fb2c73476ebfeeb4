//! Hints and overlays for one position.

use axum::extract::State;
use montano_coach::Overlays;
use montano_mcts::{Agent, Budget, Score, Settings};
use serde_json::{Value, json};

use super::Subject;
use crate::{App, error::Result, frame::names, limits, request::Json, side::Both};

/// An agent that has searched nothing, so that no earlier request changes an answer.
pub fn agent(app: &App, budget: Budget) -> Agent {
    let mut settings = Settings::new(budget);
    settings.memory = limits::SEARCH_MEMORY;
    Agent::new(app.options.model.clone(), settings)
}

/// A number of discs to two decimals.
pub fn rounded(discs: f32) -> f64 {
    (f64::from(discs) * 100.0).round() / 100.0 + 0.0
}

pub async fn hints(State(app): State<App>, subject: Subject) -> Result<Json<Value>> {
    let position = subject.record.game.position();
    subject.check_fair(&app).await?;
    let shared = app.clone();
    let search = move || agent(&shared, Budget::MoveTime(limits::HINT_TIME)).analyze(&position);
    let analysis = app.engine.run(search).await?;
    let scored =
        |score: Score| json!({ "score": rounded(score.discs()), "exact": score.is_exact() });
    let moves = analysis.moves.iter().map(|each| {
        let mut entry = scored(each.score);
        entry["move"] = each.play.to_string().into();
        entry
    });
    let mut hints = scored(analysis.score);
    hints["moves"] = moves.collect();
    hints["line"] = montano_core::Move::transcript(&analysis.line).into();
    Ok(Json(hints))
}

pub async fn overlays(State(app): State<App>, subject: Subject) -> Result<Json<Value>> {
    let position = subject.record.game.position();
    subject.check_fair(&app).await?;
    let overlays = Overlays::of(&position);
    let regions = overlays.regions().iter();
    let regions =
        regions.map(|region| json!({ "squares": names(region.squares), "odd": region.is_odd() }));
    Ok(Json(json!({
        "stable": Both::each(|color| names(overlays.stable(color))),
        "mobility": Both::each(|color| names(overlays.mobility(color))),
        "regions": regions.collect::<Vec<_>>(),
    })))
}
