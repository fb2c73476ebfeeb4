//! Hints and overlays for one position, and the review of a game.

use std::time::Duration;

use axum::{
    Json,
    extract::{Query, State},
};
use montano_coach::{Overlays, Reviewer};
use montano_core::Game;
use montano_formats::Record;
use montano_mcts::{Agent, Budget, Settings};
use montano_players::limits::BATCH_SIMS;
use montano_results::{Analysis, Both, page, review};
use montano_session::line;
use serde::Deserialize;

use super::subject::Subject;
use crate::{
    error::{Error, Result},
    frame::names,
    host::{Alarm, Host},
    limits,
};

/// An agent that has searched nothing, so that no earlier request changes an answer.
fn agent(host: &impl Host, budget: Budget) -> Agent {
    let mut settings = Settings::new(budget);
    settings.memory = limits::SEARCH_MEMORY;
    host.agent(settings)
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

#[derive(Deserialize)]
pub struct Range {
    /// The plies to leave out.
    #[serde(default)]
    from: usize,
}

pub async fn review<H: Host>(
    State(host): State<H>,
    Query(Range { from }): Query<Range>,
    mut subject: Subject,
) -> Result<Json<review::Review<review::Reason>>> {
    subject.check_fair(&host).await?;
    let Record { game, given, .. } = &mut subject.record;
    let left_out = line::cut(game, from)?;
    let mut rest = Game::from_position(left_out.position());
    for &played in game.moves().iter().skip(left_out.moves().len()) {
        rest.play(played).map_err(Error::internal)?;
    }
    (*game, *given) = (rest, given.saturating_sub(left_out.moves().len()));

    let _place = host.queue()?;
    let (mut agent, mut reviewer) =
        (agent(&host, Budget::Sims(BATCH_SIMS)), Reviewer::new(subject.record));
    // The searches of `montano review`. A turn for each lets other games go on in between.
    while let Some(questions) = reviewer.questions() {
        let mut answers = Vec::new();
        for question in questions {
            let search = move |alarm: Alarm| {
                agent.reset(0);
                alarm.start(agent.interrupter());
                (question.ask(&mut agent), agent)
            };
            let answer;
            (answer, agent) = host.take_timed_turn(limits::REVIEW_TIME, search).await?;
            answers.push(answer);
        }
        reviewer.take(&answers);
    }
    let judge = move || reviewer.finish().to_page(from as u32);
    host.take_turn(judge).await.map(Json)
}
