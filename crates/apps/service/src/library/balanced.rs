//! A random opening that favours neither side.

use axum::{Json, extract::State};
use montano_coach::openings::Balanced;
use montano_core::{Color, Rules};
use montano_frontend::results::Discs;
use montano_mcts::{BATCH_SIMS, Budget, Settings};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    error::{Error, Result},
    host::Host,
    limits, secret,
};

/// The simulations of a first look, which spares most random lines a whole search.
const GLANCE: u64 = 200;
/// The lines that a turn glances at.
const LINES: usize = 40;
/// A model that finds nothing even in so many turns never will.
const TURNS: usize = 40;

#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    rules: Rules,
}

pub async fn draw<H: Host>(
    State(host): State<H>,
    Json(wanted): Json<Wanted>,
) -> Result<Json<Value>> {
    let _place = host.queue()?;
    for _ in 0..TURNS {
        let mut balanced = Balanced::new(1);
        (balanced.rules, balanced.seed) = (wanted.rules, secret::number());
        let mut settings = Settings::new(Budget::Sims(BATCH_SIMS));
        settings.memory = limits::SEARCH_MEMORY;
        let mut agent = host.agent(settings);
        let search = move || {
            let is_even = |score: &f32| score.abs() <= balanced.within;
            let game = balanced.lines().take(LINES).find(|game| {
                let position = game.position();
                !position.legal_squares().is_empty()
                    && is_even(&agent.assess_with(&position, GLANCE).score.discs())
            })?;
            let score = Some(agent.assess(&game.position()).score.discs()).filter(is_even)?;
            let score = if game.position().to_move() == Color::Black { score } else { -score };
            Some(json!({ "moves": game.transcript(), "black_score": Discs::new(score) }))
        };
        if let Some(found) = host.take_turn(search).await? {
            return Ok(Json(found));
        }
    }
    Err(Error::conflict("this model finds no opening balanced; choose a named one"))
}
