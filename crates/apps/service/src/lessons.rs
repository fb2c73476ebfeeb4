//! The routes under `/api/lessons`.

use axum::{
    Json, Router,
    extract::Path,
    routing::{get, post},
};
use montano_coach::lessons::{self, Lesson, Step};
use montano_frontend::{
    results::page::{self, Outline, Verdict},
    session::line,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    error::{Error, Result},
    frame::{self, names},
    host::Host,
    opponent::Opponent,
};

pub fn routes<H: Host>() -> Router<H> {
    Router::new()
        .route("/api/lessons", get(list))
        .route("/api/lessons/{id}", get(show))
        .route("/api/lessons/{id}/steps/{number}", post(check))
}

fn find(id: &str) -> Result<&'static Lesson> {
    lessons::by_id(id).ok_or_else(|| Error::missing("there is no such lesson"))
}

fn outline(lesson: &Lesson) -> Outline {
    let exercises = (1..).zip(lesson.steps).filter(|(_, step)| step.task().is_some());
    Outline {
        id: lesson.id,
        title: lesson.title().to_string(),
        summary: lesson.summary().to_string(),
        opponent: lesson.strategy.map(|strategy| Opponent::Strategy(strategy).to_string()),
        exercises: exercises.map(|(number, _)| number).collect(),
    }
}

async fn list() -> Json<Value> {
    Json(json!({ "lessons": lessons::all().iter().map(outline).collect::<Vec<_>>() }))
}

async fn show(Path(id): Path<String>) -> Result<Json<page::Lesson>> {
    let step = |step: &Step| {
        let game = step.game();
        page::Step {
            text: step.text().to_string(),
            task: step.task().map(|task| task.to_string()),
            moves: game.transcript(),
            frame: frame::of(&game),
            marked: names(step.marked()),
            hide_legal: step.hides_legal_squares(),
            answers: names(step.answers()),
        }
    };
    let lesson = find(&id)?;
    let steps = lesson.steps.iter().map(step).collect();
    Ok(Json(page::Lesson { outline: outline(lesson), steps }))
}

#[derive(Deserialize)]
struct Answer {
    #[serde(rename = "move")]
    square: String,
}

/// An exercise has at most a few squares to solve, so this needs no turn on the engine.
async fn check(
    Path((id, number)): Path<(String, usize)>,
    Json(answer): Json<Answer>,
) -> Result<Json<Verdict>> {
    let step = find(&id)?.steps.get(number.wrapping_sub(1));
    let step = step.ok_or_else(|| Error::missing("the lesson has no such step"))?;
    let verdict = step.check(answer.square.parse().map_err(Error::bad)?);
    let verdict = verdict.ok_or_else(|| Error::bad("this step is not an exercise"))?;
    let sequel = line::stages(&verdict.game).skip(line::plies(&step.game()) + 1);
    let frames = sequel.map(|game| frame::of(&game)).collect();
    let (correct, marked) = (verdict.correct, names(verdict.marked));
    Ok(Json(Verdict { correct, text: verdict.text(), messages: verdict.messages, marked, frames }))
}
