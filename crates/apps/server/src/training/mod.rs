//! The routes under `/api/training`: the progress of a run, which another process is making.

mod metrics;
mod run;

use std::time::Duration;

use axum::{
    Json, Router,
    extract::{State, WebSocketUpgrade},
    response::Response,
    routing::get,
};
use montano_frontend::results::page;
use tokio::task::spawn_blocking;

use self::run::{Run, Runs};
use crate::{
    App,
    error::{Error, Result},
};

const TOPIC: &str = "training";
/// The time between two looks at the run's files.
const GLANCE: Duration = Duration::from_secs(1);

pub(crate) fn routes() -> Router<App> {
    Router::new().route("/api/training", get(show)).route("/api/training/live", get(live))
}

/// Tells the followers whenever the run changes.
pub(crate) fn start(app: &App) {
    let Ok(run) = run_of(app) else { return };
    let app = app.clone();
    tokio::spawn(async move {
        let mut seen = None;
        loop {
            let (app, run) = (app.clone(), run.clone());
            let look = move || {
                let stamp = Some(run.stamp());
                if stamp != seen {
                    app.live.publish(TOPIC, || run.snapshot());
                }
                stamp
            };
            seen = spawn_blocking(look).await.unwrap_or(None);
            tokio::time::sleep(GLANCE).await;
        }
    });
}

fn run_of(app: &App) -> Result<Runs> {
    let missing = || Error::missing("this server has no run to show; start it with --run DIR");
    let first = app.options.run.clone().map(Run::new).ok_or_else(missing)?;
    Ok(Runs { first, others: app.options.other_runs.iter().cloned().map(Run::new).collect() })
}

async fn snapshot(app: &App) -> Result<page::Run> {
    let run = run_of(app)?;
    app.engine.run(move || run.snapshot()).await
}

async fn show(State(app): State<App>) -> Result<Json<page::Run>> {
    snapshot(&app).await.map(Json)
}

async fn live(State(app): State<App>, upgrade: WebSocketUpgrade) -> Result<Response> {
    let follower = app.live.follow(TOPIC)?;
    Ok(follower.serve(upgrade, &snapshot(&app).await?))
}
