//! What the coach says of one position: hints, an analysis that deepens, and overlays.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Extension, Json,
    extract::{Query, State},
};
use montano_coach::Overlays;
use montano_frontend::results::{Analysis, Both, page, study::Deepened};
use montano_mcts::Budget;
use serde::Deserialize;

use super::{
    Subject, agent,
    deepening::Deepening,
    kept::{Kept, Name},
};
use crate::{
    error::{Error, Result},
    frame::names,
    host::Host,
    limits,
    opponent::Source,
};

pub type Deepenings = Kept<Arc<Mutex<Option<Deepening>>>>;

#[derive(Deserialize)]
pub struct Named {
    id: Name,
}

pub async fn deepen<H: Host>(
    State(host): State<H>,
    Extension(all): Extension<Deepenings>,
    Query(Named { id }): Query<Named>,
    subject: Subject,
) -> Result<Json<Deepened>> {
    subject.check_fair(&host).await?;
    let _place = host.queue()?;
    let (position, model) = (subject.record.game.position(), host.model(Source::Main).await?);
    let searcher = host.clone();
    let step = move || {
        let slot = all.get(&id, searcher.now(), Arc::default);
        let (kept, slot) = (slot.is_some(), slot.unwrap_or_default());
        let mut slot = slot.lock().map_err(|_| {
            all.forget(&id);
            Error::internal("the engine failed at this search")
        })?;
        // The static site changes its model once the full one has come.
        slot.take_if(|deepening| !Arc::ptr_eq(&deepening.model(), &model));
        let (step, took) =
            slot.get_or_insert_with(|| Deepening::new(&searcher)).step(&searcher, position);
        let mut analysis = Analysis::new(&position, &step.analysis, &model, took);
        analysis.is_final = step.is_final;
        Ok(Json(Deepened { analysis, nodes: step.nodes, kept }))
    };
    host.take_turn(step).await?
}

pub async fn hints<H: Host>(State(host): State<H>, subject: Subject) -> Result<Json<Analysis>> {
    subject.check_fair(&host).await?;
    let (position, searcher) = (subject.record.game.position(), host.clone());
    let search = move || {
        let mut agent = agent(&searcher, Budget::MoveTime(limits::HINT_TIME));
        let (started, found) = (searcher.now(), agent.analyze(&position));
        let took = Duration::from_millis((searcher.now() - started).max(0) as u64);
        Analysis::new(&position, &found, agent.model(), took)
    };
    let _place = host.queue()?;
    host.take_turn(search).await.map(Json)
}

pub async fn overlays<H: Host>(
    State(host): State<H>,
    subject: Subject,
) -> Result<Json<page::Overlays>> {
    subject.check_fair(&host).await?;
    let overlays = Overlays::of(&subject.record.game.position());
    let regions = overlays.regions().iter();
    let regions =
        regions.map(|region| page::Region { squares: names(region.squares), odd: region.is_odd() });
    Ok(Json(page::Overlays {
        stable: Both::each(|color| names(overlays.stable(color))),
        mobility: Both::each(|color| names(overlays.mobility(color))),
        regions: regions.collect(),
    }))
}
