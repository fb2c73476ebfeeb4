use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use montano_core::{Game, Square};
use montano_formats::Record;
use montano_frontend::session::Time;
use montano_mcts::{Agent, Book, Computer, Settings};
use montano_net::Model;

use crate::{error::Result, opponent::Source, secret, table::Table};

/// Is given a search's interrupter when the search starts, for a host that can set it meanwhile.
pub struct Alarm(Box<dyn FnOnce(Arc<AtomicBool>) + Send>);

impl Alarm {
    /// An alarm that hands the search's interrupter to `on_start`.
    pub fn new(on_start: impl FnOnce(Arc<AtomicBool>) + Send + 'static) -> Self {
        Self(Box::new(on_start))
    }

    /// Tells the host that the search has begun.
    pub fn start(self, interrupter: Arc<AtomicBool>) {
        self.0(interrupter);
    }
}

/// The opponents that a host has besides the levels and the strategies, by name.
pub struct Offer {
    /// The names of its models.
    pub models: Vec<String>,
    /// Where those models are from, in a few words.
    pub about_models: &'static str,
    /// The names of its engines.
    pub engines: Vec<String>,
}

/// All that the routes need of the world.
pub trait Host: Clone + Send + Sync + 'static {
    /// The milliseconds since 1970.
    fn now(&self) -> Time;

    /// Waits for `time`.
    fn sleep(&self, time: Duration) -> impl Future<Output = ()> + Send;

    /// Whether there is a run of `learn` to show.
    fn has_run(&self) -> bool;

    /// The right to the seats that a request takes.
    fn new_token(&self) -> String {
        secret::token()
    }

    /// The stored game with this id.
    fn load(&self, id: String) -> impl Future<Output = Result<Table>> + Send;

    /// Stores a new game, unless the host has no room or no use for it.
    fn insert(&self, table: Table) -> impl Future<Output = Result<()>> + Send;

    /// Puts `action` through [`Table::change`] and stores the result, with no other change to the
    /// game in between.
    fn change(
        &self,
        id: String,
        action: impl FnOnce(&mut Table, Time) -> Result<()> + Send + 'static,
    ) -> impl Future<Output = Result<Table>> + Send;

    /// Refuses help with `line` if it would spoil a game that others are playing.
    fn check_uncontested(&self, line: Game) -> impl Future<Output = Result<()>> + Send;

    /// A place in the engine's queue, which a request holds for all its turns. It is refused at
    /// once if too much is waiting.
    fn queue(&self) -> Result<impl Send>;

    /// Runs heavy work when its turn comes. A caller that stops waiting before then costs nothing.
    fn take_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> impl Future<Output = Result<T>> + Send;

    /// As [`take_turn`](Self::take_turn), for a search that may be cut short after `limit`.
    fn take_timed_turn<T: Send + 'static>(
        &self,
        limit: Duration,
        search: impl FnOnce(Alarm) -> T + Send + 'static,
    ) -> impl Future<Output = Result<T>> + Send;

    /// An agent on the main model, with the host's clock.
    fn agent(&self, settings: Settings) -> Agent;

    /// The opening book, which is empty while there is none.
    fn book(&self) -> Arc<Book>;

    /// `computer` with the host's clock, if that is not the system's.
    fn timed(&self, computer: Computer) -> Computer {
        computer
    }

    /// The opponents that it has, beside the levels and strategies.
    fn offer(&self) -> impl Future<Output = Result<Offer>> + Send;

    /// The model that `source` names.
    fn model(&self, source: Source) -> impl Future<Output = Result<Arc<Model>>> + Send;

    /// Refuses unless there is an engine of this name that can play `game`.
    fn check_engine(&self, name: &str, game: &Game) -> Result<()>;

    /// The move of the engine with this name.
    fn ask_engine(&self, name: String, game: Game) -> impl Future<Output = Result<Square>> + Send;

    /// The game's kifu as a PNG file.
    fn png(&self, record: Record) -> impl Future<Output = Result<Vec<u8>>> + Send;
}
