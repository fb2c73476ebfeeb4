//! The players that the server was started with. A request can only choose among them by name.

use std::{slice, sync::Arc, thread};

use montano_arena::{
    Entrant, Match, MatchError,
    referee::{Seat, admit},
};
use montano_core::{Game, Square};
use montano_service::secret;
use tokio::sync::{Mutex, oneshot};

use crate::error::{Error, Result, StartError};

pub struct Engines(Vec<Engine>);

struct Engine {
    name: String,
    entrant: Entrant,
    /// One player answers in all games, in turn. After a fault there is none until the next move.
    player: Arc<Mutex<Option<Seat>>>,
}

impl Engines {
    /// Starts each now, so that one which cannot run is known at once.
    pub fn start(engines: &[(String, Entrant)]) -> Result<Self, StartError> {
        let start = |(name, entrant): (String, Entrant)| {
            let player = Seat::take(&entrant, Match::TIMEOUT);
            let player = player.map_err(|fault| StartError::Engine(name.clone(), fault))?;
            Ok(Engine { name, entrant, player: Arc::new(Mutex::new(Some(player))) })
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
        let (entrant, mut kept) =
            (engine.entrant.clone(), engine.player.clone().lock_owned().await);
        let mut choose = move || {
            let mut player =
                kept.take().map_or_else(|| Seat::take(&entrant, Match::TIMEOUT), Ok)?;
            player.answer(&game, secret::number()).inspect(|_| *kept = Some(player))
        };
        // On a thread of its own, a slow program holds up neither the searches nor a stop.
        let (reply, answer) = oneshot::channel();
        thread::Builder::new().spawn(move || reply.send(choose())).map_err(Error::internal)?;
        let choice = answer.await.map_err(Error::internal)?.map_err(Error::internal)?;
        choice.square().ok_or_else(|| Error::internal("the engine passed"))
    }
}
