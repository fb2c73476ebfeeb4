//! The players that the server was started with. A request can only choose among them by name.

use std::{
    slice,
    sync::{Arc, Mutex, PoisonError},
};

use montano_arena::{
    Entrant, Match, MatchError,
    referee::{Seat, admit},
};
use montano_core::{Game, Square};
use montano_service::secret;

use crate::{
    engine,
    error::{Error, Result, StartError},
};

pub struct Engines(Vec<Engine>);

struct Engine {
    name: String,
    entrant: Entrant,
    /// One player answers in all games, in turn. After a fault there is none until the next move.
    player: Arc<Mutex<Option<Seat>>>,
    /// On a thread of its own, a slow program holds up neither the searches nor a stop.
    thread: engine::Engine,
}

impl Engines {
    /// Starts each now, so that one which cannot run is known at once.
    pub fn start(engines: &[(String, Entrant)]) -> Result<Self, StartError> {
        let start = |(name, entrant): (String, Entrant)| {
            let player = Seat::take(&entrant, Match::TIMEOUT);
            let player = player.map_err(|fault| StartError::Engine(name.clone(), fault))?;
            let (player, thread) = (Arc::new(Mutex::new(Some(player))), engine::Engine::start(1)?);
            Ok(Engine { name, entrant, player, thread })
        };
        engines.iter().cloned().map(start).collect::<Result<_, _>>().map(Self)
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|engine| engine.name.clone()).collect()
    }

    fn find(&self, name: &str) -> Result<&Engine> {
        let found = self.0.iter().find(|engine| engine.name == name);
        found.ok_or_else(|| Error::bad("this server has no such engine"))
    }

    /// Whether there is such an engine, and its protocol can carry `game`.
    pub fn check(&self, name: &str, game: &Game) -> Result<()> {
        match admit(&self.find(name)?.entrant, game.start().rules(), slice::from_ref(game)) {
            Err(MatchError::SetUpOpening) => {
                Err(Error::bad("this engine cannot play from a position that was set up"))
            }
            admitted => admitted.map_err(Error::bad),
        }
    }

    pub async fn ask(&self, name: &str, game: Game) -> Result<Square> {
        self.check(name, &game)?;
        let engine = self.find(name)?;
        let (entrant, player) = (engine.entrant.clone(), engine.player.clone());
        let choose = move || {
            let mut kept = player.lock().unwrap_or_else(PoisonError::into_inner);
            let mut player =
                kept.take().map_or_else(|| Seat::take(&entrant, Match::TIMEOUT), Ok)?;
            player.answer(&game, secret::number()).inspect(|_| *kept = Some(player))
        };
        let choice = engine.thread.take_turn(choose).await?.map_err(Error::internal)?;
        choice.square().ok_or_else(|| Error::internal("the engine passed"))
    }
}
