//! The routes under `/api/lessons`.

use axum::{
    Router,
    extract::Path,
    routing::{get, post},
};
use montano_coach::lessons::{self, Lesson, Step};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    App,
    error::{Error, Result},
    frame::{Frame, names},
    line,
    opponents::Opponent,
    request::Json,
};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/lessons", get(list))
        .route("/api/lessons/{id}", get(show))
        .route("/api/lessons/{id}/steps/{number}", post(check))
}

fn find(id: &str) -> Result<&'static Lesson> {
    lessons::by_id(id).ok_or_else(|| Error::missing("there is no such lesson"))
}

fn outline(lesson: &Lesson) -> Value {
    let exercises = (1..).zip(lesson.steps).filter(|(_, step)| step.task().is_some());
    json!({
        "id": lesson.id,
        "title": lesson.title,
        "summary": lesson.summary,
        "opponent": lesson.strategy.map(Opponent::Strategy),
        "exercises": exercises.map(|(number, _)| number).collect::<Vec<u32>>(),
    })
}

async fn list() -> Json<Value> {
    Json(json!({ "lessons": lessons::all().iter().map(outline).collect::<Vec<_>>() }))
}

async fn show(Path(id): Path<String>) -> Result<Json<Value>> {
    let step = |step: &Step| {
        let game = step.game();
        json!({
            "text": step.text,
            "task": step.task(),
            "moves": game.transcript(),
            "frame": Frame::of(&game),
            "marked": names(step.marked()),
            "hide_legal": step.hides_legal_squares(),
            "answers": names(step.answers()),
        })
    };
    let lesson = find(&id)?;
    let mut whole = outline(lesson);
    whole["steps"] = lesson.steps.iter().map(step).collect();
    Ok(Json(whole))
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
) -> Result<Json<Value>> {
    let step = find(&id)?.steps.get(number.wrapping_sub(1));
    let step = step.ok_or_else(|| Error::missing("the lesson has no such step"))?;
    let verdict = step.check(answer.square.parse().map_err(Error::bad)?);
    let verdict = verdict.ok_or_else(|| Error::bad("this step is not an exercise"))?;
    let sequel = line::stages(&verdict.game).skip(line::plies(&step.game()) + 1);
    Ok(Json(json!({
        "correct": verdict.correct,
        "text": verdict.text,
        "marked": names(verdict.marked),
        "frames": sequel.map(|game| Frame::of(&game)).collect::<Vec<_>>(),
    })))
}
