//! The review of a game, whole or step by step.

use std::sync::{Arc, Mutex, PoisonError};

use axum::{
    Extension, Json,
    extract::{Query, State},
};
use montano_coach::{Question, Reviewer};
use montano_core::Game;
use montano_formats::Record;
use montano_frontend::{
    results::{review, study::ReviewStep},
    session::{Time, line},
};
use montano_mcts::{Agent, Analysis, Budget, TimeLimit};
use serde::Deserialize;

use super::{
    Subject, agent,
    kept::{Kept, Name},
};
use crate::{
    error::{Error, Result},
    host::{Alarm, Host},
    limits,
};

/// That of `montano review`. From here on, reviews are thorough.
const USUAL_DEPTH: usize = 1;

/// The reviews in steps, and the agents of those few that are solving, whose tables must last.
pub type Reviews = (Kept<Arc<Mutex<Option<Reviewing>>>>, Kept<Arc<Mutex<Option<Agent>>>>);

#[derive(Deserialize)]
pub struct Asked {
    /// The plies to leave out.
    #[serde(default)]
    from: usize,
    /// An index of [`limits::REVIEW_DEPTHS`].
    depth: Option<usize>,
    id: Option<Name>,
}

/// The part of a game to review, and how deeply.
#[derive(Clone, PartialEq)]
struct Task {
    record: Record,
    from: usize,
    depth: usize,
}

impl Task {
    fn new(mut record: Record, &Asked { from, depth, .. }: &Asked) -> Result<Self> {
        let (depth, deepest) = (depth.unwrap_or(USUAL_DEPTH), limits::REVIEW_DEPTHS.len() - 1);
        if depth > deepest {
            return Err(Error::bad(format_args!("the depth of a review is 0 to {deepest}")));
        }
        let Record { game, given, .. } = &mut record;
        let left_out = line::cut(game, from)?;
        let mut rest = Game::from_position(left_out.position());
        for &played in game.moves().iter().skip(left_out.moves().len()) {
            rest.play(played).map_err(Error::internal)?;
        }
        (*game, *given) = (rest, given.saturating_sub(left_out.moves().len()));
        Ok(Self { record, from, depth })
    }
}

/// A review under way.
pub struct Reviewing {
    task: Task,
    reviewer: Reviewer,
    round: usize,
    /// The round's, unless the last is over.
    questions: Option<Vec<Question>>,
    answers: Vec<Analysis>,
}

impl Reviewing {
    fn new(task: Task) -> Self {
        let reviewer = Reviewer::new(task.record.clone()).thorough(task.depth >= USUAL_DEPTH);
        Self { task, questions: reviewer.questions(), reviewer, round: 0, answers: Vec::new() }
    }

    fn is_solving(&self) -> bool {
        let next = self.questions.as_ref().and_then(|all| all.get(self.answers.len()));
        next.is_some_and(Question::continues)
    }

    /// Runs the searches of `montano review` until `end`. A turn for each lets other games go on.
    /// A solve goes on with the agent of the last call. If that `is_kept` for the next call too, the
    /// solve may be left unfinished, and otherwise its result so far must do.
    async fn advance(
        &mut self,
        host: &impl Host,
        end: Time,
        last: Option<Agent>,
        is_kept: bool,
    ) -> Result<Agent> {
        let (sims, limit) = limits::REVIEW_DEPTHS[self.task.depth];
        let mut agent = last.unwrap_or_else(|| agent(host, Budget::Sims(sims)));
        // A browser has no alarm, and must not keep its page waiting for a long search.
        agent.set_time_limit((self.task.depth > USUAL_DEPTH).then_some(TimeLimit::Move(limit)));
        while let Some(questions) = &self.questions {
            let Some(question) = questions.get(self.answers.len()).copied() else {
                self.reviewer.take(&std::mem::take(&mut self.answers));
                (self.round, self.questions) = (self.round + 1, self.reviewer.questions());
                continue;
            };
            let search = move |alarm: Alarm| {
                // The steps of a solve are short, and an alarm would end the whole solve.
                if !question.continues() {
                    agent.reset(0);
                    alarm.start(agent.interrupter());
                }
                (question.step(&mut agent), agent)
            };
            let (answer, is_final);
            ((answer, is_final), agent) = host.take_timed_turn(limit, search).await?;
            let is_over = host.now() >= end;
            if is_final || is_over && !is_kept {
                self.answers.push(answer);
            }
            if is_over {
                break;
            }
        }
        Ok(agent)
    }

    fn so_far(&self) -> ReviewStep {
        let mut review = self.reviewer.so_far(&self.answers).to_page(self.task.from as u32);
        for each in &mut review.moves {
            (each.reason, each.reason_kind) = (None, None);
        }
        let searches = self.questions.as_ref().map_or(0, Vec::len);
        ReviewStep {
            review,
            is_final: false,
            round: self.round,
            done: self.answers.len(),
            searches,
        }
    }

    async fn finish(self, host: &impl Host) -> Result<review::Review<review::Reason>> {
        host.take_turn(move || self.reviewer.finish().to_page(self.task.from as u32)).await
    }
}

pub async fn whole<H: Host>(
    State(host): State<H>,
    Query(asked): Query<Asked>,
    subject: Subject,
) -> Result<Json<review::Review<review::Reason>>> {
    subject.check_fair(&host).await?;
    let mut reviewing = Reviewing::new(Task::new(subject.record, &asked)?);
    let _place = host.queue()?;
    reviewing.advance(&host, Time::MAX, None, true).await?;
    reviewing.finish(&host).await.map(Json)
}

pub async fn step<H: Host>(
    State(host): State<H>,
    Extension((all, solvers)): Extension<Reviews>,
    Query(asked): Query<Asked>,
    subject: Subject,
) -> Result<Json<ReviewStep>> {
    subject.check_fair(&host).await?;
    let task = Task::new(subject.record, &asked)?;
    let id = asked.id.ok_or_else(|| Error::bad("a review in steps needs an id"))?;
    let _place = host.queue()?;
    let full = || Error::busy("too many reviews are under way; try again in a moment");
    let slot = all.get(&id, host.now(), Arc::default).ok_or_else(full)?;
    let lock = || slot.lock().unwrap_or_else(PoisonError::into_inner);
    let begun = lock().take().filter(|begun| begun.task == task);
    let mut reviewing = begun.unwrap_or_else(|| Reviewing::new(task));
    let solver =
        reviewing.is_solving().then(|| solvers.get(&id, host.now(), Arc::default)).flatten();
    let last = solver.as_ref().and_then(|solver| solver.lock().ok()?.take());
    let end = host.now() + limits::REVIEW_STEP.as_millis() as Time;
    let agent = reviewing.advance(&host, end, last, solver.is_some()).await?;
    match solver.filter(|_| reviewing.is_solving()) {
        Some(solver) => *solver.lock().unwrap_or_else(PoisonError::into_inner) = Some(agent),
        None => solvers.forget(&id),
    }
    if reviewing.questions.is_some() {
        let so_far = reviewing.so_far();
        *lock() = Some(reviewing);
        return Ok(Json(so_far));
    }
    all.forget(&id);
    let (round, review) = (reviewing.round, reviewing.finish(&host).await?);
    Ok(Json(ReviewStep { review, is_final: true, round, done: 0, searches: 0 }))
}
