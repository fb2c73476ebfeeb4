//! What all requests share.

use std::{ops::Deref, sync::Arc, time::SystemTime};

use montano_frontend::session::Time;
use montano_service::table::Table;
use tokio::sync::mpsc::UnboundedSender;

use crate::{
    contested::Contested,
    database::{Database, Transaction},
    engine::Engine,
    error::Result,
    external::Engines,
    live::Live,
    models::Models,
    options::Options,
    rate::Rates,
    visitor::Visitor,
};

#[derive(Clone)]
pub struct App(pub Arc<Shared>);

pub struct Shared {
    pub options: Options,
    pub database: Database,
    pub engine: Engine,
    pub live: Live,
    pub models: Models,
    pub external: Engines,
    pub rates: Rates,
    pub contested: Contested,
    /// Is sent each change to a game once it is on disk.
    pub saved: UnboundedSender<Saved>,
    /// Is called in the transaction that gives a tournament's game its result.
    pub on_result: fn(&App, &Transaction, &Table) -> Result<()>,
}

pub enum Saved {
    /// A new version, and who brought it about.
    Game(Box<Table>, Visitor),
    Deleted(String),
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

/// The milliseconds since 1970.
pub fn now() -> Time {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as Time)
}
