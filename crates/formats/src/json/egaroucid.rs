//! A game as Egaroucid saves it: each position under its number of discs.

use montano_core::{Color, Game, Position, SquareSet};
use serde_json::Value;

use crate::{
    Record, Tag,
    error::Fault,
    jsonl::{field, set_tag},
    score::Score,
};

/// The positions in the order of play, with their numbers of discs.
fn entries(object: &Value) -> Vec<(u8, &Value)> {
    let all = object.as_object().into_iter().flatten().filter(|(_, entry)| entry.is_object());
    let mut entries: Vec<_> =
        all.filter_map(|(key, entry)| Some((key.parse().ok()?, entry))).collect();
    entries.sort_by_key(|&(discs, _)| discs);
    entries
}

pub(super) fn is_game(object: &Value) -> bool {
    entries(object).iter().any(|(_, entry)| !entry["board_player"].is_null())
}

fn position(entry: &Value) -> Result<Position, Fault> {
    let number =
        |name| field::<u64>(entry, name)?.ok_or(Fault::from(format!("`{name}` is missing")));
    // Its highest bit is a1.
    let discs = |name| number(name).map(|bits| SquareSet(bits.reverse_bits()));
    let (mover, opponent) = (discs("board_player")?, discs("board_opponent")?);
    match number("player")? {
        0 => Position::from_discs(mover, opponent, Color::Black),
        1 => Position::from_discs(opponent, mover, Color::White),
        _ => return Err("`player` is neither 0 nor 1".into()),
    }
    .map_err(|error| error.to_string().into())
}

pub(super) fn read(object: &Value) -> Result<Record, Fault> {
    let mut record = Record::default();
    for (index, (discs, entry)) in entries(object).into_iter().enumerate() {
        let next = position(entry)
            .map_err(|fault| fault.reworded(|cause| format!("position {discs}: {cause}")))?;
        if index == 0 {
            record.game = Game::from_position(next);
            continue;
        }
        let added = record.game.position().board().empty_squares() & !next.board().empty_squares();
        if let Some(square) = added.first().filter(|_| added.len() == 1) {
            record.play(None, square.into())?;
        }
        if ![next, next.passed()].contains(&record.game.position()) {
            return Err(format!("no move leads to position {discs} from the one before it").into());
        }
    }
    for (tag, key) in
        [(Tag::Black, "black_player"), (Tag::White, "white_player"), (Tag::Date, "date")]
    {
        set_tag(&mut record, tag, object, key)?;
    }
    // An unfinished game has -1.
    let count = |name| field::<f32>(object, name).ok()?.filter(|&n| n >= 0.0).map(|n| n as u32);
    if let Some((black, white)) = count("black_discs").zip(count("white_discs")) {
        Score::Discs(black, white).apply(&mut record);
    }
    Ok(record)
}
