//! A game as Othello Quest's server gives it.

use montano_core::{Game, Move, Position};
use serde_json::Value;

use crate::{
    Ending, GameResult, Outcome, Record, Tag,
    error::{Fault, other_game, quoted},
    fold,
    jsonl::{field, set_tag},
    transcript::play_line,
};

const ENDINGS: [(&str, Ending); 2] = [("RESIGN", Ending::Resignation), ("TIME", Ending::Timeout)];

pub(super) fn is_game(object: &Value) -> bool {
    object["position"].is_object()
}

pub(super) fn read(object: &Value) -> Result<Record, Fault> {
    if let Some(kind) = field::<String>(object, "gtype")?
        && !fold(&kind).trim().to_lowercase().starts_with("reversi")
    {
        return Err(other_game(&quoted(&kind)));
    }
    let mut record = Record::default();
    let opening = field::<String>(&object["position"], "startPos")?.unwrap_or_default();
    match fold(&opening).parse::<Position>() {
        Ok(start) => record.game = Game::from_position(start),
        Err(_) => play_line(&mut record, &fold(&opening))
            .map_err(|fault| fault.reworded(|cause| format!("startPos: {cause}")))?,
    }
    record.given = record.game.moves().len();

    let mut status = None;
    for entry in
        object["position"]["moves"].as_array().ok_or("`position` has no list of `moves`")?
    {
        let (played, ended) = (field::<String>(entry, "m")?, field::<String>(entry, "s")?);
        let number = record.next_move_number();
        match played.as_deref().map(fold).as_deref().map(str::trim) {
            None | Some("") if ended.is_some() => {}
            None => return Err(format!("move {number}: the entry has no `m`").into()),
            Some("-") => record.play(None, Move::Pass)?,
            Some(text) => record
                .play(None, text.parse().map_err(|error| format!("move {number}: {error}"))?)?,
        }
        status = ended.or(status);
    }

    let sides = [(Tag::Black, Tag::BlackRating), (Tag::White, Tag::WhiteRating)];
    for (index, (name, rating)) in sides.into_iter().enumerate() {
        for (tag, key) in [(name, "id"), (name, "name"), (rating, "oldR")] {
            set_tag(&mut record, tag, &object["players"][index], key)?;
        }
    }
    set_tag(&mut record, Tag::Date, object, "created")?;
    if let Some(result) = status
        .and_then(|status| result(&fold(&status).trim().to_uppercase(), record.game.position()))
    {
        record.set_result(result);
    }
    Ok(record)
}

/// A status such as `LOSE:RESIGN`, which is said of the side whose turn it was. That of a game
/// played out, `SCORE:-26`, adds nothing to the board.
fn result(status: &str, end: Position) -> Option<GameResult> {
    let mover = if end.must_pass() { !end.to_move() } else { end.to_move() };
    let (verdict, reason) = status.split_once(':').unwrap_or((status, ""));
    let ending = ENDINGS
        .iter()
        .find(|found| reason.contains(found.0))
        .map_or(Ending::Forfeit, |found| found.1);
    match verdict {
        "LOSE" => Some(GameResult { outcome: Outcome::Winner(!mover), ending }),
        "WIN" => Some(GameResult { outcome: Outcome::Winner(mover), ending }),
        "DRAW" => Some(Outcome::Margin(0.0).into()),
        _ => None,
    }
}
