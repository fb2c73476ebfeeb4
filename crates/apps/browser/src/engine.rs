//! The agent alone, for scripts, tests and benchmarks.

use std::sync::Arc;

use montano_core::{Game, Move, Position, Rules};
use montano_frontend::{
    player::{AgentSpec, Spec},
    results::Analysis,
};
use montano_mcts::{Agent, Budget, Clock, Settings};
use montano_net::Model;
use wasm_bindgen::prelude::*;

use crate::shell::Performance;

/// A tree search on a model, with the solver for the endgame.
#[wasm_bindgen]
pub struct Engine {
    agent: Agent,
    settings: Settings,
}

#[wasm_bindgen]
impl Engine {
    /// The model in this file, as a `player` such as `montano:sims=400,seed=1`.
    #[wasm_bindgen(constructor)]
    pub fn new(model: &[u8], player: &str) -> Result<Self, JsError> {
        let Spec::Agent(AgentSpec { mut settings, model: None, book: None, level: None, .. }) =
            player.parse()?
        else {
            return Err(JsError::new(
                "the player is montano[:OPTIONS], without model, book or level",
            ));
        };
        settings.threads = 1;
        let agent = Agent::try_new(Arc::new(Model::read(model)?), settings)?;
        Ok(Self { agent: agent.with_clock(Arc::new(Performance)), settings })
    }

    /// Forgets all searches, and winds up the clock of a `game-time`.
    pub fn reset(&mut self) {
        self.agent.set_budget(self.settings.budget);
        self.agent.reset(self.settings.seed);
    }

    /// What `montano analyze --json` prints for a board and its mover.
    pub fn analyze(&mut self, board: &str) -> Result<String, JsError> {
        let (position, started) = (board.parse()?, Performance.now());
        self.agent.reset(self.settings.seed);
        let found = self.agent.analyze(&position);
        let took = Performance.now() - started;
        Ok(serde_json::to_string(&Analysis::new(&position, &found, self.agent.model(), took))?)
    }

    /// The move to play, unless the game is over. It keeps its tree from move to move.
    pub fn choose(&mut self, board: &str) -> Result<Option<String>, JsError> {
        let (position, started): (Position, _) = (board.parse()?, Performance.now());
        let choice = self.agent.choose(&position);
        if let Budget::Clock(left) = self.agent.budget() {
            self.agent.set_budget(Budget::Clock(left.saturating_sub(Performance.now() - started)));
        }
        Ok(choice.map(|choice| choice.to_string()))
    }
}

/// The board and its mover after these moves of Othello, and after any pass that they force.
#[wasm_bindgen]
pub fn position(transcript: &str) -> Result<String, JsError> {
    let position = Game::from_transcript(Rules::Othello, transcript)?.position();
    Ok(position.play(Move::Pass).unwrap_or(position).to_string())
}

/// Throws unless these bytes are a sound model file.
#[wasm_bindgen(js_name = checkModel)]
pub fn check_model(model: &[u8]) -> Result<(), JsError> {
    Ok(Model::read(model).map(drop)?)
}

/// The name of the kernel in use.
#[wasm_bindgen]
pub fn kernel() -> String {
    montano_core::kernel::name().to_owned()
}
