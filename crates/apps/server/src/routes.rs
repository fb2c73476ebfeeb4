use axum::{Router, middleware};

use crate::{App, assets, games, guard, tournaments, training};

/// The routes that the static site has too, those that need a server, and the page.
pub fn all(app: &App) -> Router {
    montano_service::routes()
        .merge(games::routes())
        .merge(games::delete::routes())
        .merge(training::routes())
        .merge(tournaments::routes())
        .merge(tournaments::delete::routes())
        .fallback(assets::serve)
        .layer(middleware::from_fn_with_state(app.clone(), guard::check))
        .with_state(app.clone())
}
