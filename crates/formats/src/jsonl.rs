//! JSON Lines: Montano's own format, which holds all of a record.

use montano_core::{Color, Game, Margin, Move, Position, Rules};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::{
    Annotation, GameResult, Outcome, Record, Tag,
    error::{ErrorKind, Fault, classic_board, quoted},
    fold, indices,
    transcript::play_line,
};

const FORMAT: &str = "montano-game/1";

const TAGS: [(&str, Tag); 11] = [
    ("black", Tag::Black),
    ("white", Tag::White),
    ("event", Tag::Event),
    ("site", Tag::Site),
    ("date", Tag::Date),
    ("black_rating", Tag::BlackRating),
    ("white_rating", Tag::WhiteRating),
    ("time_control", Tag::TimeControl),
    ("white_time_control", Tag::WhiteTimeControl),
    ("komi", Tag::Komi),
    ("title", Tag::Title),
];

pub(crate) fn rules_named(name: &str) -> Option<Rules> {
    serde_json::from_value(fold(name).trim().to_lowercase().into()).ok()
}

/// A field's value, if it is there and not null.
pub(crate) fn field<T: DeserializeOwned>(object: &Value, name: &str) -> Result<Option<T>, Fault> {
    let read = T::deserialize(&object[name]).map(Some);
    // A typed word may be in any case, and a number may come in quotes.
    let retyped = |text: &str| {
        let text = fold(text).trim().to_lowercase();
        serde_json::from_str(text.trim_start_matches('+'))
            .or_else(|_| T::deserialize(Value::from(text)))
            .ok()
    };
    match &object[name] {
        Value::Null => Ok(None),
        value => read.or_else(|error| {
            value.as_str().and_then(retyped).map(Some).ok_or(format!("{name}: {error}").into())
        }),
    }
}

/// Sets a tag from a field that is text or a number, if it is there.
pub(crate) fn set_tag(
    record: &mut Record,
    tag: Tag,
    object: &Value,
    name: &str,
) -> Result<(), Fault> {
    match &object[name] {
        Value::Number(number) => record.set_tag(tag, &number.to_string()),
        _ => record.set_tag(tag, &field::<String>(object, name)?.unwrap_or_default()),
    }
    Ok(())
}

pub(crate) fn read(object: &Value, rules: Rules) -> Result<Record, Fault> {
    let moves_key = if object["moves"].is_null() { "transcript" } else { "moves" };
    match field::<String>(object, "format")? {
        Some(format) if format == FORMAT => {}
        Some(format) if format.starts_with("montano-game/") => {
            let cause = format!("format {} is from a newer Montano", quoted(&format));
            return Err(Fault::new(ErrorKind::Unsupported, cause));
        }
        Some(format) => return Err(format!("format {} holds no games", quoted(&format)).into()),
        None if object[moves_key].is_null() && object["position"].is_null() => {
            return Err("the object has neither `moves` nor `position`".into());
        }
        None => {}
    }
    let start =
        match (field::<String>(object, "position")?, field(object, "rules")?.unwrap_or(rules)) {
            (None, rules) => Position::start(rules),
            (Some(board), Rules::Othello) => {
                fold(&board).parse().map_err(|error| format!("position: {error}"))?
            }
            (Some(_), _) => return Err(classic_board()),
        };
    let mut record = Record::from(Game::from_position(start));
    match &object[moves_key] {
        // The output of `analyze` lists the legal moves of its position, none of them played.
        Value::Array(moves)
            if moves.iter().all(Value::is_object) && !object["position"].is_null() => {}
        Value::Array(moves) if moves.first().is_some_and(Value::is_number) => {
            indices::play(&mut record, &field::<Vec<i64>>(object, moves_key)?.unwrap_or_default())?;
        }
        Value::Array(_) => {
            let moves: Vec<String> = field(object, moves_key)?.unwrap_or_default();
            play_line(&mut record, &fold(&moves.join(" ")))?;
        }
        _ => {
            play_line(&mut record, &fold(&field::<String>(object, moves_key)?.unwrap_or_default()))?
        }
    }
    for (name, tag) in TAGS {
        set_tag(&mut record, tag, object, name)?;
    }
    read_details(&mut record, object)?;
    Ok(record)
}

fn read_details(record: &mut Record, object: &Value) -> Result<(), Fault> {
    let finite = |number: Option<f32>| number.filter(|number| number.is_finite());
    let winner = match field::<String>(object, "winner")?
        .map(|name| fold(&name).trim().to_lowercase())
        .as_deref()
    {
        None => None,
        Some("black") => Some(Outcome::Winner(Color::Black)),
        Some("white") => Some(Outcome::Winner(Color::White)),
        Some("draw") => Some(Outcome::Margin(0.0)),
        Some(_) => return Err("winner: expected black, white or draw".into()),
    };
    if let Some(outcome) = finite(field(object, "black_margin")?).map(Outcome::Margin).or(winner) {
        record.result =
            Some(GameResult { outcome, ending: field(object, "ending")?.unwrap_or_default() });
    }
    let plies = record.game.moves().len();
    record.given = field(object, "given")?.unwrap_or(0).min(plies);
    let annotations: Vec<(Option<f32>, Option<f32>)> =
        field(object, "annotations")?.unwrap_or_default();
    let noted = |(evaluation, seconds)| Annotation {
        evaluation: finite(evaluation),
        seconds: finite(seconds),
    };
    record.annotations = annotations.into_iter().take(plies).map(noted).collect();
    record.theoretical =
        field(object, "theoretical")?.map(|(empties, margin)| (empties, Margin::new(margin)));
    record.label = finite(field(object, "label")?);
    for (play, score) in field::<Vec<(String, i32)>>(object, "scores")?.unwrap_or_default() {
        record
            .scores
            .push((play.parse().map_err(|error| format!("scores: {error}"))?, Margin::new(score)));
    }
    Ok(())
}

/// The number as it would be typed, not the longer one that widening it gives.
fn short(number: f32) -> Value {
    serde_json::from_str(&number.to_string()).unwrap_or_default()
}

pub(crate) fn write(record: &Record) -> String {
    let mut object = Map::new();
    let mut put = |name: &str, value: Value| {
        if !value.is_null() {
            object.insert(name.to_owned(), value);
        }
    };
    let start = record.game.start();
    put("format", json!(FORMAT));
    put("rules", json!(start.rules()));
    put("position", json!(record.is_set_up().then(|| start.to_string())));
    // Only a pass at the very end does not follow from the squares.
    let last_pass = if record.game.moves().last() == Some(&Move::Pass) { " pass" } else { "" };
    put("moves", json!(record.game.transcript() + last_pass));
    for (name, tag) in TAGS {
        put(name, json!(record.tag(tag)));
    }
    if let Some(GameResult { outcome, ending }) = record.final_result() {
        put(
            "winner",
            json!(
                outcome
                    .winner()
                    .map_or("draw".to_owned(), |color| color.to_string().to_lowercase())
            ),
        );
        if let Outcome::Margin(lead) = outcome {
            put("black_margin", short(lead));
        }
        put("ending", json!(ending));
    }
    put("given", json!((record.given > 0).then_some(record.given)));
    let list = |items: Vec<Value>| json!((!items.is_empty()).then_some(items));
    let noted = |each: &Annotation| json!([each.evaluation.map(short), each.seconds.map(short)]);
    put("annotations", list(record.annotations.iter().map(noted).collect()));
    put(
        "theoretical",
        json!(record.theoretical.map(|(empties, margin)| (empties, margin.discs()))),
    );
    put(
        "scores",
        list(
            record
                .scores
                .iter()
                .map(|(play, score)| json!([play.to_string(), score.discs()]))
                .collect(),
        ),
    );
    put("label", json!(record.label.map(short)));
    format!("{}\n", Value::Object(object))
}
