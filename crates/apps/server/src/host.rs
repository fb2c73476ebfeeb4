//! The server as the shared routes see it.

use std::{sync::Arc, time::Duration};

use montano_core::{Game, Square};
use montano_formats::{Record, kifu};
use montano_frontend::session::Time;
use montano_mcts::{Agent, Book, Settings};
use montano_net::Model;
use montano_service::{Alarm, Host, Offer, opponent::Source, table::Table};
use tokio::task::spawn_blocking;

use crate::{
    app::{self, App},
    error::{Error, Result},
    games::{self, store},
};

impl Host for App {
    fn now(&self) -> Time {
        app::now()
    }

    async fn sleep(&self, time: Duration) {
        if !time.is_zero() {
            tokio::time::sleep(time).await;
        }
    }

    fn has_run(&self) -> bool {
        self.options.run.is_some()
    }

    async fn load(&self, id: String) -> Result<Table> {
        self.database.call(move |tx| store::load(tx, &id)).await
    }

    async fn insert(&self, table: Table) -> Result<()> {
        let app = self.clone();
        self.database.call(move |tx| games::insert(&app, tx, &table)).await
    }

    async fn change(
        &self,
        id: String,
        action: impl FnOnce(&mut Table, Time) -> Result<()> + Send + 'static,
    ) -> Result<Table> {
        let app = self.clone();
        self.database.call(move |tx| games::change(&app, tx, &id, action)).await
    }

    async fn check_uncontested(&self, line: Game) -> Result<()> {
        self.contested.check(&line, app::now())
    }

    fn queue(&self) -> Result<impl Send> {
        self.engine.place()
    }

    async fn take_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.engine.take_turn(work).await
    }

    async fn take_timed_turn<T: Send + 'static>(
        &self,
        limit: Duration,
        search: impl FnOnce(Alarm) -> T + Send + 'static,
    ) -> Result<T> {
        self.engine.take_timed_turn(limit, search).await
    }

    fn agent(&self, settings: Settings) -> Agent {
        Agent::new(self.options.model.clone(), settings)
    }

    fn book(&self) -> Arc<Book> {
        self.options.book.clone()
    }

    async fn offer(&self) -> Result<Offer> {
        let app = self.clone();
        let models = spawn_blocking(move || app.models.names()).await.map_err(Error::internal)?;
        let about_models = "From the server's folder of models";
        Ok(Offer { models, about_models, engines: self.external.names() })
    }

    async fn model(&self, source: Source) -> Result<Arc<Model>> {
        let app = self.clone();
        match source {
            Source::Main => Ok(self.options.model.clone()),
            _ => self.engine.take_turn(move || app.models.load(&source)).await?,
        }
    }

    fn check_engine(&self, name: &str, game: &Game) -> Result<()> {
        self.external.check(name, game)
    }

    async fn ask_engine(&self, name: String, game: Game) -> Result<Square> {
        self.external.ask(&name, game).await
    }

    async fn png(&self, record: Record) -> Result<Vec<u8>> {
        self.engine.run(move || kifu::png(&record)).await
    }
}
