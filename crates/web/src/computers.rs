//! The tasks that make the computers' moves. A game has at most one, for its latest version.

use std::{collections::HashMap, time::Duration};

use montano_service::{games::take_turn, table::Table};
use tokio::{sync::mpsc::UnboundedReceiver, task::JoinHandle, time::sleep};

use crate::App;

/// The wait after a failure, such as a model that is missing from its folder.
const RETRY: Duration = Duration::from_secs(10);

/// Drops the task for an earlier version of each game that is `saved`, and starts one if a
/// computer is to move.
pub async fn respond(app: App, mut saved: UnboundedReceiver<Table>) {
    let mut tasks = HashMap::<String, JoinHandle<()>>::new();
    while let Some(table) = saved.recv().await {
        if let Some(earlier) = tasks.remove(&table.id) {
            earlier.abort();
        }
        if table.computer_to_move().is_some() {
            tasks.insert(table.id.clone(), tokio::spawn(think(app.clone(), table)));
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
