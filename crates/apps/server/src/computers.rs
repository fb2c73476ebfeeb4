//! The tasks that make the computers' moves. A game has at most one, for its latest version.

use std::{collections::HashMap, time::Duration};

use montano_service::{games::take_turn, table::Table};
use tokio::{sync::mpsc::UnboundedReceiver, task::JoinHandle, time::sleep};

use crate::app::{App, Saved};

/// The wait after a failure, such as a model that is missing from its folder.
const RETRY: Duration = Duration::from_secs(10);

/// Drops the task for an earlier version of each game that is saved, and starts one if a
/// computer is to move. Its time on the engine counts against whoever made the change.
pub async fn respond(app: App, mut changes: UnboundedReceiver<Saved>) {
    let mut tasks = HashMap::<String, JoinHandle<()>>::new();
    while let Some(saved) = changes.recv().await {
        let id = match &saved {
            Saved::Game(table, _) => &table.id,
            Saved::Deleted(id) => id,
        };
        if let Some(earlier) = tasks.remove(id) {
            earlier.abort();
        }
        if let Saved::Game(table, visitor) = saved
            && table.computer_to_move().is_some()
        {
            tasks.insert(table.id.clone(), tokio::spawn(visitor.scope(think(app.clone(), *table))));
        }
    }
}

/// Runs until the game changes, whether by this move or by an undo.
async fn think(app: App, table: Table) {
    loop {
        let _ = take_turn(&app, &table).await;
        sleep(RETRY).await;
    }
}
